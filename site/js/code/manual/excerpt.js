// Shows why a section was found.
import { formsOf, WORD } from "./words.js";

/** @typedef {{text: string, isMatch: boolean}} Piece */

/** Characters in an excerpt, and how many of them come before its first match. */
const LENGTH = 170;
const LEAD = 50;

/** @param {string} text @param {string[]} terms */
function matchesIn(text, terms) {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const term = formsOf(word).findLast((form) => terms.includes(form));
    return term ? [{ term, start: index, end: index + word.length }] : [];
  });
}

/** A text, split around the words that matched. @param {string} text @param {string[]} terms */
export function piecesOf(text, terms) {
  /** @type {Piece[]} */
  const pieces = [];
  let done = 0;
  for (const { start, end } of matchesIn(text, terms)) {
    pieces.push({ text: text.slice(done, start), isMatch: false });
    pieces.push({ text: text.slice(start, end), isMatch: true });
    done = end;
  }
  return [...pieces, { text: text.slice(done), isMatch: false }];
}

/** The first stretch of a text that has the most of the terms. @param {string} text @param {string[]} terms */
export function excerptOf(text, terms) {
  const matches = matchesIn(text, terms);
  let best = { start: 0, variety: 0 };
  for (const { start } of matches) {
    const near = matches.filter((it) => it.start >= start && it.end <= start + LENGTH - LEAD);
    const variety = new Set(near.map(({ term }) => term)).size;
    if (variety > best.variety) best = { start, variety };
  }
  const from = best.start > LEAD ? text.lastIndexOf(" ", best.start - LEAD) + 1 : 0;
  const space = text.indexOf(" ", Math.max(from + LENGTH, best.start));
  const opening = from > 0 ? "…" : "";
  if (space < 0) return opening + text.slice(from);
  return opening + text.slice(from, space).replace(/[,.:;]?$/, "…");
}
