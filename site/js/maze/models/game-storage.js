// Reads and writes the stored log of a maze's games: its "record", a list of entries (see record.js).
// Several tabs may play the same maze, so each of these functions is a single transaction:
//
//     openRecord            returns the entries, when a maze is opened or read again
//     noteRevealed          records that the whole maze has been seen
//     appendUnlessChanged   adds moves and the like, unless another tab came first
//     saveInterval          adds to the time played
//     removeInvalid         takes out an entry that Python has rejected
//
// A daily maze has a second record, for its day, which links to the maze's. They are read as one.
import * as v from "valibot";
import { linkTo, mergeEntries, UNREAD } from "./entries.js";
import { add, endOf, pointedTo, readRecord, RECORD, versionOf } from "./record.js";

/** @import { Dependencies } from "../../shared/models/model.js" */
/** @import { Records } from "../../shared/models/records.js" */
/** @import { Store } from "../../shared/models/store.js" */

/**
 * The names of a game's records: the maze's own and, for a daily maze, the day's.
 * @typedef {{maze: string, day?: string}} RecordNames
 */

/**
 * Return a maze's entries, after adding any that came with it, such as a friend's game in a link.
 * A daily maze that has entries is also linked to its day. With no entries, nothing is written.
 * @param {Dependencies} deps
 * @param {RecordNames} names
 * @param {Py.RecordEntry[]} extras Their times (`at`) are relative to now.
 */
export const openRecord = ({ store, clock }, names, extras) =>
  store.transact(async (records) => {
    const entries = await readBoth(records, names);
    if (!entries.length && !extras.length) return entries;
    // New entries must come after the others, even if the device's clock has been set back.
    const now = Math.max(clock.now(), endOf(entries));
    const dated = extras.map((entry) => ({ ...entry, at: now + entry.at }));
    return addAndLink(records, names, dated);
  });

/**
 * Record that the whole of a maze has been seen, so that any later game in it is practice.
 * @param {Dependencies} deps
 * @param {string} id The maze's id.
 */
export const noteRevealed = (deps, id) =>
  openRecord(deps, { maze: id }, [{ kind: "reveal", id: "reveal", at: 0 }]);

/**
 * Add entries and return the record's new version, or null if it no longer has the given version.
 * @param {Store} store
 * @param {{names: RecordNames, version: string, entries: Py.RecordEntry[]}} change
 */
export const appendUnlessChanged = (store, { names, version, entries }) =>
  store.transact(async (records) => {
    if (versionOf(await readBoth(records, names)) !== version) return null;
    return versionOf(await addAndLink(records, names, entries));
  });

/**
 * Store an interval for which a game's clock ran, unless another tab has already ended that game.
 * @param {Store} store
 * @param {string} name
 * @param {Py.IntervalEntry} interval
 */
export const saveInterval = (store, name, interval) =>
  store.transact(async (records) => {
    const entries = await readRecord(records, name);
    const hasEnded = entries.some((entry) => entry.kind === "end" && entry.game === interval.game);
    if (!hasEnded) await add(records, name, [interval]);
  });

/**
 * Replace an invalid entry by UNREAD, in every record that has it. The store keeps the originals.
 * @param {Store} store
 * @param {RecordNames} names
 * @param {string} id The entry's id.
 */
export const removeInvalid = (store, names, id) =>
  store.transact(async (records) => {
    const linked = pointedTo(await readBoth(records, names));
    for (const name of new Set([names.maze, names.day ?? names.maze, ...linked])) {
      const entries = (await records.get(RECORD, name)) ?? [];
      const valid = entries.filter((entry) => entry.id !== id);
      if (valid.length < entries.length)
        await records.setAside(RECORD, name, mergeEntries([UNREAD], valid));
    }
  });

/**
 * Return the entries of the maze's record and the day's, as one list.
 * @param {Records} records
 * @param {RecordNames} names
 */
const readBoth = async (records, { maze, day }) =>
  mergeEntries(await readRecord(records, maze), day ? await readRecord(records, day) : []);

/**
 * Add entries to the maze's record, link the day's record to it, and return all that they now hold.
 * @param {Records} records
 * @param {RecordNames} names
 * @param {Py.RecordEntry[]} entries
 */
async function addAndLink(records, names, entries) {
  await add(records, names.maze, v.parse(RECORD.schema, entries));
  if (names.day) await add(records, names.day, [linkTo(names.maze)]);
  return readBoth(records, names);
}
