// Merges the documents of a backup file into this browser's shelf. A document is a maze or a piece
// of code, with all its versions. No version is lost, and nothing is deleted.
//
// One copy of a document is "ahead of" another if it has all of that one's versions and is no older.
//
//   The shelf has                            So the file's document is
//   no copy                                  added
//   a copy that is ahead of it, or behind    merged with that copy
//   only copies with other edits             added beside them, as "ID-SUFFIX"
import { UserError } from "../../python/errors.js";
import { newId } from "../../models/model.js";
import { isAheadOf, LIMITS } from "./documents.js";
import { DOCUMENT, freeNameFor, FULL, shelve } from "./shelf.js";

/** @import { Records } from "../../models/records.js" */
/** @import { Doc } from "./documents.js" */

/**
 * Merge in the documents, and list the changes, each with a verb such as "loaded" or "renamed".
 * @param {Records} records
 * @param {Iterable<Doc>} incoming
 */
export async function mergeDocuments(records, incoming) {
  const shelved = await records.all(DOCUMENT);
  const earlierIds = [...shelved.keys()];
  const verbs = [];
  for (const theirs of incoming) {
    // Try the document with the same id first. Of the others, skip those that this file has added.
    const candidates = [theirs.id, ...earlierIds].map((id) => shelved.get(id));
    const ours = candidates.find((doc) => doc && canMerge(doc, theirs));
    if (ours) verbs.push(...mergeCopies(records, ours, theirs, shelved));
    else verbs.push(addDocument(records, theirs, shelved));
  }
  // Throwing cancels the whole transaction. A shelf that was already over the limit may stay so.
  if (shelved.size > Math.max(earlierIds.length, LIMITS.documents))
    throw new UserError(`${FULL} Nothing was loaded.`);
  return verbs.map((verb) => ({ key: DOCUMENT.prefix, verb }));
}

/**
 * Return a document's id without any suffix. All its copies share this.
 * @param {Doc} doc
 */
const originalId = ({ id }) => id.split("-")[0];

/**
 * Return whether two documents are copies that can become one without losing anything.
 * @param {Doc} a
 * @param {Doc} b
 */
const canMerge = (a, b) => originalId(a) === originalId(b) && (isAheadOf(a, b) || isAheadOf(b, a));

/**
 * Add a document that merges with none of ours, and say what happened.
 * @param {Records} records
 * @param {Doc} doc
 * @param {Map<string, Doc>} shelved
 */
function addDocument(records, doc, shelved) {
  const isTaken = shelved.has(doc.id);
  shelve(records, isTaken ? { ...doc, id: `${originalId(doc)}-${newId()}` } : doc, shelved);
  return isTaken ? "loaded beside yours, because both had changed" : "loaded";
}

/**
 * Merge the file's copy of a document (`theirs`) into this browser's (`ours`), and list what
 * changed. The result has the versions of whichever is ahead, and the name of whichever was renamed
 * last (`renamed` is that time). It is deleted only if both were.
 * @param {Records} records
 * @param {Doc} ours
 * @param {Doc} theirs
 * @param {Map<string, Doc>} shelved
 */
function mergeCopies(records, ours, theirs, shelved) {
  const ahead = isAheadOf(ours, theirs) ? ours : theirs;
  const { name, renamed } = (theirs.renamed ?? 0) > (ours.renamed ?? 0) ? theirs : ours;
  const merged = { ...ahead, id: ours.id, name, renamed, deleted: ours.deleted && theirs.deleted };
  if (name !== ours.name) merged.name = freeNameFor(merged, shelved);
  const changes = [];
  if (ahead !== ours) changes.push("updated");
  if (merged.name !== ours.name) changes.push("renamed");
  if (ours.deleted && !merged.deleted) changes.push("put back");
  if (changes.length) records.put(DOCUMENT, ours.id, merged);
  shelved.set(ours.id, merged);
  return changes;
}
