// Reads a maze's record (its stored log of games), and works out its status: the current game, with
// its moves, its time and any result. That is Python's job, but Python takes seconds to load. So
// the first of these that applies is used:
//
//     case                                       status
//     the record is empty                        that of a new game, which came with the maze
//     Python has loaded                          Python's
//     this tab's bookmark matches the record     the bookmark's game
//     a game has begun, but has no moves         that of a new game, with the id and the time
//     otherwise                                  null, so the page waits for Python
//
// A bookmark is a summary of this tab's game in session storage, which survives a reload.
import * as v from "valibot";
import { isGameplay } from "./entries.js";
import { openRecord, removeInvalid } from "./game-storage.js";
import { endOf, versionOf } from "./record.js";
import { playByTable } from "./table.js";

/** @import { Dependencies } from "../../shared/models/model.js" */
/** @import { Refreshed, RefreshRequest } from "./game-events.js" */

/**
 * @param {RefreshRequest} request
 * @param {Dependencies} deps
 * @returns {Promise<Refreshed>}
 */
export async function refresh(request, deps) {
  const entries = await openRecord(deps, request.names, request.puzzle.initial_entries);
  const status = await statusOf(entries, request, deps);
  if (status && status.kind !== "status") {
    // Python found an invalid entry, such as a move through a wall.
    await removeInvalid(deps.store, request.names, status.entry);
    return refresh(request, deps);
  }
  const version = versionOf(entries);
  return { kind: "refreshed", replyTo: request, status, version, recordedUntil: endOf(entries) };
}

/**
 * @param {Py.RecordEntry[]} entries
 * @param {RefreshRequest} request
 * @param {Dependencies} deps
 */
async function statusOf(entries, { puzzle, usePython }, { ask, store }) {
  const { maze, link, aid, is_lesson } = puzzle;
  if (!entries.length) return puzzle.initial_status;
  if (usePython) return ask("record.status", { maze, link, aid, entries, is_lesson });
  return bookmarkedStatus(store, puzzle, versionOf(entries)) ?? unmovedStatus(puzzle, entries);
}

/**
 * Return the status of a game that has begun but has no moves, or null if the record holds more.
 * @param {Py.PlayableMaze} puzzle
 * @param {Py.RecordEntry[]} entries
 * @returns {Py.RecordStatus | null}
 */
function unmovedStatus(puzzle, entries) {
  const [first, ...others] = entries.filter(isGameplay);
  if (first?.kind !== "begin" || others.length) return null;
  // Python can only correct the clock upwards, so underestimate: count just its longest interval.
  const lengths = entries.map((entry) => ("length" in entry ? entry.length : 0));
  return { ...puzzle.initial_status, game: first.id, time: Math.max(...lengths) };
}

const Bookmark = v.object({
  /** The version of the record that the bookmark sums up. */
  version: v.string(),
  game: v.string(),
  moves: v.string(),
  time: v.number(),
  practice: v.boolean(),
});

/**
 * Save a bookmark, if the maze has the table of moves that is needed to replay it without Python.
 * @param {Dependencies["store"]} store
 * @param {import("./game-state.js").Playing} screen
 * @param {string} version
 */
export function saveBookmark(store, { puzzle, gameId, progress, time, status }, version) {
  const game = { game: gameId, moves: progress.moves, time, practice: status.practice };
  if (puzzle.table) store.setInTab(`bookmark/${puzzle.id}`, { version, ...game });
}

/**
 * Return the status of the game in this tab's bookmark, or null if the record has changed since.
 * @param {Dependencies["store"]} store
 * @param {Py.PlayableMaze} puzzle
 * @param {string} version
 * @returns {Py.RecordStatus | null}
 */
function bookmarkedStatus(store, { id, table, initial_status }, version) {
  const bookmark = store.getInTab(`bookmark/${id}`, Bookmark);
  if (!table || bookmark?.version !== version) return null;
  const { game, moves, time, practice } = bookmark;
  const turn = playByTable(table, initial_status.turn, [{ kind: "moves", moves }]);
  return { ...initial_status, game, time, practice, turn };
}
