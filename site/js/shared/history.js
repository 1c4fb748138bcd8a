// Writes the browser's history for address.js, without exceeding the browser's rate limit.
//
// A new entry is written at once. A replacement that comes soon after another write is held in
// `pending`, where later ones overwrite it, until a timer writes it.
//
// Each entry has a URL and a flag, `own`, which is kept in `history.state`. It is true if this tab
// wrote the URL for the visitor's own work, and false if, for example, it is a link from a friend.
import * as v from "valibot";
import { store } from "./store.js";

/** The least time between replacements. Safari 16 allows only 100 writes in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

/**
 * The change that has yet to be written. `isNew` says whether it adds an entry or replaces one.
 * @type {{url: string, own: boolean, isNew: boolean} | null}
 */
let pending = null;
/** The timer that runs from each write until the next one is allowed. Otherwise it is 0. */
let cooldown = 0;

/** Return the entry that the browser has now. */
const writtenEntry = () => ({ url: location.href, own: history.state?.own === true });

/** Return the current entry, as it will be once any pending change is written. */
export const currentEntry = () => pending ?? writtenEntry();

/**
 * Add an entry to the history if `isNew`, or else replace the current one.
 * @param {{url: string, own: boolean, isNew: boolean}} entry
 */
export function setEntry({ url, own, isNew }) {
  if (isNew) flush(); // So that Back returns to the previous entry's final state.
  // If a new entry could not be written yet, its replacement is still new.
  pending = { url, own, isNew: isNew || Boolean(pending?.isNew) };
  if (isNew || !cooldown) flush();
}

/** Write any pending change now, and start a cooldown that ends with another flush. */
function flush() {
  clearTimeout(cooldown);
  cooldown = pending ? window.setTimeout(flush, WRITE_INTERVAL_MS) : 0;
  if (!pending) return;
  const { url, own, isNew } = pending;
  const written = writtenEntry();
  try {
    if (isNew && url !== written.url) history.pushState({ own }, "", url);
    else if (url !== written.url || own !== written.own) history.replaceState({ own }, "", url);
    pending = null;
  } catch {
    // The rate limit was reached after all. The change stays pending until the next flush.
  }
}

/** A reload has already chosen its URL by now, so leave any pending change in session storage. */
function saveBeforeUnload() {
  if (pending) store.setInTab("address", { ...pending, before: location.href });
  flush();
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
