// Words the message that follows the loading of a backup file, such as "2 documents and 5 days
// loaded. 1 document renamed."
import { pointedTo, RECORD } from "../../../maze/models/record.js";
import { pluralize } from "../../models/words.js";

/**
 * One thing that loading a file has changed.
 * @typedef {object} Change
 * @property {string} key The key in the store, which says what kind of thing it is.
 * @property {string} verb What happened to it, such as "loaded" or "renamed".
 * @property {any} [before] The value that this browser had, if any.
 * @property {any} [after] The merged value.
 */

/** What to call a record: the first of these whose `keys` match. A message keeps this order. */
const NOUNS = [
  { one: "document", keys: /^document\// },
  { one: "day", keys: /^record\/(day|tally)\// },
  { one: "game", keys: /^record\/(?!cobb\/)/ },
  { one: "race", keys: /^rivals\// },
  { one: "level", keys: /^level\// },
  { one: "lesson", keys: /^lesson\// },
  { one: "best golf entry", several: "best golf entries", keys: /^best\/golf\// },
  { one: "list of tournaments", several: "lists of tournaments", keys: /^results\// },
  { one: "setting", keys: /^/ },
];

/** @param {Change} change */
const nounOf = ({ key }) => NOUNS.find(({ keys }) => keys.test(key))?.one;

/**
 * Return a sentence for each verb. Settings are mentioned only if nothing else changed.
 * @param {Change[]} changes Documents come first.
 */
export function summaryOf(changes) {
  if (!changes.length) return "Everything in that file is here already.";
  // A day's record points to its maze's record, and the two count as one day.
  const mazes = changes.filter(isGameRecord).flatMap(({ after }) => pointedTo(after));
  const counted = changes.filter(({ key }) => !mazes.some((id) => key === RECORD.prefix + id));
  const notable = counted.filter((change) => nounOf(change) !== "setting");
  const listed = notable.length ? notable : counted;
  const verbs = new Set(listed.map(({ verb }) => verb));
  const sentences = [...verbs].map((verb) => sentenceFor(verb, listed));
  if (nounOf(changes[0]) === "document") sentences.push("Each page’s shelf shows its own kind.");
  return sentences.join(" ");
}

/** @param {Change} change */
export const isGameRecord = ({ key, after }) => key.startsWith(RECORD.prefix) && Boolean(after);

/**
 * Count the changes that have one verb, as in "2 documents and 5 days loaded."
 * @param {string} verb
 * @param {Change[]} changes
 */
function sentenceFor(verb, changes) {
  const nouns = changes.filter((change) => change.verb === verb).map(nounOf);
  const counts = NOUNS.flatMap(({ one, several }) => {
    const count = nouns.filter((noun) => noun === one).length;
    return count ? [pluralize(count, one, several)] : [];
  });
  return `${new Intl.ListFormat("en-GB").format(counts)} ${verb}.`;
}
