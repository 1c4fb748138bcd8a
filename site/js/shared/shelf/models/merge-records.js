// Merges a backup file's records into this browser's store: games, passed lessons, settings and so
// on. Documents have their own rules, in merge-documents.js.
//
// A record of a known kind is checked, and merged by that kind's rule. Any other record is copied
// as it is, unless this browser already has one under the same key.
import { TICKED } from "../../../code/arena/models/entrants.js";
import { RESULTS } from "../../../code/arena/models/results.js";
import { BEST } from "../../../code/golf/models/bests.js";
import { LESSON } from "../../../code/workbench/models/lessons.js";
import { NOTES } from "../../../maze/models/pencil.js";
import { RECORD } from "../../../maze/models/record.js";
import { RIVALS } from "../../../maze/models/rivals.js";
import { GUESSES } from "../../../queens/models/guesses.js";
import { isEqual } from "../../models/records.js";
import { CHOICE } from "./choice.js";
import { DOCUMENT } from "./shelf.js";

/** @import { Kind, Records } from "../../models/records.js" */
/** @import { Noun } from "./load-summary.js" */

/**
 * A record that the file has changed. `noun` is what a message calls it.
 * @typedef {{noun: Noun, id: string, before?: any, after?: any}} Merged
 */

/** @type {{kind: Kind<any>, noun: Noun}[]} */
const KNOWN_KINDS = [
  { kind: RECORD, noun: "game" },
  { kind: RIVALS, noun: "race" },
  { kind: LESSON, noun: "lesson" },
  { kind: BEST, noun: "best golf entry" },
  { kind: RESULTS, noun: "list of tournaments" },
  { kind: TICKED, noun: "setting" },
  { kind: CHOICE, noun: "setting" },
  { kind: NOTES, noun: "setting" },
  { kind: GUESSES, noun: "setting" },
];

/** Keys from release 1 that have `RECORD`'s prefix, but not its format. They count as unknown. */
const OBSOLETE_PREFIX = "record/cobb/";

/**
 * Merge in everything but documents, and list the records that changed.
 * @param {Records} records This browser's.
 * @param {Records} incoming The file's, which are all held in its `changes`.
 */
export async function mergeRecords(records, incoming) {
  /** @type {Merged[]} */
  const merged = [];
  for (const [key, stored] of incoming.changes) {
    if (stored === undefined || key.startsWith(DOCUMENT.prefix)) continue;
    const known = KNOWN_KINDS.find(({ kind }) => key.startsWith(kind.prefix));
    if (known && !key.startsWith(OBSOLETE_PREFIX)) {
      const id = key.slice(known.kind.prefix.length);
      const before = await records.get(known.kind, id);
      const after = combine(known.kind, before, await incoming.get(known.kind, id));
      if (isEqual(before, after)) continue;
      records.put(known.kind, id, after);
      merged.push({ noun: known.noun, id, before, after });
    } else if ((await records.getRaw(key)) === undefined) {
      records.changes.set(key, stored);
      merged.push({ noun: key.startsWith("level/") ? "level" : "setting", id: key });
    }
  }
  return merged;
}

/**
 * Combine this browser's value with the file's. If the kind has no rule for that, keep ours.
 * @template T
 * @param {Kind<T>} kind
 * @param {T} [ours]
 * @param {T} [theirs]
 */
function combine(kind, ours, theirs) {
  return ours && theirs && kind.merge ? kind.merge(ours, theirs) : (ours ?? theirs);
}
