// Writes and loads the shelf file: a JSON backup of everything that the site has stored, including
// mazes, code and game results. Loading merges the file with what is already there.
//
// The "shelf" is the visitor's saved work in this browser. It holds "documents", each of which is a
// maze or a piece of code with all its versions. The file holds those, and every other record of
// the store, by key. In a merge, "mine" or "before" is this browser's value, and "theirs" is the
// file's.
//
// `loadShelf` checks the file, and puts its records in `incoming`, a store that is only in memory.
// It upgrades old formats there (`migrate`), merges the documents and then the other records into
// the real store, and returns a summary such as "2 documents and 5 days loaded."
import * as v from "valibot";
import { UserError } from "../../python/errors.js";
import { TICKED } from "../../../code/arena/models/entrants.js";
import { RESULTS } from "../../../code/arena/models/results.js";
import { NOTES } from "../../../maze/models/pencil.js";
import { isDay, pointedTo, RECORD } from "../../../maze/models/record.js";
import { RIVALS } from "../../../maze/models/rivals.js";
import { BEST } from "../../../code/golf/models/bests.js";
import { GUESSES } from "../../../queens/models/guesses.js";
import { migrate } from "../../models/migration.js";
import { isEqual, Records, valueIn, VERSION } from "../../models/store.js";
import { pluralize } from "../../models/words.js";
import { LESSON } from "../../../code/workbench/models/lessons.js";
import { CHOICE } from "./choice.js";
import { DOCUMENT, mergeDocuments } from "./shelf.js";

/** @import { Dependencies } from "../../models/model.js" */

/** @typedef {keyof typeof NOUNS} Noun */
/** @typedef {{noun: Noun, verb: string}} Change One thing that loading a file has changed. */

const FORMAT = "clew-shelf";
const MAX_BYTES = 200_000_000;
const LIMIT = `A shelf file may take up to ${MAX_BYTES / 1e6} MB`;

const ShelfFile = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  records: v.record(v.string(), v.unknown()),
});
/** Strict, so that a file saved in another encoding does not silently lose its accents. */
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** What a file can change, with plurals, in the order in which a message lists them. */
const NOUNS = {
  document: "documents",
  day: "days",
  game: "games",
  race: "races",
  level: "levels",
  lesson: "lessons",
  "best golf entry": "best golf entries",
  "list of tournaments": "lists of tournaments",
  setting: "settings",
};

/**
 * The kinds of record that are checked and merged, other than documents.
 * @type {[import("../../models/store.js").Kind<any>, Noun][]}
 */
const KINDS = [
  [RECORD, "game"],
  [RIVALS, "race"],
  [LESSON, "lesson"],
  [BEST, "best golf entry"],
  [RESULTS, "list of tournaments"],
  [TICKED, "setting"],
  [CHOICE, "setting"],
  [NOTES, "setting"],
  [GUESSES, "setting"],
];

/** The stages of Cobb's tests, which release 1 stored. They no longer fit `RECORD`. */
const OLD_TESTS = "record/cobb/";

/**
 * Return the text of a shelf file, including changes that a full storage has not taken.
 * @param {Dependencies} deps
 */
export async function shelfText({ store }) {
  const records = Object.fromEntries(await store.transact((it) => it.startingWith("")));
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/**
 * Throw if a shelf file would be too large to load again.
 * @param {Blob} file
 */
export function checkFitsToSave({ size }) {
  if (size > MAX_BYTES) throw new UserError(`${LIMIT}. Delete some large documents for good.`);
}

/**
 * Merge all of a shelf file into the store, or none of it, and return a message about what changed.
 * @param {Dependencies} deps
 * @param {File} file
 */
export async function loadShelf({ ask, store, clock, report }, file) {
  const contents = await readShelfFile(file);
  /** @param {Records} records */
  const load = async (records) => {
    const incoming = new Records();
    for (const [key, stored] of contents) incoming.putRaw(key, stored);
    await migrate(incoming, clock.now());
    const verbs = await mergeDocuments(records, [...(await incoming.all(DOCUMENT)).values()]);
    const merged = await mergeRecords(records, incoming);
    records.unread.push(...incoming.unread);
    return { verbs, merged };
  };
  const { verbs, merged } = await store.transact(load, { mustCommit: true });
  const games = merged.filter((it) => it.noun === "game");
  // A day's record points to its maze's record, and the two count as one day.
  const dayMazes = games.flatMap((it) => pointedTo(it.after));
  const message = describeChanges([
    ...verbs.map((verb) => /** @type {Change} */ ({ noun: "document", verb })),
    ...merged
      .filter((it) => !dayMazes.includes(it.id))
      .map(({ noun, id }) => ({ noun: isDay(id) ? "day" : noun, verb: "loaded" })),
  ]);
  // Only the first game in a maze counts, and later ones are "practice". If the file has an earlier
  // game than this browser's, a best score may stop counting. Python finds how many did.
  const records = games.filter((it) => it.before).map(({ before, after }) => ({ before, after }));
  const lost = records.length && (await ask("shelf.count_lost_bests", { records }).catch(report));
  if (!lost) return message;
  return `${message} Your best in ${pluralize(lost, "maze")} is now practice, because the file shows that you had played or seen it before.`;
}

/**
 * Return the records of a shelf file, by key.
 * @param {File} file
 */
async function readShelfFile(file) {
  if (file.size > MAX_BYTES) throw new UserError(`${LIMIT}, and ${file.name} is larger.`);
  const content = await file
    .arrayBuffer()
    .then((bytes) => v.parse(ShelfFile, JSON.parse(UTF_8.decode(bytes))))
    .catch((error) => {
      const refusal = `${file.name} is not a whole shelf file, as “Save to a file” writes it`;
      throw new UserError(`${refusal}: ${causeOf(error)}.`);
    });
  if (content.version > VERSION)
    throw new UserError(`${file.name} was made by a later release of Clew.`);
  const records = Object.entries(content.records);
  for (const [key, stored] of records) {
    if (key.startsWith(DOCUMENT.prefix) && !valueIn(DOCUMENT.schema, stored))
      throw new UserError(`In ${file.name}, “${key}” is damaged, so nothing was loaded.`);
  }
  return records;
}

/**
 * Explain why a file could not be read, decoded, parsed or validated.
 * @param {unknown} error
 */
function causeOf(error) {
  if (v.isValiError(error))
    return `its “${v.getDotPath(error.issues[0]) ?? "format"}” is missing or wrong`;
  if (error instanceof SyntaxError) return "it is cut short, or is not JSON";
  return error instanceof TypeError ? "it is not in UTF-8" : "the browser could not read it";
}

/**
 * Merge in everything but documents, and list the records that changed. A record of a kind that is
 * not in `KINDS` is copied if its key is free.
 * @param {Records} records
 * @param {Records} incoming
 */
async function mergeRecords(records, incoming) {
  /** @type {{noun: Noun, id: string, before?: any, after?: any}[]} */
  const changed = [];
  for (const [key, { stored }] of incoming.changes) {
    if (stored === undefined || key.startsWith(DOCUMENT.prefix)) continue;
    // The key's prefix says what kind of record this is, and so how to merge it and what to call
    // it.
    const [kind, noun = "setting"] = KINDS.find(([it]) => key.startsWith(it.prefix)) ?? [];
    if (kind && !key.startsWith(OLD_TESTS)) {
      const id = key.slice(kind.prefix.length);
      const [before, theirs] = [await records.get(kind, id), await incoming.get(kind, id)];
      // If both sides have a value, use the kind's rule for merging, or else keep this browser's.
      const after =
        before && theirs ? (kind.merge?.(before, theirs) ?? before) : (before ?? theirs);
      if (isEqual(before, after)) continue;
      records.put(kind, id, after);
      changed.push({ noun, id, before, after });
    } else if ((await records.getRaw(key)) === undefined) {
      records.putRaw(key, stored);
      changed.push({ noun: key.startsWith("level/") ? "level" : "setting", id: "" });
    }
  }
  return changed;
}

/**
 * Put changes into words, with one sentence for each verb. Settings are mentioned only if nothing
 * else changed.
 * @param {Change[]} changes
 */
function describeChanges(changes) {
  if (!changes.length) return "Everything in that file is here already.";
  const notable = changes.filter((it) => it.noun !== "setting");
  const listed = notable.length ? notable : changes;
  const sentences = [...new Set(listed.map((it) => it.verb))].map((verb) => {
    const counts = Object.entries(NOUNS).flatMap(([noun, plural]) => {
      const { length } = listed.filter((it) => it.verb === verb && it.noun === noun);
      return length ? [pluralize(length, noun, plural)] : [];
    });
    return `${new Intl.ListFormat("en-GB").format(counts)} ${verb}.`;
  });
  if (listed[0].noun === "document") sentences.push("Each page’s shelf shows its own kind.");
  return sentences.join(" ");
}
