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

/**
 * What to call a record: the first of these whose `keys` match. A message keeps this order.
 * "record/day/2027-01-04" is a day, and "record/ID" holds the games played in one maze.
 * "record/cobb/ID" is obsolete and has no effect, so it is left to count as a setting.
 */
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
  const counted = withoutMazesOfDays(changes);
  const exceptSettings = counted.filter((change) => nounOf(change) !== "setting");
  const listed = exceptSettings.length ? exceptSettings : counted;
  const verbs = new Set(listed.map(({ verb }) => verb));
  const sentences = [...verbs].map((verb) => sentenceFor(verb, listed));
  // Loaded code would otherwise seem to be missing from the list of mazes, and the other way round.
  if (nounOf(changes[0]) === "document") sentences.push("Each page’s shelf shows its own kind.");
  return sentences.join(" ");
}

/**
 * Leave out the record of each day's maze, so that a day is not also counted as a game.
 * @param {Change[]} changes
 */
function withoutMazesOfDays(changes) {
  // A day's record holds the id of its maze's record, which `pointedTo` returns.
  const mazeIds = changes.filter(isGameRecord).flatMap(({ after }) => pointedTo(after));
  return changes.filter(({ key }) => !mazeIds.some((id) => key === RECORD.prefix + id));
}

/**
 * Return whether a change is to a record of play, either a maze's or a day's.
 * @param {Change} change
 */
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
