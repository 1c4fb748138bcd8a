// Brings onto the shelf the work that is stored under one key for each kind, as in storage format 1.
// Those records stay, with a mark. A tab that still writes them wipes the mark, so its work comes too.
import { notifyDamage, transact, valueOf } from "../shared/storage.js";
import { isText, newDocument, withVersion } from "./documents.js";
import { NAMES } from "./kinds.js";
import { documentsIn, shelve } from "./shelf.js";

/** @typedef {import("../shared/storage.js").Records} Records */

/** @param {any} draft */
const isDraft = ({ versions, at }) =>
  Array.isArray(versions) && versions.every(isText) && at in versions;

/** @param {Records} records @param {string} key @param {string} text */
async function codeDocument(records, key, text) {
  const kind = key.split("/")[2];
  const index = valueOf(await records.get("index/golf"), isText) ?? "1";
  return newDocument(kind, NAMES[kind] ?? kind, {
    text,
    settings: kind === "queens" ? { index } : {},
  });
}

/** @param {Records} records @param {{versions: string[], at: number}} draft */
async function mazeDocument(records, { versions, at }) {
  const [first, ...rest] = versions.map((text) => ({ text, settings: {} }));
  const doc = {
    ...rest.reduce(withVersion, newDocument("maze", NAMES.maze, first)),
    at: Number(at) + 1,
  };
  const test = valueOf(await records.get("test"), ({ began, blank }) => began > 0 && isText(blank));
  if (test) {
    records.put(`cobb/${doc.id}`, { stage: "drawing", began: test.began });
    const blank = doc.versions.findLast((it) => it.text === test.blank);
    if (blank) blank.parent = null; // Undo does not reach behind the test.
  }
  return doc;
}

export const migrate = () =>
  transact(async (records) => {
    const old = [
      ...(await records.startingWith("code/")),
      ...(await records.startingWith("draft")),
    ];
    for (const [key, record] of old.filter(([, it]) => !it?.migrated)) {
      const value = valueOf(record, key === "draft" ? isDraft : isText);
      if (value === undefined) notifyDamage(key.split("/")[0]);
      else {
        const doc = await (key === "draft"
          ? mazeDocument(records, value)
          : codeDocument(records, key, value));
        shelve(records, doc, await documentsIn(records));
      }
      records.put(key, record?.value, { ...record, migrated: true });
    }
  });
