// The forms of a word that count as the same word.
import { stem } from "porter2";

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/**
 * Text and query both pass through these, so it does no harm that "precise" becomes "precize".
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

/** Stems that also count as "make", so that "make a bot" finds "Writing a bot". */
const MEANS_MAKE = ["creat", "write"];

/** @param {string} text @returns {string[]} */
export const wordsIn = (text) => text.match(WORD) ?? [];

/** In lower case, and without accents. @param {string} word */
export const plain = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** A word as it is written, and as Americans write it. @param {string} word */
export function spellingsOf(word) {
  const written = plain(word);
  let american = written;
  for (const [pattern, replacement] of TO_AMERICAN) {
    american = american.replace(pattern, replacement);
  }
  return [written, american];
}

/** Excerpts ask about the same words at every keystroke. @type {Map<string, string[]>} */
const knownForms = new Map();

/** A word's spellings and their stems. @param {string} word */
export function formsOf(word) {
  let forms = knownForms.get(word);
  if (!forms) {
    const spellings = spellingsOf(word);
    forms = [...new Set([...spellings, ...spellings.map((it) => stem(it))])];
    if (forms.some((it) => MEANS_MAKE.includes(it))) forms.push("make");
    knownForms.set(word, forms);
  }
  return forms;
}

/** Each way to swap two neighbouring letters. @param {string} word */
export function swapsOf(word) {
  const swaps = [];
  for (let at = 1; at < word.length; at++) {
    swaps.push(word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1));
  }
  return swaps;
}
