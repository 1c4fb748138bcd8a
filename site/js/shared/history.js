// Writes the browser's history for address.js, without exceeding the browser's rate limit.
//
// A new entry is written at once. A replacement that comes soon after another write is held in
// `pending`, where later ones overwrite it, until a timer writes it. Each entry has a URL and a flag,
// `own`, which is kept in `history.state`.
import * as v from "valibot";
import { store } from "./store.js";

/** The least time between replacements. Safari 16 allows only 100 writes in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

/** @type {{url: string, own: boolean, isNew: boolean} | null} */
let pending = null;
/** Runs from each write until the next one is allowed. Otherwise it is 0. */
let timer = 0;

/** Return the current entry, as it will be once any pending change is written. */
export const currentEntry = () =>
  pending ?? { url: location.href, own: history.state?.own === true };

/**
 * @param {string} url
 * @param {boolean} own
 */
export function pushEntry(url, own) {
  writePending(); // So that Back returns to the previous entry's final state.
  pending = { url, own, isNew: true };
  writePending();
}

/**
 * @param {string} url
 * @param {boolean} own
 */
export function replaceEntry(url, own) {
  // If a new entry could not be written yet, this takes its place and is still new.
  pending = { url, own, isNew: pending?.isNew ?? false };
  if (!timer) writePending();
}

function writePending() {
  clearTimeout(timer);
  timer = pending ? window.setTimeout(writePending, WRITE_INTERVAL_MS) : 0;
  if (!pending) return;
  const { url, own, isNew } = pending;
  try {
    if (isNew && url !== location.href) history.pushState({ own }, "", url);
    else if (url !== location.href || own !== Boolean(history.state?.own))
      history.replaceState({ own }, "", url);
    pending = null;
  } catch {
    // The rate limit was reached after all. The timer tries again.
  }
}

/** A reload has already chosen its URL by now, so leave any pending change in session storage. */
function saveBeforeUnload() {
  if (pending) store.setInTab("address", { ...pending, before: location.href });
  writePending();
}

/** After a reload, apply the change that `saveBeforeUnload` left. */
function restoreAfterReload() {
  const Saved = v.object({ before: v.literal(location.href), url: v.string(), own: v.boolean() });
  const saved = store.getInTab("address", Saved);
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  if (saved && isReload) history.replaceState({ own: saved.own }, "", saved.url);
  store.setInTab("address", {});
}

// After Back or Forward, a pending change belongs to the entry that was left.
addEventListener("popstate", () => (pending = null));
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, saveBeforeUnload);
restoreAfterReload();
