// Fetches "prepared" answers: results of common Python calls that were computed when the site was
// built, so that a page works before Python has loaded. The page's HTML lists the calls, and JSON
// files hold the results in the same order. See py/publish/prepared.py.
import { siteUrl } from "../dom.js";

const listing = document.querySelector("#prepared")?.textContent;
/** @type {{folder: string, perFile: number, questions: [string, object][]}} */
const { folder, perFile, questions = [] } = JSON.parse(listing ?? "{}");

/**
 * Return a string that identifies a call, whatever the order of its arguments.
 * @param {[string, object]} question
 */
const keyOf = (question) =>
  JSON.stringify(question, (_, it) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it,
  );

const indexes = new Map(questions.map((it, at) => [keyOf(it), at]));

/**
 * Return whether a call can be answered without Python.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 */
export const isPrepared = (name, args) => indexes.has(keyOf([name, args]));

/**
 * Return a call's prepared outcome, or undefined if there is none or it cannot be fetched.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @returns {Promise<Py.Outcome<Py.Reply<N>> | undefined>}
 */
export async function fetchPrepared(name, args) {
  const index = indexes.get(keyOf([name, args]));
  if (index === undefined) return undefined;
  return fetch(siteUrl(`${folder}${Math.floor(index / perFile)}.json`), { priority: "high" })
    .then((response) => (response.ok ? response.json() : []))
    .then((outcomes) => outcomes[index % perFile])
    .catch(() => undefined);
}
