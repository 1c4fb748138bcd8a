// The shelf: every document, in the browser's storage. No change here overwrites another tab's.
import { warn } from "../shared/messages.js";
import { transact, valueOf } from "../shared/storage.js";
import { askToPersist } from "../shared/store.js";
import { freeName, isDocument, LIMITS, newId } from "./documents.js";

/** @typedef {import("./documents.js").Doc} Doc */
/** @typedef {import("../shared/storage.js").Records} Records */

export const PREFIX = "document/";

/** Latest first. @param {Records} records @returns {Promise<Doc[]>} */
export async function documentsIn(records) {
  const values = (await records.startingWith(PREFIX)).map(([, record]) =>
    valueOf(record, isDocument),
  );
  if (values.includes(undefined))
    warn("A document on your shelf could not be read. It is left as it is.");
  return values.filter(Boolean).sort((a, b) => b.time - a.time);
}

export const allDocuments = async () => (await transact(documentsIn)) ?? [];

/** Put a document beside the others, under an id and a name that none of them has. @param {Records} records @param {Doc} doc @param {Doc[]} others */
export function shelve(records, doc, others) {
  const id = others.some((it) => it.id === doc.id) ? newId() : doc.id;
  const name = freeName(
    doc.name,
    others.filter((it) => it.kind === doc.kind && !it.deleted),
  );
  const shelved = { ...doc, id, name };
  records.put(PREFIX + id, shelved);
  return shelved;
}

export const FULL = `The shelf holds ${LIMITS.documents.toLocaleString("en")} documents, and is full.`;

/**
 * Store a document, in place of the revision that it was made from. If the shelf has another by now,
 * this one is stored beside it.
 * @param {Doc} doc @param {string | null} base @returns {Promise<Doc | undefined>} It as stored, if it was.
 */
export function store(doc, base) {
  askToPersist();
  return transact(async (records) => {
    /** @type {Doc | undefined} */
    const stored = valueOf(await records.get(PREFIX + doc.id), isDocument);
    if (stored?.revision === base && !stored.deleted) {
      const named = { ...doc, name: stored.name };
      records.put(PREFIX + doc.id, named);
      return named;
    }
    const others = await documentsIn(records);
    if (others.length < LIMITS.documents)
      return shelve(records, { ...doc, deleted: false }, others);
    warn(`${FULL} This one is not kept until you delete some for good.`);
  });
}

/** Rename, delete or bring back a document. @param {string} id @param {Partial<Pick<Doc, "name" | "deleted">>} changes */
export const relabel = (id, changes) =>
  transact(async (records) => {
    const doc = valueOf(await records.get(PREFIX + id), isDocument);
    if (doc) records.put(PREFIX + id, { ...doc, ...changes });
  });

/** Remove those of these documents that are still marked as deleted. @param {Doc[]} docs */
export const deleteForGood = (docs) =>
  transact(async (records) => {
    for (const { id } of docs) {
      if ((await records.get(PREFIX + id))?.value.deleted) records.delete(PREFIX + id);
    }
  });
