// Chooses what the maze game does next. It makes one request at a time, to Python or to the maze's
// record (its stored log of games), by setting `state.request`. The functions here are pure.
import { isClockRunning } from "./game-clock.js";
import { addTurn, begin, endAtDeadline, giveUp, restart } from "./game-recording.js";
import { isInPlay } from "./game-state.js";
import { playByTable } from "./table.js";

/** @import { Action, Command, Stamp } from "./game-events.js" */
/** @import { Playing, PlayingState, State } from "./game-state.js" */

/**
 * Start the most urgent request, unless one is in progress. The cases are in order of urgency.
 * @param {State} state
 * @param {Stamp} stamp The current time, and a new id.
 * @returns {State}
 */
export function startNextRequest(state, stamp) {
  const { names, hasPython: usePython } = state;
  const { puzzle } = state.screen;
  if (state.request || !puzzle) return state;
  if (state.isStale)
    return { ...state, isStale: false, request: { kind: "refresh", puzzle, names, usePython } };
  // The clock can start before the first move, and its time needs a game to be saved in.
  if (isClockRunning(state) && !state.screen.gameId) return begin(state, stamp);
  if (isInPlay(state) && isOutOfTime(state.screen)) return endAtDeadline(state, stamp);
  if (!state.queue.length) return state;
  // A command may turn out to need no request, and then the next one can start.
  return startNextRequest(takeCommand(state, stamp), stamp);
}

/** @param {Playing} screen */
const isOutOfTime = ({ puzzle, time }) => puzzle.limit > 0 && time >= puzzle.limit;

/**
 * Take the first command off the queue, and carry it out if it still applies.
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {State}
 */
function takeCommand(state, stamp) {
  const [command, ...queue] = state.queue;
  if (command.kind === "restart") return restart({ ...state, queue }, stamp);
  if (!isInPlay(state)) return { ...state, queue };
  if (command.kind === "give-up") return giveUp({ ...state, queue }, stamp);
  if (command.kind === "begin") return begin({ ...state, queue }, stamp);
  return takeActions(state, stamp);
}

/**
 * Play all the moves and hints at the front of the queue as one batch, so that a held key does not
 * build up a backlog. While Python is loading, look them up in the maze's table of moves.
 * @param {PlayingState} state
 * @param {Stamp} stamp
 * @returns {State}
 */
function takeActions(state, stamp) {
  const { puzzle, progress } = state.screen;
  const firstOther = state.queue.findIndex((command) => !isAction(command));
  const actions = state.queue.slice(0, firstOther < 0 ? undefined : firstOther).filter(isAction);
  const rest = { ...state, queue: state.queue.slice(actions.length) };
  if (puzzle.table && !state.hasPython)
    return addTurn(rest, playByTable(puzzle.table, progress, actions), stamp);
  const args = { maze: puzzle.maze, aid: puzzle.aid, moves: progress.moves, actions };
  return { ...rest, request: { kind: "play", args } };
}

/**
 * @param {Command} command
 * @returns {command is Action}
 */
const isAction = (command) => ["step", "run", "walk", "hint"].includes(command.kind);
