// Renders the results of a search in the manual.
import { make, siteUrl } from "../../shared/dom.js";
import { excerptOf, piecesOf } from "./excerpt.js";
import { pluralize } from "../../shared/models/words.js";

/** @import { Hit, Results } from "./search.js" */

/**
 * Return a sentence that says how many sections were found, and how closely they match.
 * @param {Results} results
 */
export function summaryOf({ hits, match }) {
  if (!hits.length) return "Nothing found. Try another word, or choose a page from the list.";
  const count = pluralize(hits.length, "section");
  return {
    exact: `${count} found.`,
    near: `${count} found with a similar spelling.`,
    some: `${count} found with only some of these words.`,
  }[match];
}

/**
 * Create the list item for one result: its title, its page and an excerpt, with matches
 * highlighted.
 * @param {Hit} hit
 */
export function itemOf({ location, page, title, text, terms }) {
  /** @param {string} words */
  const marked = (words) =>
    piecesOf(words, terms).map((it) => (it.isMatch ? make("mark", {}, it.text) : it.text));
  const breadcrumbs = location.startsWith("manual/") ? ["Manual"] : [];
  if (page !== title && !breadcrumbs.includes(page)) breadcrumbs.push(page);
  const link = make("a", { href: siteUrl(location) }, ...marked(title));
  const where = make("span", { className: "small" }, ...marked(breadcrumbs.join(" › ")));
  const excerpt = make("p", {}, ...marked(excerptOf(text, terms)));
  return make("li", {}, link, " ", where, excerpt);
}
