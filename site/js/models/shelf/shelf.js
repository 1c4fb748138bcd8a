// The shelf: every document, in the browser's storage. No change here overwrites another tab's.
import { Refusal } from "../../python/errors.js";
import { newId } from "../model.js";
import { recordKind } from "../store.js";
import { cutTo, Doc, freeName, LIMITS, withVersionsOf } from "./documents.js";
import { takeEarlierWork } from "./migration.js";

/** @typedef {import("../model.js").Given} Given */
/** @typedef {import("../store.js").Records} Records */
/** @typedef {import("../store.js").Store} Store */

export const DOCUMENT = recordKind({
  prefix: "document/",
  schema: Doc,
  what: () => "document",
  merge: withVersionsOf,
});

export const FULL = `The shelf holds ${LIMITS.documents.toLocaleString("en")} documents, and is full.`;

/** Of every kind, deleted or not, latest first. @param {Records} records @param {number} now */
export async function documentsIn(records, now) {
  const docs = [...(await records.all(DOCUMENT)).values()];
  for (const doc of await takeEarlierWork(records, now)) docs.push(shelve(records, doc, docs));
  return docs.sort((a, b) => b.time - a.time || a.name.localeCompare(b.name, "en"));
}

/** @param {Given} given */
export const allDocuments = ({ store, clock }) =>
  store.transact((records) => documentsIn(records, clock.now()));

/** Those of some kinds that are not deleted. @param {Given} given @param {string[]} kinds */
export const documentsOf = async (given, ...kinds) =>
  (await allDocuments(given)).filter((it) => kinds.includes(it.kind) && !it.deleted);

/** Put a document beside the others, under an id and a name that none of them has. @param {Records} records @param {Doc} doc @param {Doc[]} others @returns {Doc} */
export function shelve(records, doc, others) {
  const id = others.some((it) => it.id === doc.id) ? newId() : doc.id;
  const alike = others.filter((it) => it.kind === doc.kind && !it.deleted);
  const shelved = { ...doc, id, name: freeName(doc.name, alike) };
  records.put(DOCUMENT, id, shelved);
  return shelved;
}

/**
 * Store a document, in place of the revision that it was made from. If the shelf has another by now,
 * this one is stored beside it.
 * @param {Given} given @param {Doc} doc @param {string | null} base
 * @returns {Promise<Doc | undefined>} It as stored, unless the shelf is full.
 */
export const keepDocument = ({ store, clock }, doc, base) =>
  store.transact(async (records) => {
    const stored = await records.get(DOCUMENT, doc.id);
    if (stored?.revision === base && !stored.deleted) {
      const named = { ...doc, name: stored.name, deleted: false };
      records.put(DOCUMENT, doc.id, named);
      return named;
    }
    const others = await documentsIn(records, clock.now());
    if (others.length >= LIMITS.documents) return undefined;
    return shelve(records, { ...doc, deleted: false }, others);
  });

/** A copy of a bot's file is the visitor's own, to work on. @param {Given} given @param {Doc} doc */
export async function duplicate(given, doc) {
  const origin = doc.origin === "file" ? "own" : doc.origin;
  const copy = { ...doc, id: newId(), origin, time: given.clock.now() };
  if (!(await keepDocument(given, copy, null))) throw new Refusal(FULL);
}

/** Rename, delete or bring back a document. @param {Store} store @param {string} id @param {Partial<Pick<Doc, "name" | "deleted">>} changes */
export const relabel = (store, id, changes) =>
  store.transact(async (records) => {
    const doc = await records.get(DOCUMENT, id);
    if (doc) records.put(DOCUMENT, id, { ...doc, ...changes });
  });

/** Remove those of these documents that are still marked as deleted. @param {Store} store @param {Doc[]} docs */
export const deleteForGood = (store, docs) =>
  store.transact(async (records) => {
    for (const { id } of docs) {
      if ((await records.get(DOCUMENT, id))?.deleted) records.delete(DOCUMENT, id);
    }
  });

/** An answer of Python's, or nothing if it refuses. @template T @param {Promise<T>} answer */
export const unlessRefused = (answer) =>
  answer.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));

/**
 * Set aside a document that Python has refused. The versions that it can read stay on the shelf.
 * @param {Store} store @param {Doc} doc @param {(text: string) => Promise<unknown>} read
 */
export async function setAsideRefused(store, doc, read) {
  const answers = await Promise.all(doc.versions.map((it) => unlessRefused(read(it.text))));
  const salvaged = cutTo(
    doc,
    doc.versions.filter((_, at) => answers[at] !== undefined),
  );
  await store.transact((records) => records.setAside(DOCUMENT, doc.id, salvaged));
}
