// Merges a backup file's records into this browser's store: games, passed lessons, settings and so
// on. Documents have their own rules, in merge-documents.js.
//
// A record of a known kind is checked, and merged by that kind's rule. Any other record is copied
// as it is, unless this browser already has one under the same key.
import { TICKED } from "../../../code/arena/models/entrants.js";
import { RESULTS } from "../../../code/arena/models/results.js";
import { BEST } from "../../../code/golf/models/bests.js";
import { LESSON } from "../../../code/workbench/models/course.js";
import { NOTES } from "../../../maze/models/pencil.js";
import { RECORD } from "../../../maze/models/record.js";
import { RIVALS } from "../../../maze/models/rivals.js";
import { GUESSES } from "../../../queens/models/guesses.js";
import { isEqual } from "../../models/records.js";
import { CHOICE } from "./choice.js";
import { DOCUMENT } from "./shelf.js";

/** @import { Kind, Records } from "../../models/records.js" */

/** @type {Kind<any>[]} */
const KNOWN_KINDS = [RECORD, RIVALS, LESSON, BEST, RESULTS, TICKED, CHOICE, NOTES, GUESSES];
/** Keys from release 1 that have `RECORD`'s prefix, but not its format. They count as unknown. */
const OBSOLETE_PREFIX = "record/cobb/";

/**
 * Merge in everything but documents, and list the records that changed.
 * @param {Records} records This browser's.
 * @param {Records} incoming The file's, which are all held in its `changes`.
 */
export async function mergeRecords(records, incoming) {
  /** @type {import("./load-summary.js").Change[]} */
  const changes = [];
  for (const [key, stored] of incoming.changes) {
    if (stored === undefined || key.startsWith(DOCUMENT.prefix)) continue;
    const kind = KNOWN_KINDS.find(({ prefix }) => key.startsWith(prefix));
    if (kind && !key.startsWith(OBSOLETE_PREFIX)) {
      const id = key.slice(kind.prefix.length);
      const before = await records.get(kind, id);
      const after = combine(kind, before, await incoming.get(kind, id));
      if (isEqual(before, after)) continue;
      records.put(kind, id, after);
      changes.push({ key, verb: "loaded", before, after });
    } else if ((await records.getRaw(key)) === undefined) {
      records.changes.set(key, stored);
      changes.push({ key, verb: "loaded" });
    }
  }
  return changes;
}

/**
 * Combine this browser's value with the file's. If the kind has no rule for that, keep ours.
 * @template T
 * @param {Kind<T>} kind
 * @param {T} [ours]
 * @param {T} [theirs]
 */
const combine = (kind, ours, theirs) =>
  ours && theirs && kind.merge ? kind.merge(ours, theirs) : (ours ?? theirs);
