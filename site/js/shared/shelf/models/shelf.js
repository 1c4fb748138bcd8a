// The shelf: the visitor's documents (mazes and code) in the browser's storage. These functions
// list, save, merge and delete them. None of them overwrites a change that another tab has made.
//
// A document holds all the versions of one maze or piece of code. Its `revision` is a random id
// that changes with every edit, which is how a save detects another tab's change. Deleting only
// sets a flag, until the visitor deletes it "for good".
//
// For example, two tabs open a document at revision A. The first saves an edit, and the shelf now
// has revision B. The second calls `keepDocument` with A as its `base`. That no longer matches, so
// its work is added as a new document, such as "My maze 2".
//
// `store.transact` runs a function in one IndexedDB transaction, and passes it `records` to read
// and write.
import { UserError } from "../../python/errors.js";
import { newId } from "../../models/model.js";
import { recordKind } from "../../models/store.js";
import { cutTo, Doc, freeName, isAheadOf, LIMITS, withVersionsOf } from "./documents.js";

/** @import { Dependencies } from "../../models/model.js" */
/** @import { Records, Store } from "../../models/store.js" */

export const DOCUMENT = recordKind({
  prefix: "document/",
  schema: Doc,
  what: () => "document",
  merge: withVersionsOf,
});

export const FULL = `The shelf holds ${LIMITS.documents.toLocaleString("en")} documents, and is full.`;

/**
 * Return every document, including deleted ones, latest first.
 * @param {Dependencies} deps
 */
export const allDocuments = async ({ store }) =>
  [...(await store.all(DOCUMENT)).values()].sort(
    (a, b) => b.time - a.time || a.name.localeCompare(b.name, "en"),
  );

/**
 * Return the documents of some kinds, except deleted ones.
 * @param {Dependencies} deps
 * @param {string[]} kinds
 */
export const documentsOf = async (deps, ...kinds) =>
  (await allDocuments(deps)).filter((it) => kinds.includes(it.kind) && !it.deleted);

/**
 * Return a name that no other document of the same kind has.
 * @param {Doc} doc
 * @param {Map<string, Doc>} shelved
 */
function freeNameFor({ id, kind, name }, shelved) {
  const alike = [...shelved.values()].filter((it) => it.kind === kind && !it.deleted);
  const others = alike.filter((it) => it.id !== id);
  return freeName(name, others);
}

/**
 * Add a document to the shelf, with an id and a name that are free, and return it as stored.
 * @param {Records} records
 * @param {Doc} doc
 * @param {Map<string, Doc>} shelved Every document, by id. The new one is added.
 */
export function shelve(records, doc, shelved) {
  const id = shelved.has(doc.id) ? newId() : doc.id;
  const added = { ...doc, id, name: freeNameFor({ ...doc, id }, shelved) };
  records.put(DOCUMENT, id, added);
  shelved.set(id, added);
  return added;
}

/**
 * Store a document in place of the revision that it was made from. If another tab has changed that
 * since, store it as a new document.
 * @param {Dependencies} deps
 * @param {Doc} doc
 * @param {string | null} base
 * @returns {Promise<Doc | undefined>} The document as stored, or undefined if the shelf is full.
 */
export const keepDocument = ({ store }, doc, base) =>
  store.transact(async (records) => {
    const stored = await records.get(DOCUMENT, doc.id);
    if (stored?.revision === base && !stored.deleted) {
      // No other tab has edited it. Renaming does not change the revision, so keep the stored name.
      const named = { ...doc, name: stored.name, renamed: stored.renamed, deleted: false };
      records.put(DOCUMENT, doc.id, named);
      return named;
    }
    const others = await records.all(DOCUMENT);
    if (others.size >= LIMITS.documents) return undefined;
    return shelve(records, { ...doc, deleted: false }, others);
  });

/**
 * Return the id that all copies of a document share. A copy that was loaded beside another has a
 * hyphen and a suffix after it.
 * @param {Doc} doc
 */
const familyOf = ({ id }) => id.split("-")[0];

/**
 * Merge in documents from a shelf file. One that is ahead of our copy replaces it. If both have
 * changed, it is added beside ours. No version is lost, and nothing is deleted.
 * @param {Records} records
 * @param {Doc[]} docs
 * @returns {Promise<string[]>} What happened, with an item such as "renamed" for each change.
 */
export async function mergeDocuments(records, docs) {
  const shelved = await records.all(DOCUMENT);
  const ids = [...shelved.keys()];
  const changes = docs.flatMap((doc) => {
    // Our copies of this document: the one with its id first, then any that an earlier load put
    // beside it.
    const copies = [doc.id, ...ids]
      .flatMap((id) => shelved.get(id) ?? [])
      .filter((it) => familyOf(it) === familyOf(doc));
    // One document is "ahead of" another if it has all of that one's versions and is no older. Such
    // a pair can become one document without losing anything.
    const ours = copies.find((it) => isAheadOf(it, doc) || isAheadOf(doc, it));
    if (ours) return mergeCopies(records, ours, doc, shelved);
    // Either the document is new to us, or both sides have changed it and it needs a new id.
    const isTaken = shelved.has(doc.id);
    shelve(records, isTaken ? { ...doc, id: `${familyOf(doc)}-${newId()}` } : doc, shelved);
    return isTaken ? "loaded beside yours, because both had changed" : "loaded";
  });
  // Throwing cancels the whole transaction. A shelf that was already over the limit may stay so.
  if (shelved.size > Math.max(ids.length, LIMITS.documents))
    throw new UserError(`${FULL} Nothing was loaded.`);
  return changes;
}

/**
 * Merge a file's copy of a document (`theirs`) into this browser's (`ours`), and list what changed.
 * The result has the versions of whichever is ahead, and the name of whichever was renamed last. It
 * is deleted only if both were.
 * @param {Records} records
 * @param {Doc} ours
 * @param {Doc} theirs
 * @param {Map<string, Doc>} shelved
 */
function mergeCopies(records, ours, theirs, shelved) {
  const latest = isAheadOf(ours, theirs) ? ours : theirs;
  const { name, renamed } = (theirs.renamed ?? 0) > (ours.renamed ?? 0) ? theirs : ours;
  const merged = { ...latest, id: ours.id, name, renamed, deleted: ours.deleted && theirs.deleted };
  if (name !== ours.name) merged.name = freeNameFor(merged, shelved);
  const changes = [
    ...(latest === ours ? [] : ["updated"]),
    ...(merged.name === ours.name ? [] : ["renamed"]),
    ...(ours.deleted && !merged.deleted ? ["put back"] : []),
  ];
  if (changes.length) records.put(DOCUMENT, ours.id, merged);
  shelved.set(ours.id, merged);
  return changes;
}

/**
 * Add a copy of a document. A copy of an added bot is the user's own, so it can be edited.
 * @param {Dependencies} deps
 * @param {Doc} doc
 */
export async function duplicate(deps, doc) {
  const origin = doc.origin === "file" ? "own" : doc.origin;
  const copy = { ...doc, id: newId(), origin, time: deps.clock.now() };
  if (!(await keepDocument(deps, copy, null))) throw new UserError(FULL);
}

/**
 * Rename, delete or bring back a document.
 * @param {Store} store
 * @param {string} id
 * @param {Partial<Pick<Doc, "name" | "renamed" | "deleted">>} changes
 */
export const relabel = (store, id, changes) =>
  store.transact(async (records) => {
    const doc = await records.get(DOCUMENT, id);
    if (doc) records.put(DOCUMENT, id, { ...doc, ...changes });
  });

/**
 * Remove those of these documents that are still marked as deleted.
 * @param {Store} store
 * @param {Doc[]} docs
 */
export const deleteForGood = (store, docs) =>
  store.transact(async (records) => {
    for (const { id } of docs) {
      if ((await records.get(DOCUMENT, id))?.deleted) records.delete(DOCUMENT, id);
    }
  });

/**
 * Return Python's answer, or undefined if it refuses the input.
 * @template T
 * @param {Promise<T>} answer
 */
export const unlessRefused = (answer) =>
  answer.catch((error) => (error instanceof UserError ? undefined : Promise.reject(error)));

/**
 * Move aside a document that Python cannot read. Its readable versions stay on the shelf.
 * @param {Store} store
 * @param {Doc} doc
 * @param {(text: string) => Promise<unknown>} read
 */
export async function setAsideRefused(store, doc, read) {
  const answers = await Promise.all(doc.versions.map((it) => unlessRefused(read(it.text))));
  const readable = doc.versions.filter((_, at) => answers[at] !== undefined);
  const salvaged = cutTo(doc, readable);
  await store.transact((records) => records.setAside(DOCUMENT, doc.id, salvaged));
}
