// Reads the index that MkDocs makes.
import { siteUrl } from "../../shared/dom.js";

/** @typedef {{location: string, title: string, text: string}} Entry */

/** MkDocs leaves entities in titles. @param {string} html */
const textOf = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";

/** MkDocs puts a space wherever there was a tag. @param {string} text */
const closeUp = (text) => text.replace(/ ([,.:;)])(?=\s|$)/g, "$1");

/** @returns {Promise<import("./search.js").Section[]>} */
export async function fetchSections() {
  const response = await fetch(siteUrl("search/search_index.json"));
  /** @type {{docs: Entry[]}} */
  const { docs } = await response.json();
  const titles = new Map(docs.map(({ location, title }) => [location, textOf(title)]));
  // A page stands once whole, and once for each of its sections.
  return docs
    .filter(({ location }) => location.includes("#"))
    .map(({ location, text }) => ({
      location,
      page: titles.get(location.split("#")[0]) ?? "",
      title: titles.get(location) ?? "",
      text: closeUp(text),
    }));
}
