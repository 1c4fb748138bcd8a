// Converts the oldest keys in the browser's storage to today's records. This runs when a page starts, and
// on a backup file that is being loaded. Each old key but index/golf is deleted, so a second run
// does nothing.
//
//   Old key             What it becomes
//   code/PAGE/KIND      a document of that kind, such as "solver", with one version
//   index/golf          a setting of the queens' golf entry: whether it counts from 0 or from 1
//   draft               a maze document, with a version for each step that could be undone
//   game/ID and others  entries in game records: see migrate-games.js
//
// A "document" is a maze or a piece of code with all its versions, and `shelve` stores one.
import * as v from "valibot";
import { newDocument, withVersion } from "../shelf/models/documents.js";
import { DOCUMENT, shelve } from "../shelf/models/shelf.js";
import { migrateGames } from "./migrate-games.js";

/** @import { Kind, Records } from "./records.js" */

const OLD_CODE = { prefix: "code/", schema: v.string(), what: () => "code" };
const OLD_INDEX = { prefix: "index/", schema: v.string(), what: () => "indexing" };
/** The text of each version, and the index of the one that was on show. */
const Draft = v.pipe(
  v.object({ versions: v.array(v.string()), at: v.number() }),
  v.check(({ versions, at }) => at in versions),
);
const OLD_DRAFT = { prefix: "draft", schema: Draft, what: () => "draft" };
/**
 * Release 1 also converted these records, but marked each one instead of deleting it, as in
 * {version: 1, value: "print(1)", migrated: true}. Converting it again would make a duplicate.
 */
const AlreadyCopied = v.object({ migrated: v.literal(true) });

/**
 * Convert the old keys, and delete them.
 * @param {Records} records
 * @param {number} now
 */
export const migrate = (records, now) =>
  Promise.all([migrateCode(records, now), migrateDraft(records, now), migrateGames(records)]);

/**
 * Turn each old piece of code into a document.
 * @param {Records} records
 * @param {number} now
 */
async function migrateCode(records, now) {
  for (const [pageAndKind, text] of await takeAll(records, OLD_CODE)) {
    const kind = pageAndKind.slice(pageAndKind.indexOf("/") + 1);
    /** @type {Record<string, string>} */
    const settings = {};
    if (kind === "queens") settings.index = (await records.get(OLD_INDEX, "golf")) ?? "1";
    shelve(records, newDocument(kind, { text, settings }, now), await records.all(DOCUMENT));
  }
}

/**
 * Turn the old maze draft, if there is one, into a document.
 * @param {Records} records
 * @param {number} now
 */
async function migrateDraft(records, now) {
  for (const draft of (await takeAll(records, OLD_DRAFT)).values()) {
    const [first, ...rest] = draft.versions.map((text) => ({ text, settings: {} }));
    let doc = newDocument("maze", first, now);
    for (const content of rest) doc = withVersion(doc, content, now);
    // A document numbers its versions from 1.
    shelve(records, { ...doc, at: draft.at + 1 }, await records.all(DOCUMENT));
  }
}

/**
 * Delete every record of an old kind, and return the values that still need converting, by id.
 * @template T
 * @param {Records} records
 * @param {Kind<T>} kind
 */
async function takeAll(records, kind) {
  const values = await records.all(kind);
  for (const id of values.keys()) {
    if (v.is(AlreadyCopied, await records.getRaw(kind.prefix + id))) values.delete(id);
    records.delete(kind, id);
  }
  return values;
}
