// The clock of a maze game, as pure functions that game-update.js calls.
//
// The clock stops while the page is hidden, and must survive a reload or a second tab. So each
// unbroken interval for which it runs is saved in the maze's record (its stored log), and is
// extended every second. Python adds up the saved intervals. This file adds the time since then.
import { isInPlay, isTally } from "./game-state.js";

/** @import { Effect, Event, Refreshed, Stamp } from "./game-events.js" */
/** @import { PlayingState, State } from "./game-state.js" */

const SECOND = 1000;
/** A longer gap between two events means that the device was asleep. */
const LONGEST_GAP = 300 * SECOND;

/**
 * Return whether the clock should run. It starts at the first move or, in a Tally, as soon as the
 * clues are shown, since a Tally can be solved without moving.
 * @param {State} state
 * @returns {state is PlayingState}
 */
export function isClockRunning(state) {
  if (!isInPlay(state) || state.firstGame || !state.isOnScreen) return false;
  return state.screen.progress.moves !== "" || isTally(state.screen);
}

/**
 * Bring `now`, the running interval and the time on screen up to the moment of an event.
 *
 * `now` never goes back, and is never before the end of the record. If the device's clock is
 * behind, `lag` makes up the difference. For example, if that clock is set back:
 *
 *     device's time   100   101    41    42
 *     lag               0     0    60    60
 *     now             100   101   101   102
 *
 * @param {State} before
 * @param {Event & Stamp} event Its `now` is the device's time.
 * @returns {State}
 */
export function advanceClock(before, event) {
  const recordedUntil = event.kind === "refreshed" ? event.recordedUntil : 0;
  const now = Math.max(event.now + before.lag, before.now, recordedUntil);
  const state = { ...before, now, lag: now - event.now };
  const { screen, interval } = state;
  const gap = now - before.now;
  if (!interval || screen.tag !== "playing" || gap > LONGEST_GAP)
    return { ...state, interval: null };
  const extended = { ...interval, length: interval.length + gap };
  return { ...state, interval: extended, screen: { ...screen, time: screen.time + gap } };
}

/**
 * Start a new interval or drop the running one, as the rest of the state requires.
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {State}
 */
export function startOrStopClock(state, { id, now }) {
  if (!isClockRunning(state) || !state.screen.gameId) return { ...state, interval: null };
  const game = state.screen.gameId;
  if (state.interval?.game === game) return state;
  // "spell" is the stored format's name for an interval.
  return { ...state, interval: { kind: "spell", id: `${id}-spell`, at: now, game, length: 0 } };
}

/**
 * Return the effects that keep the clock going: save the interval each second and when it ends, and
 * set a timer for the next whole second.
 * @param {State} before The state before an event.
 * @param {State} advanced The same, after `advanceClock`.
 * @param {State} after The state after the event.
 */
export function clockEffects(before, advanced, after) {
  /** @type {Effect[]} */
  const effects = [];
  const { interval, names } = advanced;
  const isNewSecond = Math.floor(timeOf(advanced) / SECOND) > Math.floor(timeOf(before) / SECOND);
  if (interval && (isNewSecond || interval.id !== after.interval?.id))
    effects.push({ kind: "save-interval", name: names.maze, interval });
  if (after.interval) effects.push({ kind: "set-timer", wait: SECOND - (timeOf(after) % SECOND) });
  return effects;
}

/** @param {State} state */
const timeOf = ({ screen }) => (screen.tag === "playing" ? screen.time : 0);

/**
 * Return the time to show after the record has been read again, which is never less than `shown`.
 * For example, if the record adds up to 12 s and the clock has run for 0.4 s since it ends, that is
 * 12.4 s.
 * @param {number} shown The time on screen.
 * @param {Py.IntervalEntry | null} interval The running interval.
 * @param {Refreshed & Stamp} reply
 */
export function timeAfterRefresh(shown, interval, { status, recordedUntil, now }) {
  const unrecorded = interval ? Math.max(0, now - Math.max(interval.at, recordedUntil)) : 0;
  return Math.max(shown, (status?.time ?? 0) + unrecorded);
}
