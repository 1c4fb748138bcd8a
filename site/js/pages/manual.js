// Search, over the index that MkDocs makes.
import lunr from "lunr";
import { $, make, siteUrl } from "../shared/dom.js";
import "./plain.js";

/** @typedef {{location: string, title: string, text: string}} Section */

const MOST_RESULTS = 8;
const box = $("#search", HTMLInputElement);
/** @type {ReturnType<typeof load> | undefined} */
let loading;

async function load() {
  /** @type {{docs: Section[]}} */
  const { docs } = await (await fetch(siteUrl("search/search_index.json"))).json();
  // A page stands once whole, and once for each of its sections.
  const sections = docs.filter(({ location }) => location.includes("#"));
  const index = lunr(function () {
    this.field("title", { boost: 5 });
    this.field("text");
    sections.forEach((section, id) => this.add({ ...section, id }));
  });
  return { docs, sections, index };
}

async function search() {
  const { docs, sections, index } = await (loading ??= load());
  const words = box.value.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  const hits = index.query((query) => {
    query.term(words, { boost: 10 });
    query.term(words, { wildcard: lunr.Query.wildcard.TRAILING, usePipeline: false });
  });
  const found = words.length
    ? hits.slice(0, MOST_RESULTS).map(({ ref }) => sections[Number(ref)])
    : [];
  const items = found.map(({ location, title }) => {
    const page = docs.find((it) => it.location === location.split("#")[0])?.title ?? "";
    const link = make("a", { href: siteUrl(location) }, title);
    return make(
      "li",
      {},
      link,
      make("span", { className: "small" }, page === title ? "" : ` ${page}`),
    );
  });
  $("#found").replaceChildren(...items);
  $("#count").textContent = words.length ? `${found.length || "Nothing"} found.` : "";
}

box.oninput = () =>
  search().catch(() => {
    loading = undefined;
    $("#count").textContent = "Search could not be loaded. Check your connection.";
  });
