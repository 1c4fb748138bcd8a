// The work that is stored under one key for each kind, as in storage format 1.
// Those records stay, with a mark. A tab that still writes them wipes the mark, so its work comes too.
import * as v from "valibot";
import { recordKind, VERSION } from "../store.js";
import { newDocument, withVersion } from "./documents.js";

/** @typedef {import("../store.js").Records} Records */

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
const TEST = recordKind({
  prefix: "test",
  schema: v.object({ began: v.number(), blank: v.optional(v.string()) }),
  what: () => "Cobb’s test",
});

const Marked = v.object({ migrated: v.literal(true) });

/** The values that have no mark yet, by id. They get one. @template T @param {Records} records @param {import("../store.js").Kind<T>} kind */
async function takeUnmarked(records, kind) {
  /** @type {Map<string, T>} */
  const taken = new Map();
  for (const [key, stored] of await records.startingWith(kind.prefix)) {
    const id = key.slice(kind.prefix.length);
    const value = v.is(Marked, stored) ? undefined : records.read(kind, id, stored);
    if (value === undefined) continue;
    records.putWhole(key, { version: VERSION, value, migrated: true });
    taken.set(id, value);
  }
  return taken;
}

/** @param {Records} records @param {string} kind @param {string} text @param {number} now */
async function codeDocument(records, kind, text, now) {
  /** @type {Record<string, string>} */
  const settings = kind === "queens" ? { index: (await records.get(INDEX, "golf")) ?? "1" } : {};
  return newDocument(kind, { text, settings }, now);
}

/** @param {Records} records @param {{versions: string[], at: number}} draft @param {number} now */
async function mazeDocument(records, { versions, at }, now) {
  const [first, ...rest] = versions.map((text) => ({ text, settings: {} }));
  const doc = rest.reduce(
    (it, next) => withVersion(it, next, now),
    newDocument("maze", first, now),
  );
  const test = await records.get(TEST, "");
  if (test?.blank !== undefined) {
    const value = { stage: "drawing", began: test.began };
    records.putWhole(`cobb/${doc.id}`, { version: VERSION, value });
    const blank = doc.versions.findLast((it) => it.text === test.blank);
    if (blank) blank.parent = null; // Undo does not reach behind the test.
  }
  return { ...doc, at: at + 1 };
}

/** What has still to go onto the shelf, as documents. @param {Records} records @param {number} now */
export async function takeEarlierWork(records, now) {
  const docs = [];
  for (const [id, text] of await takeUnmarked(records, CODE))
    docs.push(await codeDocument(records, id.slice(id.indexOf("/") + 1), text, now));
  for (const draft of (await takeUnmarked(records, DRAFT)).values())
    docs.push(await mazeDocument(records, draft, now));
  return docs;
}
