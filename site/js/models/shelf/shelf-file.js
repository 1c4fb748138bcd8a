// All that is stored, as one file, to be merged into another browser's.
import * as v from "valibot";
import { Refusal } from "../../python/errors.js";
import { FIELD } from "../arena/field.js";
import { RESULTS } from "../arena/results.js";
import { NOTES } from "../games/pencil.js";
import { isGameKey, partsOf, takeIn } from "../games/record.js";
import { BEST } from "../golf/bests.js";
import { GUESSES } from "../guesses.js";
import { NotKept, valueIn, VERSION } from "../store.js";
import { LESSON } from "../workbench/lessons.js";
import { CHOICE } from "./choice.js";
import { holdsAllOf, LIMITS } from "./documents.js";
import { DOCUMENT, documentsIn, FULL, shelve } from "./shelf.js";
import { counted } from "../words.js";

/** @typedef {import("./documents.js").Doc} Doc */
/** @typedef {import("../model.js").Given} Given */
/** @typedef {import("../store.js").Records} Records */
/** @typedef {import("../store.js").Kind<any>} Kind */
/** @typedef {"document" | "day" | "game" | "level" | "lesson" | "best" | "results" | "setting"} Thing */

const FORMAT = "clew-shelf";
const LARGEST = 200_000_000;
const LIMIT = `A shelf file may take up to ${LARGEST / 1e6} MB`;

const ShelfFile = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  records: v.record(v.string(), v.unknown()),
});
/** Strict, or a file saved in another encoding would lose its accents unnoticed. */
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** @type {[Kind, Thing][]} */
const KINDS = [
  [LESSON, "lesson"],
  [BEST, "best"],
  [RESULTS, "results"],
  [FIELD, "setting"],
  [CHOICE, "setting"],
  [NOTES, "setting"],
  [GUESSES, "setting"],
];

/** The file's text. It has the changes that the browser's storage has not taken, too. @param {Given} given */
export async function shelfText({ store }) {
  const records = Object.fromEntries(await store.transact((it) => it.startingWith("")));
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/** @param {Blob} file */
export function checkFitsToSave({ size }) {
  if (size > LARGEST) throw new Refusal(`${LIMIT}. Delete some large documents for good.`);
}

/**
 * Merge in all that a file has, or else nothing.
 * @param {Given} given @param {File} file @returns {Promise<Map<Thing, number>>} How much of it was new.
 */
export async function loadShelf({ store, clock }, file) {
  const { docs, others } = await contentsOf(file);
  /** @param {Records} records */
  const load = async (records) => {
    const added = takeInDocuments(records, docs, await documentsIn(records, clock.now()));
    /** @type {Map<Thing, Set<string>>} */
    const news = new Map(added.length ? [["document", new Set(added)]] : []);
    const parts = [];
    for (const [key, stored] of others) {
      const thing = await takeInRecord(records, key, stored);
      if (thing) parts.push(...partsOf(stored));
      // Several keys may tell of one maze, and differ only before the slash.
      if (thing) news.set(thing, (news.get(thing) ?? new Set()).add(key.replace(/.*?\//, "")));
    }
    for (const id of parts) news.get("game")?.delete(id);
    return new Map([...news].flatMap(([thing, { size }]) => (size ? [[thing, size]] : [])));
  };
  return store.transact(load, { orNothing: true }).catch((error) => {
    if (!(error instanceof NotKept)) throw error;
    throw new Refusal("The browser’s storage did not take it, so nothing was loaded.");
  });
}

/** @param {File} file */
async function contentsOf(file) {
  if (file.size > LARGEST) throw new Refusal(`${LIMIT}, and ${file.name} is larger.`);
  const content = await file
    .arrayBuffer()
    .then((bytes) => v.parse(ShelfFile, JSON.parse(UTF_8.decode(bytes))))
    .catch((error) => {
      const refusal = `${file.name} is not a whole shelf file, as “Save to a file” writes it`;
      throw new Refusal(`${refusal}: ${causeOf(error)}.`);
    });
  if (content.version > VERSION)
    throw new Refusal(`${file.name} was made by a later release of Clew.`);
  const [docs, others] = [/** @type {Doc[]} */ ([]), new Map(Object.entries(content.records))];
  for (const [key, stored] of others) {
    if (!key.startsWith(DOCUMENT.prefix)) continue;
    const doc = valueIn(DOCUMENT.schema, stored);
    if (!doc) throw new Refusal(`In ${file.name}, “${key}” is damaged, so nothing was loaded.`);
    docs.push(doc);
    others.delete(key);
  }
  return { docs, others };
}

/** Why a file could not be read, decoded, parsed or checked. @param {unknown} error */
function causeOf(error) {
  if (v.isValiError(error))
    return `its “${v.getDotPath(error.issues[0]) ?? "format"}” is missing or wrong`;
  if (error instanceof SyntaxError) return "it is cut short, or is not JSON";
  return error instanceof TypeError ? "it is not in UTF-8" : "the browser could not read it";
}

/** For a document whose id is taken. It is the same each time, so no file brings it twice. @param {Doc} doc */
const otherId = ({ id, revision }) => `${id}-${revision}`;

/** Whether one of ours is this very document, with all its versions. A copy under another name is not. @param {Doc} ours @param {Doc} doc */
const standsFor = (ours, doc) =>
  ([doc.id, otherId(doc)].includes(ours.id) || ours.name === doc.name) &&
  (doc.deleted || !ours.deleted) &&
  holdsAllOf(ours, doc);

/** Those that are new go beside ours. Gives their ids. @param {Records} records @param {Doc[]} docs @param {Doc[]} shelved */
function takeInDocuments(records, docs, shelved) {
  const fresh = docs.filter((doc) => !shelved.some((it) => standsFor(it, doc)));
  if (shelved.length + fresh.length > LIMITS.documents)
    throw new Refusal(`${FULL} Nothing was loaded.`);
  return fresh.map((doc) => {
    const id = shelved.some((it) => it.id === doc.id) ? otherId(doc) : doc.id;
    const added = shelve(records, { ...doc, id }, shelved);
    shelved.push(added);
    return added.id;
  });
}

/** Says what it was, if it brought anything new. @param {Records} records @param {string} key @param {unknown} stored @returns {Promise<Thing | undefined>} */
async function takeInRecord(records, key, stored) {
  if (isGameKey(key)) return takeIn(records, key, stored);
  const [kind, thing] = KINDS.find(([it]) => key.startsWith(it.prefix)) ?? [];
  if (kind)
    return (await merge(records, kind, key.slice(kind.prefix.length), stored)) ? thing : undefined;
  if ((await records.startingWith(key)).has(key)) return undefined;
  records.putWhole(key, stored);
  return key.startsWith("level/") ? "level" : "setting";
}

/** Says whether ours has changed. @param {Records} records @param {Kind} kind @param {string} id @param {unknown} stored */
async function merge(records, kind, id, stored) {
  const [ours, theirs] = [await records.get(kind, id), valueIn(kind.schema, stored)];
  if (theirs === undefined) return void records.turnAway(kind, id, stored);
  const merged = ours === undefined ? theirs : (kind.merge?.(ours, theirs) ?? ours);
  const isNews = JSON.stringify(merged) !== JSON.stringify(ours);
  if (isNews) records.put(kind, id, merged);
  return isNews;
}

/** One of each thing, and any irregular plural. @type {Record<Thing, [string, string?]>} */
const WORDS = {
  document: ["document"],
  day: ["day"],
  game: ["game"],
  level: ["level"],
  lesson: ["lesson"],
  best: ["best golf entry", "best golf entries"],
  results: ["list of tournaments", "lists of tournaments"],
  setting: ["setting"],
};

/** What came from a file, in words. Settings are named only if nothing else came. @param {Map<Thing, number>} counts */
export function describeLoad(counts) {
  const things = /** @type {Thing[]} */ (Object.keys(WORDS));
  const parts = things
    .filter((it) => counts.has(it) && (it !== "setting" || counts.size === 1))
    .map((it) => counted(counts.get(it) ?? 0, ...WORDS[it]));
  if (!parts.length) return "Everything in that file is here already.";
  const where = counts.has("document") ? " Each page’s shelf shows its own kind." : "";
  return `${new Intl.ListFormat("en-GB").format(parts)} loaded.${where}`;
}
