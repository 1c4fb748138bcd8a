// The clock of the current game, as pure functions that game-update.js calls.
//
// A player is timed while walking a maze. The clock stops while the page is hidden, and must
// survive a reload or a second tab. So time is kept in the maze's "record", its stored log of
// events. To "refresh" is to read that record again.
//
// Each unbroken interval for which the clock runs is stored as a "spell" entry, whose length is
// updated every second. Python adds up the stored intervals of all tabs. This file adds the time
// that has passed since.

/** @import { Effect, Event, Refreshed, Stamp, State } from "./game-types.js" */

const SECOND = 1000;
/** A longer gap between two events means that the device was asleep. */
const ASLEEP = 300 * SECOND;

/**
 * Whether the clock should run. It starts at the first step or, in a Tally (a maze with numbers as
 * clues), as soon as those are shown, since a Tally can be solved without moving.
 * @param {State} state
 */
export function isTimed({ screen, review, isOnScreen }) {
  if (screen.tag !== "playing" || review || !isOnScreen) return false;
  const { moves, overlay, ending } = screen.turn;
  return !ending && Boolean(moves || overlay.left);
}

/**
 * Bring the state's time, the running interval and the time on screen up to the moment of an event.
 * @param {State} before
 * @param {Event & Stamp} event
 * @returns {State}
 */
export function advanceClock(before, event) {
  const recorded = event.kind === "refreshed" ? event.recordedUntil : 0;
  // Our time must never go back, even if the device's clock does. `lag` makes up the difference.
  const now = Math.max(event.now + before.lag, before.now, recorded);
  const state = { ...before, now, lag: now - event.now };
  const { screen, interval } = state;
  const passed = now - before.now;
  if (!interval || screen.tag !== "playing" || passed > ASLEEP) return { ...state, interval: null };
  return {
    ...state,
    interval: { ...interval, length: interval.length + passed },
    screen: { ...screen, time: screen.time + passed },
  };
}

/**
 * Start or stop the clock, as the rest of the state requires.
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {State}
 */
export function setClock(state, { id, now }) {
  const game = isTimed(state) && "game" in state.screen && state.screen.game;
  if (!game) return { ...state, interval: null };
  if (state.interval?.game === game) return state;
  return { ...state, interval: { kind: "spell", id: `${id}-spell`, at: now, game, length: 0 } };
}

/**
 * Return the effects that keep the clock going. Its interval is saved each second, and when it stops.
 * @param {State} before The state before an event.
 * @param {State} timed The same, with the clock advanced.
 * @param {State} after The state after the event.
 * @returns {Effect[]}
 */
export function clockEffects(before, timed, after) {
  /** @type {Effect[]} */
  const effects = [];
  const { interval, names } = timed;
  const isNewSecond = Math.floor(timeOf(timed) / SECOND) > Math.floor(timeOf(before) / SECOND);
  if (interval && (isNewSecond || interval.id !== after.interval?.id))
    effects.push({ kind: "save-interval", name: names[0], interval });
  if (after.interval) effects.push({ kind: "set-timer", wait: SECOND - (timeOf(after) % SECOND) });
  return effects;
}

/** @param {State} state */
const timeOf = ({ screen }) => (screen.tag === "playing" ? screen.time : 0);

/**
 * Return the recorded time, plus the part of the running interval that came after it. It never goes
 * back.
 * @param {number} shown The time on screen.
 * @param {Py.IntervalEntry | null} interval
 * @param {Refreshed & Stamp} event
 */
export function timeAfterRefresh(shown, interval, { status, recordedUntil, now }) {
  const unrecorded = interval ? Math.max(0, now - Math.max(interval.at, recordedUntil)) : 0;
  return Math.max(shown, (status?.time ?? 0) + unrecorded);
}
