// The script of the manual's pages, which runs the search box. While there is a query, the results
// replace the page's text, and the query is kept in the address.
import { itemOf, summaryOf } from "./results.js";
import { Search } from "./search.js";
import { fetchSections } from "./sections.js";
import { onAddress, query, showQuery } from "../../shared/address.js";
import { $, $$, siteUrl } from "../../shared/dom.js";
import "../../shared/plain-page.js";

/** @import { Hit } from "./search.js" */

const box = $("#search", HTMLInputElement);
/** @type {Promise<Search | undefined> | undefined} */
let loading;
/** Counts the changes to the box, so that a search can tell that it is out of date. */
let requestCount = 0;

/** Download the manual's text, and index it. */
async function load() {
  const search = new Search(await fetchSections());
  await search.ready;
  return search;
}

/** Search for what is in the box, show the results, and return them. */
async function showResults() {
  const request = ++requestCount;
  const text = box.value.trim();
  $(".manual").classList.toggle("searching", text !== "");
  if (!text) return show("");
  if (!loading) show("Searching…");
  loading ??= load().catch(() => (loading = undefined)); // After a failure, we will try again.
  const search = await loading;
  // A search can take a slow phone 0.3 s, so wait for a short pause in the typing.
  await new Promise((paused) => setTimeout(paused, 200));
  if (request !== requestCount) return [];
  if (!search) return show("Search could not be loaded. Check your connection, and press Enter.");
  const results = search.find(text);
  return show(summaryOf(results), results.hits);
}

/**
 * Show a summary and a list of hits, and return the hits.
 * @param {string} summary
 * @param {Hit[]} [hits]
 */
function show(summary, hits = []) {
  $("#count").textContent = summary;
  $("#found").replaceChildren(...hits.map(itemOf));
  return hits;
}

function readAddress() {
  box.value = (query().get("q") ?? "").slice(0, box.maxLength);
  showResults();
}

function edited() {
  showQuery(box.value.trim() ? `?${new URLSearchParams({ q: box.value })}` : "");
  showResults();
}

function leaveSearch() {
  box.value = "";
  edited();
  box.focus();
}

/**
 * Up and Down go through the box and the results, and Escape ends the search.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.isComposing) return;
  if (event.key === "Escape") leaveSearch();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [box, ...$$("#found a")];
  const next = stops[stops.findIndex((it) => it === event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

box.oninput = edited;
/** @param {KeyboardEvent} event */
box.onkeydown = async (event) => {
  onKey(event);
  if (event.key !== "Enter" || event.isComposing) return;
  const [best] = await showResults();
  if (best) location.assign(siteUrl(best.location));
};
$("#found").onkeydown = onKey;
$("#leave-search").onclick = leaveSearch;
onAddress(readAddress);
// Safari empties the box of a page that Back restores.
addEventListener("pageshow", ({ persisted }) => persisted && readAddress());
// Something may have been typed before this script came.
if (box.value) edited();
else readAddress();
