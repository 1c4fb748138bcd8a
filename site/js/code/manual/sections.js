// Downloads the search index that MkDocs builds, and turns it into a list of the manual's sections.
import { siteUrl } from "../../shared/dom.js";

/** @import { Section } from "./search.js" */

/** @typedef {{location: string, title: string, text: string}} Entry */

/**
 * Decode the HTML entities that MkDocs leaves in titles.
 * @param {string} html
 */
const textOf = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";

/**
 * Remove spaces before punctuation. MkDocs puts one wherever there was a tag.
 * @param {string} text
 */
const fixSpacing = (text) => text.replace(/ ([,.:;)])(?=\s|$)/g, "$1");

/** @returns {Promise<Section[]>} */
export async function fetchSections() {
  const response = await fetch(siteUrl("search/search_index.json"));
  /** @type {{docs: Entry[]}} */
  const { docs } = await response.json();
  const titles = new Map(docs.map(({ location, title }) => [location, textOf(title)]));
  // The index has an entry for each whole page, as well as for each section.
  return docs
    .filter(({ location }) => location.includes("#"))
    .map(({ location, text }) => ({
      location,
      page: titles.get(location.split("#")[0]) ?? "",
      title: titles.get(location) ?? "",
      text: fixSpacing(text),
    }));
}
