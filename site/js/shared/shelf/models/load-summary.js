// Words the message that follows the loading of a backup file, such as "2 documents and 5 days
// loaded. 1 document renamed."
import { isDay, pointedTo } from "../../../maze/models/record.js";
import { pluralize } from "../../models/words.js";

/** @import { Merged } from "./merge-records.js" */

/** @typedef {keyof typeof PLURALS} Noun */
/** @typedef {{noun: Noun, verb: string}} Change */

/** What a file can change, in the order in which a message lists them. */
const PLURALS = {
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
 * Return a sentence for each verb. Settings are mentioned only if nothing else changed.
 * @param {string[]} documentVerbs What happened to documents, with an item for each change.
 * @param {Merged[]} merged The other records that changed.
 */
export function summaryOf(documentVerbs, merged) {
  /** @type {Change[]} */
  const changes = documentVerbs.map((verb) => ({ noun: "document", verb }));
  for (const noun of nounsFor(merged)) changes.push({ noun, verb: "loaded" });
  if (!changes.length) return "Everything in that file is here already.";
  const notable = changes.filter(({ noun }) => noun !== "setting");
  const listed = notable.length ? notable : changes;
  const verbs = new Set(listed.map(({ verb }) => verb));
  const sentences = [...verbs].map((verb) => sentenceFor(verb, listed));
  if (documentVerbs.length) sentences.push("Each page’s shelf shows its own kind.");
  return sentences.join(" ");
}

/**
 * Return what to call each record. A daily maze has two game records: one for the day, which points
 * to one for the maze. Together they count as one "day".
 * @param {Merged[]} merged
 * @returns {Noun[]}
 */
function nounsFor(merged) {
  const games = merged.filter(({ noun }) => noun === "game");
  const mazesOfDays = games.flatMap(({ after }) => pointedTo(after));
  const counted = merged.filter(({ noun, id }) => noun !== "game" || !mazesOfDays.includes(id));
  return counted.map(({ noun, id }) => (noun === "game" && isDay(id) ? "day" : noun));
}

/**
 * Count the changes that have one verb, as in "2 documents and 5 days loaded."
 * @param {string} verb
 * @param {Change[]} changes
 */
function sentenceFor(verb, changes) {
  const counts = [];
  for (const [noun, plural] of Object.entries(PLURALS)) {
    const count = changes.filter((change) => change.verb === verb && change.noun === noun).length;
    if (count) counts.push(pluralize(count, noun, plural));
  }
  return `${new Intl.ListFormat("en-GB").format(counts)} ${verb}.`;
}
