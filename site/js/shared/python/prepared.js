// Answers that Python gave when the site was built. See py/publish/prepared.py.
import { siteUrl } from "../dom.js";

/** @type {{folder: string, perFile: number, questions: [string, object][]}} */
const {
  folder = "",
  perFile = 1,
  questions = [],
} = JSON.parse(document.querySelector("#prepared")?.textContent ?? "{}");

/** The same for the same call, in whichever order its arguments are given. @param {[string, object]} question */
const keyOf = (question) =>
  JSON.stringify(question, (_, it) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it,
  );

const places = new Map(questions.map((it, at) => [keyOf(it), at]));

/**
 * Return whether a call can be answered without Python.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 */
export const isPrepared = (name, args) => places.has(keyOf([name, args]));

/**
 * Nothing if it was not prepared, or cannot be had, as when the visitor is offline.
 * @template {Py.Name} N @param {N} name @param {Py.Args<N>} args @returns {Promise<Py.Outcome<Py.Reply<N>> | undefined>}
 */
export async function fetchPrepared(name, args) {
  const place = places.get(keyOf([name, args]));
  if (place === undefined) return undefined;
  return fetch(siteUrl(`${folder}${Math.floor(place / perFile)}.json`), { priority: "high" })
    .then((response) => (response.ok ? response.json() : []))
    .then((outcomes) => outcomes[place % perFile])
    .catch(() => undefined);
}
