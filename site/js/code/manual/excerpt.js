// Picks a short excerpt for a search result, and finds the words to highlight in it.
import { formsOf, WORD } from "./words.js";

/** Characters in an excerpt, and how many of them come before its first match. */
const LENGTH = 170;
const LEAD = 50;

/**
 * Return the position of each word that matches a search term.
 * @param {string} text
 * @param {string[]} terms
 */
function matchesIn(text, terms) {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const term = formsOf(word).findLast((form) => terms.includes(form));
    return term ? [{ term, start: index, end: index + word.length }] : [];
  });
}

/**
 * Split a text around the words that match.
 * @param {string} text
 * @param {string[]} terms
 */
export function piecesOf(text, terms) {
  const cuts = [0, ...matchesIn(text, terms).flatMap(({ start, end }) => [start, end])];
  // The pieces alternate: plain text, a match, plain text, and so on.
  return cuts.map((from, at) => ({ text: text.slice(from, cuts[at + 1]), isMatch: at % 2 === 1 }));
}

/**
 * Return the first part of a text that contains the most of the search terms.
 * @param {string} text
 * @param {string[]} terms
 */
export function excerptOf(text, terms) {
  const matches = matchesIn(text, terms);
  // Try a window that starts at each match. Its `variety` is how many different terms it contains.
  let best = { start: 0, variety: 0 };
  for (const { start } of matches) {
    const near = matches.filter((it) => it.start >= start && it.end <= start + LENGTH - LEAD);
    const variety = new Set(near.map(({ term }) => term)).size;
    if (variety > best.variety) best = { start, variety };
  }
  // Begin about LEAD characters before the best window, and cut both ends at spaces.
  const from = best.start > LEAD ? text.lastIndexOf(" ", best.start - LEAD) + 1 : 0;
  const space = text.indexOf(" ", Math.max(from + LENGTH, best.start));
  const opening = from > 0 ? "…" : "";
  if (space < 0) return opening + text.slice(from);
  return opening + text.slice(from, space).replace(/[,.:;]?$/, "…");
}
