// Full-text search of the manual, built on MiniSearch. It accepts British and American spellings,
// other forms of a word, the beginning of a word, and small typing mistakes.
//
// For example, "colour mazse" becomes two queries, and a section must match both. The first is any
// of the word's spellings and stems (`formsOf`), or any word that begins with it. The second
// matches nothing as typed, so `guessesAt` tries swapped letters ("mazes") and then MiniSearch's
// fuzzy search.
import MiniSearch from "minisearch";
import { formsOf, normalized, spellingsOf, swapsOf, SYNONYMS, wordsIn } from "./words.js";

/** @import { QueryCombination } from "minisearch" */

/** @typedef {{location: string, page: string, title: string, text: string}} Section */
/** @typedef {Section & {terms: string[]}} Hit The terms are the forms of words that matched. */
/** @typedef {{hits: Hit[], match: "exact" | "near" | "some"}} Results */
/** @typedef {string | QueryCombination} Query */

/** Common words that are ignored in a query. */
const STOP_WORDS = new Set(
  wordsIn("a an and are can do does for how i in is it my of on s the to what where why with"),
);
/** The pages for contributors. Most readers do not want them, so their sections come last. */
const FOR_CONTRIBUTORS = /^manual\/(architecture|benchmarks)\//;
/** A word that only begins with the query counts for little, or "hinted" would outrank "hint". */
const WEIGHTS = { prefix: 0.01, fuzzy: 1 };
/** The shortest words in which one typing mistake is allowed, and two. */
const ONE_TYPO = 4;
const TWO_TYPOS = 8;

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
    /** Resolves when all is indexed. That is done in small parts, so that typing stays quick. */
    this.ready = this.index.addAllAsync(sections.map((section, id) => ({ ...section, id })));
  }

  /**
   * Return the sections that have every word, or else those that have some, best first.
   * @param {string} text
   * @returns {Results}
   */
  find(text) {
    const wordQueries = keywordsIn(text).map((word) => this.queryFor(word));
    const queries = wordQueries.map(({ query }) => query);
    const hits = this.hits({ queries, combineWith: "AND" });
    if (!hits.length) return { hits: this.hits({ queries, combineWith: "OR" }), match: "some" };
    return { hits, match: wordQueries.some(({ isGuess }) => isGuess) ? "near" : "exact" };
  }

  /**
   * Return the query for one word. It is treated as a typing mistake only if nothing matches it.
   * @param {string} word
   */
  queryFor(word) {
    const beginning = { queries: spellingsOf(word), prefix: word.length > 1, weights: WEIGHTS };
    const forms = formsOf(word);
    // "Create" and "write" are also indexed as "make" (`SYNONYMS.term`), so that "create a bot"
    // finds "Writing a bot". Such a word is looked up as "make" alone. Its own form is rarer, so it
    // would score higher, and bury the sections that use a synonym.
    const asTyped = forms.includes(SYNONYMS.term) ? SYNONYMS.term : anyOf([...forms, beginning]);
    const guess = this.has(asTyped) ? undefined : guessesAt(word).find((it) => this.has(it));
    return { query: guess ?? asTyped, isGuess: Boolean(guess) };
  }

  /** @param {Query} query */
  has(query) {
    return this.index.search(query).length > 0;
  }

  /**
   * @param {Query} query
   * @returns {Hit[]}
   */
  hits(query) {
    const hits = this.index.search(query).map(({ id, terms }) => ({ ...this.sections[id], terms }));
    const rank = (/** @type {Hit} */ hit) => Number(FOR_CONTRIBUTORS.test(hit.location));
    return hits.sort((a, b) => rank(a) - rank(b));
  }
}

/**
 * @param {Query[]} queries
 * @returns {Query}
 */
const anyOf = (queries) => ({ queries, combineWith: "OR" });

/**
 * Return a query's words without the stop words, unless it has no others.
 * @param {string} text
 */
function keywordsIn(text) {
  const words = [...new Set(wordsIn(text).map(normalized))];
  const keywords = words.filter((word) => !STOP_WORDS.has(word));
  return keywords.length ? keywords : words;
}

/**
 * Return queries for what a mistyped word may have meant, likeliest first.
 * @param {string} word
 * @returns {Query[]}
 */
function guessesAt(word) {
  if (word.length < ONE_TYPO || /\d/.test(word)) return [];
  /** @param {number} fuzzy */
  const within = (fuzzy) => ({ queries: [word], fuzzy });
  const guesses = [anyOf(swapsOf(word)), within(1)];
  return word.length < TWO_TYPOS ? guesses : [...guesses, within(2)];
}
