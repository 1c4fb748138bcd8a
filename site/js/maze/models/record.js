// Game records in the browser's store. A record is a log of what happened in one maze: a list of
// entries (see entries.js), from which Python works out results and streaks.
//
// A maze's record is named by the maze's id. Each day of a daily maze has a record too, which only
// links to its maze's. So a solved daily maze leaves:
//
//     record/MAZE-ID          the game's beginning, its moves, its time and its end
//     record/day/2026-05-01   a link to MAZE-ID
//
// `records` is the store, as seen from inside one transaction.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { Entry, isGameplay, lengthOf, mergeEntries, UNREAD } from "./entries.js";

/** @import { Records } from "../../shared/models/records.js" */
/** @import { Store } from "../../shared/models/store.js" */

/** For each of the two series of daily mazes, the prefix of its days' record names. */
export const DAY_PREFIXES = { quick: "day/", tally: "tally/" };
/** @typedef {keyof typeof DAY_PREFIXES} Series */

/** @param {string} name A record's name. */
export const isDay = (name) => Object.values(DAY_PREFIXES).some((start) => name.startsWith(start));

/** @param {string} name The name of a day's record. */
const dateOf = (name) => name.split("/")[1];

/**
 * Return the entries of a damaged record that can still be read, and one UNREAD to mark the loss.
 * @param {unknown} value
 */
const salvage = (value) =>
  mergeEntries([UNREAD], v.parse(v.fallback(v.array(v.fallback(Entry, UNREAD)), []), value));

export const RECORD = recordKind({
  prefix: "record/",
  schema: v.array(Entry),
  what: (name) => (isDay(name) ? `result for ${dateOf(name)}` : "game"),
  merge: mergeEntries,
  salvage,
});

/**
 * Add entries to a record. Adding one that is there already changes nothing.
 * @param {Records} records
 * @param {string} name
 * @param {Py.RecordEntry[]} entries
 */
export async function add(records, name, entries) {
  const before = (await records.get(RECORD, name)) ?? [];
  const after = mergeEntries(before, entries);
  if (after.some((entry, index) => entry !== before[index])) records.put(RECORD, name, after);
}

/**
 * Return the names of the records that these entries link to.
 * @param {Py.RecordEntry[]} entries
 */
export const pointedTo = (entries) =>
  entries.flatMap((entry) => (entry.kind === "see" ? [entry.record] : []));

/**
 * Return a record's entries, with those of the records that it links to.
 * @param {Records} records
 * @param {string} name
 */
export async function readRecord(records, name) {
  const own = (await records.get(RECORD, name)) ?? [];
  const linked = await Promise.all(pointedTo(own).map((other) => records.get(RECORD, other)));
  return linked.map((entries) => entries ?? []).reduce(mergeEntries, own);
}

/**
 * Return the entries of every day that has any, by date.
 * @param {Store} store
 * @param {Series} series
 * @returns {Promise<Record<string, Py.RecordEntry[]>>}
 */
export const allDays = (store, series) =>
  store.transact(async (records) => {
    const names = [...(await records.all(RECORD, DAY_PREFIXES[series])).keys()];
    const days = names.map(async (name) => [dateOf(name), await readRecord(records, name)]);
    return Object.fromEntries(await Promise.all(days));
  });

/**
 * Return a record's version: a text that changes with every move, hint, beginning and ending.
 * @param {Py.RecordEntry[]} entries
 */
export const versionOf = (entries) =>
  JSON.stringify(entries.filter(isGameplay).map((entry) => [entry.id, lengthOf(entry)]));

/**
 * Return the moment at which the last entry ends. All but an interval last for one millisecond.
 * @param {Py.RecordEntry[]} entries
 */
export const endOf = (entries) =>
  entries.reduce((end, it) => Math.max(end, it.at + ("length" in it ? it.length : 1)), 0);
