// The state of a maze game that a person is playing. game-update.js changes it.
//
// The views see only its `screen`, which is one of these:
//
//     tag          what is shown                              what follows
//     empty        nothing                                    loading, when a maze is opened
//     loading      nothing, while the saved game is read      playing or ended
//     playing      a game in progress                         ended
//     ended        that game's result                         playing, after Restart
//     first-game   the first game's result, during practice   whichever screen it covered
//
// Only the first game in a maze counts, and later ones are practice. The games are saved in the
// maze's record, a log that all tabs share (record.js). The `Py` types come from Python.

/** @import { Command, Request } from "./game-events.js" */

/**
 * @typedef {object} Playing
 * @property {"playing"} tag
 * @property {Py.PlayableMaze} puzzle The maze, with its title, its par and any time limit.
 * @property {Py.RecordStatus} status A summary of the record, as it was last read.
 * @property {boolean} isFromPython False if `status` was pieced together while Python was loading.
 * @property {string} gameId Empty until the game has begun, which is usually at its first move.
 * @property {Py.Turn} progress All the moves so far, and what to paint and say after the last.
 * @property {number} time The reading of the game's clock, in milliseconds.
 * @property {undefined} [result]
 */

/**
 * @typedef {object} Finished
 * @property {"ended" | "first-game"} tag
 * @property {Py.PlayableMaze} puzzle
 * @property {Py.RecordStatus} status
 * @property {Py.GameResult} result
 * @property {undefined} [progress]
 */

/**
 * @typedef {object} Blank
 * @property {"empty" | "loading"} tag
 * @property {Py.PlayableMaze} [puzzle] The maze that is loading.
 * @property {undefined} [status]
 * @property {undefined} [progress]
 * @property {undefined} [result]
 */

/** @typedef {Blank | Playing | Finished} Screen */

/**
 * @typedef {object} State
 * @property {Screen} screen
 * @property {Finished | null} firstGame The "first-game" screen, while it covers `screen`.
 * @property {boolean} hasPython Whether Python has loaded.
 * @property {boolean} isOnScreen Whether the page is visible.
 * @property {number} now The time of the last event, which never goes back (see game-clock.js).
 * @property {number} lag How far the device's clock is behind `now`.
 * @property {number} openedAt When the maze was opened.
 * @property {number} tappedAt When a cell was last tapped.
 * @property {Py.IntervalEntry | null} interval The clock's current run, or null if it is stopped.
 * @property {import("./game-storage.js").RecordNames} names Where the games are saved.
 * @property {string} movesId The prefix of the ids under which this tab saves its moves.
 * @property {string} version The version of the record that the screen shows.
 * @property {boolean} isStale Whether the record must be read again.
 * @property {Request | null} request The one request to Python or the store that is in progress.
 * @property {Command[]} queue The player's commands that wait for that request to finish.
 */

/** @typedef {State & {screen: Playing}} PlayingState */

/** @type {State} */
export const INITIAL = {
  screen: { tag: "empty" },
  firstGame: null,
  hasPython: false,
  isOnScreen: true,
  now: 0,
  lag: 0,
  openedAt: 0,
  tappedAt: 0,
  interval: null,
  names: { maze: "" },
  movesId: "",
  version: "",
  isStale: false,
  request: null,
  queue: [],
};

/**
 * Return whether a game can take more moves. After its last move, the screen is still "playing"
 * until the result arrives.
 * @param {State} state
 * @returns {state is PlayingState}
 */
export const isInPlay = (state) => state.screen.tag === "playing" && !state.screen.progress.ending;

/**
 * Return whether the maze is a Tally, which has a number beside each row and column as a clue.
 * @param {Playing} screen
 */
export const isTally = (screen) => Boolean(screen.progress.overlay.left);

/**
 * Return whether a later screen shows the same game. A game with no id yet may have been given one.
 * @param {Playing} earlier
 * @param {Playing} later
 */
export const isSameGame = (earlier, later) =>
  earlier.puzzle === later.puzzle && (!earlier.gameId || earlier.gameId === later.gameId);
