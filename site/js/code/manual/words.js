// Word handling for the manual's search: splits text into words, and lists the spellings and stems
// that should match each other.
import { stem } from "porter2";

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/**
 * Rules from British to American spelling. They are applied to both the text and the query, so a
 * wrong result such as "precize" does no harm.
 * @type {[RegExp, string][]}
 */
const TO_AMERICAN = [
  [/(\w{3})our/, "$1or"],
  [/(\w{3}[iy])s(e|ing|ation)/, "$1z$2"],
  [/(\w{2}[bt])re(s?)$/, "$1er$2"],
  [/(\w{2}[bt])r(ed|ing)$/, "$1er$2"],
  [/(\w{3})ence/, "$1ense"],
  [/(\w{3}el)l(ed|er|ing)/, "$1$2"],
  [/(\w{3}og)ue/, "$1"],
  [/gramme(s?)$/, "gram$1"],
  [/^grey/, "gray"],
];

/** The one set of synonyms: "create" and "write" are also indexed as "make". These are stems. */
export const SYNONYMS = { term: "make", stems: ["creat", "write"] };

/**
 * @param {string} text
 * @returns {string[]}
 */
export const wordsIn = (text) => text.match(WORD) ?? [];

/**
 * Return a word in lower case and without accents.
 * @param {string} word
 */
export const normalized = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Return a word as it is written, and in American spelling.
 * @param {string} word
 */
export function spellingsOf(word) {
  const written = normalized(word);
  let american = written;
  for (const [pattern, change] of TO_AMERICAN) american = american.replace(pattern, change);
  return [written, american];
}

/**
 * A cache for `formsOf`, which sees the same words at every keystroke.
 * @type {Map<string, string[]>}
 */
const knownForms = new Map();

/**
 * Return a word's spellings and their stems.
 * @param {string} word
 */
export function formsOf(word) {
  if (knownForms.has(word)) return knownForms.get(word) ?? [];
  const spellings = spellingsOf(word);
  const forms = [...new Set([...spellings, ...spellings.map((it) => stem(it))])];
  if (forms.some((it) => SYNONYMS.stems.includes(it))) forms.push(SYNONYMS.term);
  knownForms.set(word, forms);
  return forms;
}

/**
 * Return each word that results from swapping two neighbouring letters.
 * @param {string} word
 */
export function swapsOf(word) {
  const swap = (/** @type {number} */ at) =>
    word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  return Array.from({ length: word.length - 1 }, (_, at) => swap(at));
}
