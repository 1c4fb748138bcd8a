// The types of what goes into and comes out of the maze game's `update` function.
//
//     the page ── Event ──▶ update ── Effect ──▶ timers, the store and Python
//                             ▲                              │
//                             └─────────── Reply ────────────┘
//
// The maze's record is its stored log of games, which all tabs share. Its version is a text that
// changes with every move.

/** @import { RecordNames } from "./game-storage.js" */
/** @import { Playing } from "./game-state.js" */

/** @typedef {Py.Move | Py.Walk | Py.AskHint} Action A move, or a request for a hint. */

/** @typedef {Action | {kind: "begin" | "give-up" | "restart"}} Command What a player can ask for. */

/**
 * @typedef {{kind: "open", puzzle: Py.PlayableMaze, names: RecordNames}
 *   | {kind: "clear"}
 *   | {kind: "command", command: Command}
 *   | {kind: "toggle-first-game"}
 *   | {kind: "visibility", isOnScreen: boolean}
 *   | {kind: "tick"}
 *   | {kind: "python-arrived"}
 *   | {kind: "record-changed"}
 *   | Reply} Event
 */

/**
 * Comes with every event, so that `update` needs no clock or random numbers of its own.
 * @typedef {object} Stamp
 * @property {number} now
 * @property {number} zone The time zone's offset, in minutes.
 * @property {string} id A new, unique id.
 */

/**
 * @typedef {Request
 *   | {kind: "set-timer", wait: number}
 *   | {kind: "save-interval", name: string, interval: Py.IntervalEntry}
 *   | {kind: "save-bookmark", screen: Playing, version: string}} Effect
 */

/** @typedef {PlayRequest | RecordRequest | RefreshRequest} Request An effect that gets a reply. */

/**
 * Asks Python what some actions do. The reply is "played".
 * @typedef {{kind: "play", args: Py.Args<"moves.play">}} PlayRequest
 */

/**
 * Adds entries to the record. The reply is "recorded", or "conflict" if another tab came first.
 * @typedef {object} RecordRequest
 * @property {"record"} kind
 * @property {RecordNames} names
 * @property {string} version The version that the record must still have.
 * @property {Py.RecordEntry[]} entries
 * @property {Pick<Playing, "gameId" | "progress">} [thenShow] What to show once they are recorded.
 */

/**
 * Reads the record again. The reply is "refreshed".
 * @typedef {object} RefreshRequest
 * @property {"refresh"} kind
 * @property {Py.PlayableMaze} puzzle
 * @property {RecordNames} names
 * @property {boolean} usePython
 */

/**
 * @typedef {{kind: "played", replyTo: PlayRequest, turn: Py.Turn}
 *   | {kind: "recorded", replyTo: RecordRequest, version: string}
 *   | {kind: "conflict" | "failed", replyTo: Request}
 *   | Refreshed} Reply
 */

/**
 * @typedef {object} Refreshed
 * @property {"refreshed"} kind
 * @property {RefreshRequest} replyTo
 * @property {Py.RecordStatus | null} status The record's summary, or null if that needs Python.
 * @property {number} recordedUntil The moment at which the record's last entry ends.
 * @property {string} version
 */

export {};
