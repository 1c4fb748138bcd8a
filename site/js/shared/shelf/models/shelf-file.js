// Writes and loads the shelf file: a JSON backup of every record that the site has stored. That is
// the visitor's documents (their mazes and code), their games and their settings.
//
// `loadShelf` checks a file, upgrades any old formats in it, and merges it with what this browser
// already has.
import * as v from "valibot";
import { UserError } from "../../python/errors.js";
import { migrate } from "../../models/migration.js";
import { Records, valueIn, VERSION } from "../../models/records.js";
import { pluralize } from "../../models/words.js";
import { isGameRecord, summaryOf } from "./load-summary.js";
import { mergeDocuments } from "./merge-documents.js";
import { mergeRecords } from "./merge-records.js";
import { DOCUMENT } from "./shelf.js";

/** @import { Dependencies } from "../../models/model.js" */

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
export async function loadShelf(deps, file) {
  const contents = await readShelfFile(file);
  /** @param {Records} records */
  const mergeFile = async (records) => {
    const incoming = new Records(); // These are only in memory.
    incoming.changes = new Map(contents);
    await migrate(incoming, deps.clock.now());
    const documents = await mergeDocuments(records, (await incoming.all(DOCUMENT)).values());
    const others = await mergeRecords(records, incoming);
    records.unreadable.push(...incoming.unreadable);
    return [...documents, ...others];
  };
  const changes = await deps.store.transact(mergeFile, { mustCommit: true });
  return summaryOf(changes) + (await lostBestsNote(deps, changes));
}

/**
 * Return a sentence about best scores that no longer count, or "". Only the first game in a maze
 * counts, so an earlier game in the file turns this browser's into practice.
 * @param {Dependencies} deps
 * @param {import("./load-summary.js").Change[]} changes
 */
async function lostBestsNote({ ask, report }, changes) {
  const changedGames = changes.filter((change) => isGameRecord(change) && change.before);
  if (!changedGames.length) return "";
  const records = changedGames.map(({ before, after }) => ({ before, after }));
  const lost = await ask("shelf.count_lost_bests", { records }).catch(report);
  if (!lost) return "";
  return ` Your best in ${pluralize(lost, "maze")} is now practice, because the file shows that you had played or seen it before.`;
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
