// The shelf: the visitor's saved documents in the browser's storage. A document is a maze or a piece
// of code, with all its versions. These functions list, save and delete them. Deleting only sets a
// flag, until the visitor deletes it "for good".
//
// A save never overwrites another tab's edit. Each edit gives a document a new random `revision`.
// Suppose that two tabs open a document at revision A, and the first saves revision B. The second
// then calls `keepDocument` with A as its `base`. That no longer matches, so its work is added as a
// new document, such as "My maze 2".
import { UserError } from "../../python/errors.js";
import { newId } from "../../models/model.js";
import { recordKind } from "../../models/store.js";
import { Doc } from "./document-schema.js";
import { LIMITS, withOnly, withVersionsOf } from "./documents.js";
import { freeName } from "./free-name.js";

/** @import { Dependencies } from "../../models/model.js" */
/** @import { Records } from "../../models/records.js" */
/** @import { Store } from "../../models/store.js" */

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
export async function allDocuments({ store }) {
  const docs = [...(await store.all(DOCUMENT)).values()];
  return docs.sort((a, b) => b.time - a.time || a.name.localeCompare(b.name, "en"));
}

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
export function freeNameFor({ id, kind, name }, shelved) {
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
 * @param {string | null} base That revision, or null if the document is new.
 * @returns {Promise<Doc | undefined>} The document as stored, or undefined if the shelf is full.
 */
export const keepDocument = ({ store }, doc, base) =>
  store.transact(async (records) => {
    const stored = await records.get(DOCUMENT, doc.id);
    if (stored?.revision === base && !stored.deleted) {
      // No other tab has edited it. Renaming does not change the revision, so keep the stored name.
      const saved = { ...doc, name: stored.name, renamed: stored.renamed, deleted: false };
      records.put(DOCUMENT, doc.id, saved);
      return saved;
    }
    const others = await records.all(DOCUMENT);
    if (others.size >= LIMITS.documents) return undefined;
    return shelve(records, { ...doc, deleted: false }, others);
  });

/**
 * Add a copy of a document. One that came from a file is read-only, but its copy can be edited.
 * @param {Dependencies} deps
 * @param {Doc} doc
 */
export async function duplicate(deps, doc) {
  const origin = doc.origin === "file" ? "own" : doc.origin;
  const copy = { ...doc, id: newId(), origin, time: deps.clock.now() };
  if (!(await keepDocument(deps, copy, null))) throw new UserError(FULL);
}

/**
 * Rename, delete or bring back a document. `renamed` is the time of a renaming.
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
 * @param {(text: string) => Promise<unknown>} read Asks Python to read one version.
 */
export async function setAsideRefused(store, doc, read) {
  const answers = await Promise.all(doc.versions.map((it) => unlessRefused(read(it.text))));
  const readable = doc.versions.filter((_, at) => answers[at] !== undefined);
  const salvaged = withOnly(doc, readable);
  await store.transact((records) => records.setAside(DOCUMENT, doc.id, salvaged));
}
