// All that is stored, as one file, to be loaded in another browser.
import { Refusal } from "../python/errors.js";
import { saveBlob } from "../shared/files.js";
import { transact, valueOf, VERSION } from "../shared/storage.js";
import { holdsAllOf, isDocument, LIMITS } from "./documents.js";
import { documentsIn, FULL, PREFIX, shelve } from "./shelf.js";

const FORMAT = "clew-shelf";
const LARGEST = 200_000_000;
const LIMIT = `A shelf file may take up to ${LARGEST / 1e6} MB`;

export async function saveShelf() {
  const entries = await transact((records) => records.startingWith(""));
  if (!entries)
    throw new Refusal("The browser’s storage cannot be read, so there is nothing to save.");
  const content = { format: FORMAT, version: VERSION, records: Object.fromEntries(entries) };
  const file = new Blob([JSON.stringify(content)], { type: "application/json" });
  if (file.size > LARGEST) throw new Refusal(`${LIMIT}. Delete some large documents for good.`);
  saveBlob("clew-shelf.json", file);
}

/** @param {File} file @returns {Promise<[string, any][]>} */
async function recordsIn(file) {
  if (file.size > LARGEST) throw new Refusal(`${LIMIT}, and ${file.name} is larger.`);
  const content = await new Response(file).json().catch(() => null);
  if (content?.format !== FORMAT || !(content.records instanceof Object)) {
    throw new Refusal(
      `${file.name} is not a whole shelf file, in UTF-8, as “Save to a file” writes it.`,
    );
  }
  if (content.version !== VERSION)
    throw new Refusal(`${file.name} was made by a later release of Clew.`);
  return Object.entries(content.records);
}

/**
 * Add what the file has and this browser lacks. Nothing here is replaced.
 * @param {File} file @returns {Promise<number>} How many documents were added.
 */
export async function loadShelf(file) {
  const entries = await recordsIn(file);
  const docs = entries
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, it]) => valueOf(it, isDocument));
  if (docs.includes(undefined))
    throw new Refusal(`A document in ${file.name} is damaged, so nothing was loaded.`);
  if (docs.length > LIMITS.documents) throw new Refusal(`${FULL} Nothing was loaded.`);
  const added = await transact(async (records) => {
    const shelved = await documentsIn(records);
    const fresh = docs.filter(
      (doc) => !shelved.some((it) => holdsAllOf(it, doc) && (doc.deleted || !it.deleted)),
    );
    if (shelved.length + fresh.length > LIMITS.documents) return "full";
    for (const doc of fresh) shelved.push(shelve(records, doc, shelved));
    for (const [key, record] of entries.filter(([key]) => !key.startsWith(PREFIX))) {
      if ((await records.get(key)) === undefined) records.put(key, record?.value, record);
    }
    return fresh.length;
  });
  if (added === "full") throw new Refusal(`${FULL} Nothing was loaded.`);
  if (added === undefined)
    throw new Refusal("The browser’s storage did not take it, so nothing was loaded.");
  return added;
}
