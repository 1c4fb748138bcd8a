// A tournament as a results file. The latest that no address can play again is kept for a reload.
import { Refusal } from "../python/errors.js";
import { keep, recall } from "../shared/storage.js";
import { isText, newId } from "../shelf/documents.js";

const KEY = "results/arena";

/** @param {Py.Tournament} tournament */
const textOf = ({ header, games }) => header + games.map((it) => it.record).join("");

/** @param {Py.Tournament} tournament */
export const resultsFile = (tournament) => new File([textOf(tournament)], "results.jsonl");

/** @param {Py.Tournament} tournament @returns {Promise<string>} The id to ask for it by. */
export async function keepResults(tournament) {
  const id = newId();
  await keep(KEY, { id, text: textOf(tournament) });
  return id;
}

/** @param {string} id */
export async function keptResults(id) {
  const kept = await recall(KEY, (it) => isText(it.id) && isText(it.text));
  if (kept?.id === id) return new File([kept.text], "your results");
  throw new Refusal(
    "The results that this address names are not in this browser, which keeps only its latest.",
  );
}
