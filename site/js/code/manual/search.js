// Finds the sections that answer a query.
import MiniSearch from "minisearch";
import { formsOf, plain, spellingsOf, swapsOf, wordsIn } from "./words.js";

/** @typedef {{location: string, page: string, title: string, text: string}} Section */
/** @typedef {Section & {terms: string[]}} Hit The terms are the forms of words that matched. */
/** @typedef {{hits: Hit[], match: "exact" | "near" | "some"}} Results */
/** @typedef {string | import("minisearch").QueryCombination} Query */

/** Words that make a question of a query, and say nothing of its subject. */
const FILLERS = new Set(
  wordsIn("a an and are can do does for how i in is it my of on s the to what where why with"),
);
/** The pages for contributors. Most readers do not want them, so their sections come last. */
const FOR_CONTRIBUTORS = /^manual\/(architecture|benchmarks)\//;
/** The fewest letters in which one slip is forgiven, and two. */
const ONE_SLIP = 4;
const TWO_SLIPS = 8;

export class Search {
  /** @param {Section[]} sections */
  constructor(sections) {
    this.sections = sections;
    this.index = new MiniSearch({
      fields: ["title", "page", "text"],
      tokenize: wordsIn,
      processTerm: formsOf,
      // The queries below are made of finished terms.
      searchOptions: { boost: { title: 4 }, processTerm: (term) => term },
    });
    this.index.addAll(sections.map((section, id) => ({ ...section, id })));
  }

  /** The sections with every word, or else those with some, best first. @param {string} text @returns {Results} */
  find(text) {
    const readings = subjectOf(text).map((word) => this.read(word));
    const queries = readings.map(({ query }) => query);
    const hits = this.hits({ queries, combineWith: "AND" });
    if (!hits.length) return { hits: this.hits({ queries, combineWith: "OR" }), match: "some" };
    return { hits, match: readings.some(({ isGuess }) => isGuess) ? "near" : "exact" };
  }

  /** A word is taken for a slip only if the site does not have it. @param {string} word */
  read(word) {
    const beginning = { queries: spellingsOf(word), prefix: word.length > 1 };
    const asTyped = anyOf([...formsOf(word), beginning]);
    const guess = this.has(asTyped) ? undefined : guessesAt(word).find((it) => this.has(it));
    return { query: guess ?? asTyped, isGuess: Boolean(guess) };
  }

  /** @param {Query} query */
  has(query) {
    return this.index.search(query).length > 0;
  }

  /** @param {Query} query @returns {Hit[]} */
  hits(query) {
    const hits = this.index.search(query).map(({ id, terms }) => ({ ...this.sections[id], terms }));
    const rank = (/** @type {Hit} */ hit) => Number(FOR_CONTRIBUTORS.test(hit.location));
    return hits.sort((a, b) => rank(a) - rank(b));
  }
}

/** @param {Query[]} queries @returns {Query} */
const anyOf = (queries) => ({ queries, combineWith: "OR" });

/** @param {string} text */
function subjectOf(text) {
  const words = [...new Set(wordsIn(text).map(plain))];
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length ? telling : words;
}

/** What a mistyped word may have meant, likeliest first. @param {string} word @returns {Query[]} */
function guessesAt(word) {
  if (word.length < ONE_SLIP || /\d/.test(word)) return [];
  /** @param {number} fuzzy */
  const within = (fuzzy) => ({ queries: [word], fuzzy });
  const guesses = [anyOf(swapsOf(word)), within(1)];
  return word.length < TWO_SLIPS ? guesses : [...guesses, within(2)];
}
