// Turns what happens in a maze game into entries for the maze's record, its stored log of games
// (see entries.js). Each exported function is pure: it returns the state with a request to store
// the entries. Nothing changes on screen until they have been stored.
//
// A `stamp` holds the current time, the time zone and a new unique id.
import { isInPlay } from "./game-state.js";
import { joinTurns } from "./table.js";

/** @import { Stamp } from "./game-events.js" */
/** @import { Playing, PlayingState, State } from "./game-state.js" */

/**
 * Record that the game has begun, if that has not been done yet.
 * @param {PlayingState} state
 * @param {Stamp} stamp
 */
export const begin = (state, stamp) =>
  state.screen.gameId ? state : record(state, [], stamp, state.screen.progress);

/**
 * Record a turn's moves, hint and ending. A turn with none of those is shown at once.
 * @param {PlayingState} state
 * @param {Py.Turn} turn What the player's latest actions did.
 * @param {Stamp} stamp
 * @returns {State}
 */
export function addTurn(state, turn, stamp) {
  const progress = joinTurns(state.screen.progress, turn);
  const screen = { ...state.screen, progress };
  const game = gameIdOf(screen, stamp);
  const at = stamp.now;
  /** @type {Py.RecordEntry[]} */
  const entries = [];
  // The id is the same for every turn, so this replaces the tab's earlier list of the game's moves.
  const id = `${state.movesId}-${game}`;
  if (turn.moves) entries.push({ kind: "moves", id, game, at, moves: progress.moves });
  if (turn.is_hint) entries.push({ kind: "hint", id: `${stamp.id}-hint`, game, at });
  if (turn.ending) entries.push(endEntry(screen, turn.ending, stamp));
  return entries.length ? record(state, entries, stamp, progress) : { ...state, screen };
}

/**
 * @param {PlayingState} state
 * @param {Stamp} stamp
 */
export const giveUp = (state, stamp) =>
  record(state, [endEntry(state.screen, "give-up", stamp)], stamp);

/**
 * End a game whose time limit has passed, as of the moment when it did.
 * @param {PlayingState} state
 * @param {Stamp} stamp
 */
export function endAtDeadline(state, stamp) {
  const overtime = state.screen.time - state.screen.puzzle.limit;
  const entry = { ...endEntry(state.screen, "time", stamp), at: stamp.now - overtime };
  return record(state, [entry], stamp);
}

/**
 * Begin a new game, and end the current one if it is unfinished. Before any move, do nothing.
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {State}
 */
export function restart(state, stamp) {
  const { names, version } = state;
  // The new game must begin after the old one ends, to count as the current game.
  const next = beginEntry(`${stamp.id}-next`, stamp.now + 1, stamp.zone);
  if (state.screen.tag === "ended")
    return { ...state, request: { kind: "record", names, version, entries: [next] } };
  if (!isInPlay(state) || !state.screen.progress.moves) return state;
  return record(state, [endEntry(state.screen, "restart", stamp), next], stamp);
}

/**
 * Request that entries be stored, with the clock's running interval and, if new, the game itself.
 * @param {PlayingState} state
 * @param {Py.RecordEntry[]} entries
 * @param {Stamp} stamp
 * @param {Py.Turn} [progress] What to show afterwards. Without it, the record is read again.
 * @returns {State}
 */
function record(state, entries, stamp, progress) {
  const { screen, names, version } = state;
  const gameId = gameIdOf(screen, stamp);
  // A game dates from when its maze was opened, so a daily that is open at midnight still counts.
  if (!screen.gameId) entries = [beginEntry(gameId, state.openedAt, stamp.zone), ...entries];
  if (state.interval) entries = [state.interval, ...entries];
  const thenShow = progress && { gameId, progress };
  return { ...state, request: { kind: "record", names, version, entries, thenShow } };
}

/**
 * Return the game's id. A game that has not begun takes the stamp's.
 * @param {Playing} screen
 * @param {Stamp} stamp
 */
const gameIdOf = (screen, stamp) => screen.gameId || stamp.id;

/**
 * @param {string} id
 * @param {number} at
 * @param {number} zone
 * @returns {Py.BeginEntry}
 */
const beginEntry = (id, at, zone) => ({ kind: "begin", id, at, zone });

/**
 * @param {Playing} screen
 * @param {Py.EndEntry["how"]} how
 * @param {Stamp} stamp
 * @returns {Py.EndEntry}
 */
function endEntry(screen, how, stamp) {
  const { id, now, zone } = stamp;
  const { moves } = screen.progress;
  return { kind: "end", id: `${id}-end`, at: now, zone, game: gameIdOf(screen, stamp), moves, how };
}
