// The types of the maze game's state, events and effects. game-update.js has the logic.
//
// The `Py` types come from Python:
// - A PlayableMaze is a maze as the player first gets it: its size, ends, par and time limit.
// - A Turn is the position after some moves, with what to paint and say about it.
// - A record is the stored log of all that happened in one maze (see record.js).
// - A RecordStatus is Python's summary of a record: the current game, its time and any result.
// - An interval is one unbroken run of the clock (stored as a "spell" entry).
//
// Only the first game in a maze counts. Later games are practice.
//
// An "opening" is a PlayableMaze, and its "par" is the length of its shortest path. Its "table"
// lists where each move leads, so that the player can move while Python is still loading. A
// "bookmark" is a summary of the game in session storage, for resuming it after a reload.

/**
 * @typedef {object} Playing
 * @property {"playing"} tag
 * @property {Py.PlayableMaze} opening
 * @property {Py.RecordStatus} status What the record said when it was last read.
 * @property {string} game The game's id, or "" until it has begun.
 * @property {Py.Turn} turn The latest turn, but with the moves and the trail of the whole game.
 * @property {number} time In milliseconds.
 * @property {boolean} hasPython Without Python the player can only move, by the maze's table.
 *
 * @typedef {object} Reviewing A finished game: the current one, or else the first.
 * @property {"ended" | "looking-back"} tag
 * @property {Py.PlayableMaze} opening
 * @property {Py.RecordStatus} status
 * @property {Py.GameResult} result
 *
 * @typedef {{tag: "empty"} | {tag: "opening", opening: Py.PlayableMaze} | Playing | Reviewing} Screen
 *   What the views render.
 */

/**
 * @typedef {object} State
 * @property {Screen} screen The current game.
 * @property {Reviewing | null} review The first game, while it is shown in place of the current one.
 * @property {boolean} hasPython
 * @property {boolean} isOnScreen
 * @property {string[]} names The records that the maze's games belong to, with its own first.
 * @property {number} now The time of the last event. It never decreases, and is after every entry.
 * @property {number} lag How far the device's clock is behind that, if it has been set back.
 * @property {number} openedAt When the maze was opened.
 * @property {number} touchedAt When a cell was last touched.
 * @property {string} movesId The prefix of the ids of this page's "moves" entries.
 * @property {string} version The version of the record that the screen shows.
 * @property {boolean} isStale Whether the record must be read again.
 * @property {Request | null} request The request that is under way.
 * @property {Command[]} queue The commands that wait for it.
 * @property {Py.IntervalEntry | null} interval The clock's current run, or null while it is stopped.
 */

/**
 * @typedef {Py.Move | Py.Walk | Py.AskHint} Action
 *
 * @typedef {Action | {kind: "begin" | "give-up" | "restart" | "time"}} Command
 *
 * @typedef {{kind: "open", opening: Py.PlayableMaze, names: string[]}
 *   | {kind: "command", command: Command}
 *   | {kind: "visibility", isOnScreen: boolean}
 *   | {kind: "clear"} | {kind: "turn-back"} | {kind: "tick"}
 *   | {kind: "python-arrived"} | {kind: "record-changed"}
 *   | Refreshed
 *   | {kind: "played", replyTo: Request, added: Py.Turn}
 *   | {kind: "recorded", replyTo: RecordRequest, version: string | null}
 *   | {kind: "failed", replyTo: Request}} Event
 *   "turn-back" switches between the current game and a review of the first.
 *   A null version means that nothing was recorded, because another tab came first.
 *
 * @typedef {object} Refreshed
 * @property {"refreshed"} kind
 * @property {RefreshRequest} replyTo
 * @property {Py.RecordStatus | null} status Null if only Python could say, and it has not arrived.
 * @property {number} recordedUntil The moment at which the record ends.
 * @property {string} version
 *
 * @typedef {object} Stamp Comes with every event, so that `update` can be pure.
 * @property {number} now
 * @property {number} zone The time zone's offset, in minutes.
 * @property {string} id A new, unique id.
 */

/**
 * @typedef {{kind: "refresh", opening: Py.PlayableMaze, names: string[], hasPython: boolean}} RefreshRequest
 *
 * @typedef {{kind: "play", args: Py.Args<"moves.play">}} PlayRequest
 *
 * @typedef {object} RecordRequest
 * @property {"record"} kind
 * @property {string[]} names
 * @property {string} version The version of the record that the entries follow from.
 * @property {Py.RecordEntry[]} entries
 * @property {Pick<Playing, "game" | "turn">} [shows] What the screen shows once they are recorded.
 *
 * @typedef {RefreshRequest | PlayRequest | RecordRequest} Request An effect that gets a reply.
 *
 * @typedef {Request
 *   | {kind: "bookmark", screen: Playing, version: string}
 *   | {kind: "save-interval", name: string, interval: Py.IntervalEntry}
 *   | {kind: "set-timer", wait: number}} Effect
 */

export {};
