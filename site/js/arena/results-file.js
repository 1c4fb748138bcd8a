// A tournament as a results file. The latest that no address can play again are kept, for Back and
// for a reload.
import { Refusal } from "../python/errors.js";
import { keep, recall } from "../shared/storage.js";
import { isText, newId } from "../shelf/documents.js";

const KEY = "results/arena";
const [MOST_KEPT, LONGEST_KEPT] = [5, 10_000_000];

/** @param {Py.Tournament} tournament */
const textOf = ({ header, games }) => header + games.map((it) => it.record).join("");

/** @param {Py.Tournament} tournament */
export const resultsFile = (tournament) => new File([textOf(tournament)], "results.jsonl");

/** Latest first. @returns {Promise<{id: string, text: string}[]>} */
export const allKeptResults = async () =>
  (await recall(KEY, (its) => Array.isArray(its) && its.every((it) => isText(it.text)))) ?? [];

/** @param {Py.Tournament} tournament @returns {Promise<string>} The id to ask for it by, if it is kept. */
export async function keepResults(tournament) {
  const kept = { id: newId(), text: textOf(tournament) };
  if (kept.text.length > LONGEST_KEPT) return "";
  await keep(KEY, [kept, ...(await allKeptResults())].slice(0, MOST_KEPT));
  return kept.id;
}

/** @param {string} id */
export async function keptResults(id) {
  const kept = (await allKeptResults()).find((it) => it.id === id);
  if (kept) return new File([kept.text], "your results");
  throw new Refusal(
    `The results that this address names are not in this browser, which keeps its latest ${MOST_KEPT}.`,
  );
}
