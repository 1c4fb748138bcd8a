// Reads and writes game records in the browser's store.
//
// A record is a log of what happened in one maze: games begun, moves, hints, time and endings (see
// entries.js). Entries are added or extended, and are removed only if they are invalid. Each day of
// a daily maze also has a record, which points to its maze's. Python derives results and streaks.
//
// A "spell" entry is an interval for which a game's clock ran, and a "see" entry points to another
// record. A "series" is one of the two kinds of daily maze.
//
// For example, a solved daily maze leaves two records. The maze's own has "begin", "moves", "spell"
// and "end" entries. "day/2026-05-01" has one "see" entry, which names the maze's record.
//
// `store.transact` runs a function in one IndexedDB transaction, and passes it `records` to read
// and write. `union` merges two lists of entries by id, so adding an entry twice does no harm.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { Entry, extent, see, union, UNREAD } from "./entries.js";

/** @typedef {import("../../shared/models/records.js").Records} Records */

/** For each daily series, the prefix of its days' record names. */
export const DAYS = { quick: "day/", tally: "tally/" };
/** @typedef {keyof typeof DAYS} Series */

/** @param {string} name */
export const isDay = (name) => Object.values(DAYS).some((it) => name.startsWith(it));

/**
 * Return what to call a record in a message.
 * @param {string} name A maze's id, or a prefix and a date.
 */
const describeRecord = (name) => (isDay(name) ? `result for ${name.split("/")[1]}` : "game");

const Salvaged = v.fallback(v.array(v.fallback(Entry, UNREAD)), []);

/**
 * Keep the entries of a damaged record that can be read.
 * @param {unknown} value
 */
const salvage = (value) => union([UNREAD], v.parse(Salvaged, value));

export const RECORD = recordKind({
  prefix: "record/",
  schema: v.array(Entry),
  what: describeRecord,
  merge: union,
  salvage,
});

/**
 * Add entries to a record.
 * @param {Records} records
 * @param {string} name
 * @param {Py.RecordEntry[]} entries
 */
export async function add(records, name, entries) {
  const before = (await records.get(RECORD, name)) ?? [];
  const after = union(before, entries);
  if (after.some((it, at) => it !== before[at])) records.put(RECORD, name, after);
}

/**
 * Return the names of the records that these entries point to.
 * @param {Py.RecordEntry[]} entries
 */
export const pointedTo = (entries) =>
  entries.flatMap((it) => (it.kind === "see" ? [it.record] : []));

/**
 * Return a record's entries, with those of the records that it points to.
 * @param {Records} records
 * @param {string} name
 */
async function entriesOf(records, name) {
  const own = (await records.get(RECORD, name)) ?? [];
  return (await Promise.all(pointedTo(own).map((it) => records.get(RECORD, it))))
    .map((it) => it ?? [])
    .reduce(union, own);
}

/**
 * Read one record, with the entries of those that it points to.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {string} name
 */
export const readRecord = (store, name) => store.transact((records) => entriesOf(records, name));

/**
 * Return the entries of every day that has any, by date.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {Series} series
 */
export const allDays = (store, series) =>
  store.transact(async (records) => {
    const names = [...(await records.all(RECORD, DAYS[series])).keys()];
    const days = names.map(async (it) => [it.split("/")[1], await entriesOf(records, it)]);
    return /** @type {Record<string, Py.RecordEntry[]>} */ (
      Object.fromEntries(await Promise.all(days))
    );
  });

/**
 * Return a text that changes with every entry, except those that only record time or join records.
 * @param {Py.RecordEntry[]} entries
 */
export const versionOf = (entries) =>
  JSON.stringify(
    entries
      .filter((it) => it.kind !== "spell" && it.kind !== "see")
      .map((it) => [it.id, extent(it)]),
  );

/**
 * Return the earliest moment that comes after all of these entries.
 * @param {Py.RecordEntry[]} entries
 */
export const momentAfter = (entries) =>
  entries.reduce((last, it) => Math.max(last, it.at + (it.kind === "spell" ? it.length : 1)), 0);

/**
 * The records that a game belongs to: the maze's own, and then any that point to it, as a day's
 * does.
 * @typedef {string[]} Names
 */

/**
 * Return the merged entries of all these records.
 * @param {Records} records
 * @param {Names} names
 */
const readGames = async (records, names) =>
  (await Promise.all(names.map((it) => entriesOf(records, it)))).reduce(union);

/**
 * Add entries to a maze's record, point the other records to it, and return all that they now hold.
 * @param {Records} records
 * @param {Names} names
 * @param {Py.RecordEntry[]} entries
 */
async function addToGames(records, names, entries) {
  const [maze, ...others] = names;
  await add(records, maze, v.parse(RECORD.schema, entries));
  for (const name of others) await add(records, name, [see(maze)]);
  return readGames(records, names);
}

/**
 * Return a maze's entries, after adding those that come with opening it. An unplayed maze has none.
 * @param {import("../../shared/models/model.js").Dependencies} deps
 * @param {Names} names
 * @param {Py.RecordEntry[]} brought Entries that came with the maze, timed relative to now.
 */
export const openRecord = ({ store, clock }, names, brought) =>
  store.transact(async (records) => {
    const entries = await readGames(records, names);
    if (!entries.length && !brought.length) return entries;
    const now = Math.max(clock.now(), momentAfter(entries));
    const dated = brought.map((it) => ({ ...it, at: now + it.at }));
    return addToGames(records, names, dated);
  });

/**
 * Record that the whole of a maze has been seen.
 * @param {import("../../shared/models/model.js").Dependencies} deps
 * @param {string} id
 */
export const noteRevealed = (deps, id) =>
  openRecord(deps, [id], [{ kind: "reveal", id: "reveal", at: 0 }]);

/**
 * Add entries and return the record's new version, or null if another tab has changed it first.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {{names: Names, version: string, entries: Py.RecordEntry[]}} change
 */
export const append = (store, { names, version, entries }) =>
  store.transact(async (records) => {
    if (versionOf(await readGames(records, names)) !== version) return null;
    return versionOf(await addToGames(records, names, entries));
  });

/**
 * Store an interval of the clock, unless its game has already ended in another tab.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {string} name
 * @param {Py.IntervalEntry} interval
 */
export const saveInterval = (store, name, interval) =>
  store.transact(async (records) => {
    const entries = await entriesOf(records, name);
    const hasEnded = entries.some((it) => it.kind === "end" && it.game === interval.game);
    if (!hasEnded) await add(records, name, [interval]);
  });

/**
 * Remove an entry that Python found invalid. The store keeps a copy of the damaged record.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {Names} names
 * @param {string} id
 */
export const setAside = (store, names, id) =>
  store.transact(async (records) => {
    for (const name of new Set([...names, ...pointedTo(await readGames(records, names))])) {
      const entries = (await records.get(RECORD, name)) ?? [];
      const sound = entries.filter((it) => it.id !== id);
      if (sound.length < entries.length) await records.setAside(RECORD, name, salvage(sound));
    }
  });
