// The logic of the maze game, as a pure reducer: `update(state, event)` returns the next state and
// a list of effects. game-in-play.js runs the effects, and sends their replies back as events.
//
// For example, a press of an arrow key takes three calls of `update`:
//
//     event       what happens                                  effect
//     command     the move is queued, and taken off the queue   ask Python to play it
//     played      Python's answer is turned into log entries    add them to the maze's record
//     recorded    the move appears on screen                    none
//
// game-state.js and game-events.js have the types.
import { advanceClock, clockEffects, startOrStopClock } from "./game-clock.js";
import { enqueue } from "./game-commands.js";
import { receive } from "./game-replies.js";
import { startNextRequest } from "./game-requests.js";
import { INITIAL } from "./game-state.js";

/** @import { Effect, Event, Stamp } from "./game-events.js" */
/** @import { Finished, Screen, State } from "./game-state.js" */

/**
 * Return the state after an event, and the effects to run.
 * @param {State} before
 * @param {Event & Stamp} incoming
 * @returns {[State, Effect[]]}
 */
export function update(before, incoming) {
  // Ignore a reply to a request that was abandoned, as when another maze was opened.
  if ("replyTo" in incoming && incoming.replyTo !== before.request) return [before, []];
  const advanced = advanceClock(before, incoming);
  // From here on use the game's time, which never goes back, in place of the device's.
  const event = { ...incoming, now: advanced.now };
  const applied = startOrStopClock(apply(advanced, event), event);
  // After a failure, the next event tries again. To do so at once could loop for ever.
  const after = event.kind === "failed" ? applied : startNextRequest(applied, event);

  const effects = clockEffects(before, advanced, after);
  const { screen, version, request } = after;
  // A bookmark is a copy of the game in session storage, so that a reload can resume it at once.
  if (screen.tag === "playing" && screen.gameId && screen !== before.screen)
    effects.push({ kind: "save-bookmark", screen, version });
  if (request && request !== before.request) effects.push(request);
  return [after, effects];
}

/**
 * Return the state with an event applied. Setting `isStale` has the record read again.
 * @param {State} state
 * @param {Event & Stamp} event
 * @returns {State}
 */
function apply(state, event) {
  if ("replyTo" in event) return receive({ ...state, request: null }, event);
  const cleared = { ...INITIAL, hasPython: state.hasPython, isOnScreen: state.isOnScreen };
  switch (event.kind) {
    case "clear":
      return cleared;
    case "open": {
      const { puzzle, names, now, id } = event;
      const opened = { names, openedAt: now - state.lag, movesId: id, isStale: true };
      return { ...cleared, ...opened, screen: { tag: "loading", puzzle } };
    }
    case "command":
      return enqueue(state, event.command, event.now);
    case "toggle-first-game":
      return { ...state, firstGame: state.firstGame ? null : firstGameScreen(state.screen) };
    case "python-arrived":
      return { ...state, hasPython: true, isStale: true };
    // A hidden page ignores changes to the record, and reads it when it is shown again.
    case "record-changed":
      return { ...state, isStale: state.isStale || state.isOnScreen };
    case "visibility":
      return { ...state, isOnScreen: event.isOnScreen, isStale: state.isStale || event.isOnScreen };
    case "tick":
      return state;
  }
}

/**
 * Return a screen with the result of the maze's first game, or null if that is the current game.
 * @param {Screen} screen
 * @returns {Finished | null}
 */
const firstGameScreen = ({ puzzle, status }) =>
  status?.first ? { tag: "first-game", puzzle, status, result: status.first } : null;
