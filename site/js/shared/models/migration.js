// Converts browser storage of format 1, which had a key for each piece of code, the designer's
// draft and each fact about a game, into documents and game records.
//
// This runs when a page starts, and on a backup file that is being loaded. The "shelf" is the
// visitor's saved work in this browser. It holds "documents", each of which is a maze or a piece of
// code with all its versions. A "game record" is a list of entries that say what has happened in
// one maze.
//
// For example, the key "code/…/solver" becomes a document of the kind "solver", and "best/ID"
// becomes an "earlier-best" entry in the game record of the maze ID. The old keys are deleted, so a
// second run finds nothing to do. `records` reads and writes within one transaction.
import * as v from "valibot";
import { EARLIER, Entry, UNREAD } from "../../maze/models/entries.js";
import { add, RECORD } from "../../maze/models/record.js";
import { newDocument, withVersion } from "../shelf/models/documents.js";
import { DOCUMENT, shelve } from "../shelf/models/shelf.js";
import { recordKind, valueIn } from "./store.js";

/** @import { Kind, Records } from "./store.js" */

const CODE = recordKind({ prefix: "code/", schema: v.string(), what: () => "code" });
const INDEX = recordKind({ prefix: "index/", schema: v.string(), what: () => "indexing" });
const DRAFT = recordKind({
  prefix: "draft",
  schema: v.pipe(
    v.object({ versions: v.array(v.string()), at: v.number() }),
    v.check(({ versions, at }) => at in versions),
  ),
  what: () => "draft",
});
/** Release 1 left this mark on each record that it had copied to the shelf. */
const AlreadyCopied = v.object({ migrated: v.literal(true) });

/**
 * Convert the old keys, and delete them.
 * @param {Records} records
 * @param {number} now
 */
export async function migrate(records, now) {
  await Promise.all([migrateDocuments(records, now), migrateGames(records)]);
}

/**
 * Turn the old code and the old maze draft into documents on the shelf.
 * @param {Records} records
 * @param {number} now
 */
async function migrateDocuments(records, now) {
  const docs = [];
  for (const [id, text] of await take(records, CODE)) {
    const kind = id.slice(id.indexOf("/") + 1);
    /** @type {Record<string, string>} */
    const settings = kind === "queens" ? { index: (await records.get(INDEX, "golf")) ?? "1" } : {};
    docs.push(newDocument(kind, { text, settings }, now));
  }
  for (const { versions, at } of (await take(records, DRAFT)).values()) {
    const [first, ...rest] = versions.map((text) => ({ text, settings: {} }));
    let doc = newDocument("maze", first, now);
    for (const content of rest) doc = withVersion(doc, content, now);
    docs.push({ ...doc, at: at + 1 });
  }
  for (const doc of docs) shelve(records, doc, await records.all(DOCUMENT));
}

/**
 * Delete every record of a kind, and return the values that are not on the shelf yet, by id.
 * @template T
 * @param {Records} records
 * @param {Kind<T>} kind
 */
async function take(records, kind) {
  const values = await records.all(kind);
  for (const id of values.keys()) {
    if (v.is(AlreadyCopied, await records.getRaw(kind.prefix + id))) values.delete(id);
    records.delete(kind, id);
  }
  return values;
}

/**
 * Matches an old key, such as "best/ID". The suffix "-cobb" marks a game in Cobb's test, a game
 * mode of release 1.
 */
const GAME_KEY = /^(?<word>game|best|revealed|day)\/(?<id>[^/]*?)(?:-(?<test>cobb))?$/;

/**
 * Turn each old fact about a game into an entry in its maze's record.
 * @param {Records} records
 */
async function migrateGames(records) {
  const found = await Promise.all(Object.keys(EARLIER).map((it) => records.startingWith(`${it}/`)));
  for (const [key, stored] of found.flatMap((it) => [...it])) {
    const { word, id, test = "" } = GAME_KEY.exec(key)?.groups ?? {};
    if (!word) continue;
    // The record to add to: a day's record has the old key as its name, and a maze's has the maze's
    // id.
    const name = word === "day" ? key : id;
    /** @type {v.GenericSchema<unknown, object>} */
    const schema = EARLIER[/** @type {keyof typeof EARLIER} */ (word)];
    // `records` takes a kind and an id. This kind's prefix is the whole key, so the id is "".
    const kind = { prefix: key, schema, what: () => RECORD.what(name) };
    const value = valueIn(schema, stored);
    if (value) records.delete(kind, "");
    else await records.setAside(kind, "");
    // The id is made from the content, so that migrating the same fact twice adds only one entry. A
    // damaged value is recorded as UNREAD, a placeholder.
    const fields = { kind: `earlier-${word}`, id: `${key} ${JSON.stringify(value)}`, test, value };
    await add(records, name, [
      value ? v.parse(Entry, { ...fields, at: lastTimeIn(value) }) : UNREAD,
    ]);
  }
}

/**
 * Return the latest time in an old value, so that whatever is recorded next sorts after it.
 * @param {{at?: number, result?: {ended: string}}} value
 */
const lastTimeIn = ({ at, result }) => at ?? Math.max(0, Date.parse(result?.ended ?? "") || 0);
