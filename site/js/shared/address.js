// Reads and writes the page's address (URL), so that a link or a reload brings back what is on
// screen.
// Settings go in the query. Long values, such as a maze or some code, go in the fragment.
//
// Quick changes from one control make a single history entry, and writes are rate-limited. An entry
// is marked `own` if this tab wrote it for the visitor's own work, rather than opening someone's
// link.
//
// For example, dragging a slider calls `showAddress` many times with the slider as its `cause`. The
// first call adds a history entry. Later ones only replace `pending`, which a timer writes over
// that entry (`flush`). So one press of Back undoes the whole drag.
import * as v from "valibot";
import { $, $$ } from "./dom.js";
import { store } from "./store.js";

/** A pause this long ends a burst of changes, so the next change gets a new history entry. */
const BURST_END_MS = 1500;
/** The least time between writes. Safari 16 allows only 100 in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

/** The control that last changed the address, and when. */
let last = { cause: /** @type {unknown} */ (null), at: -Infinity };
/**
 * The change that has not been written yet.
 * @type {{url: string, isNewEntry: boolean, own: boolean} | null}
 */
let pending = null;
let timer = 0;

/** Return the address's query parameters. */
export const query = () => currentAddress().searchParams;

/**
 * Return a parameter from the address's fragment, or null.
 * @param {string} name
 */
export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** Return whether this tab wrote the address for the visitor's own work. */
export const isOwnAddress = () => pending?.own ?? history.state?.own === true;

/**
 * Change the address.
 * @param {string} address A query, a fragment or both.
 * @param {unknown} [cause] The control that made the change. Without one, the history entry is
 *   replaced.
 * @param {boolean} [own] The value for `isOwnAddress`.
 */
export function showAddress(address, cause, own = false) {
  const url = new URL(location.pathname + address, location.href).href;
  // A "burst" is a series of changes from one control: either in quick succession, or made in an
  // input that still has the focus. Only its first change adds a history entry.
  const typing = cause instanceof HTMLInputElement && cause === document.activeElement;
  const sameBurst = cause === last.cause && (typing || performance.now() - last.at < BURST_END_MS);
  if (cause) last = { cause, at: performance.now() };
  const isNewEntry = Boolean(cause) && !sameBurst;
  // Finish the previous entry first, so that Back returns to its final state.
  if (isNewEntry) flush();
  pending = { url, isNewEntry: isNewEntry || Boolean(pending?.isNewEntry), own };
  // A running timer means that there was a recent write. The timer will then write this change.
  if (isNewEntry || !timer) flush();
}

/** Return the address, including any change that has not been written yet. */
export const currentAddress = () => new URL(pending?.url ?? location.href);

/**
 * Replace the query, and keep the fragment.
 * @param {string} text
 */
export const showQuery = (text) => showAddress(text + currentAddress().hash, null, isOwnAddress());

/**
 * Set one parameter of the fragment. An empty value removes it.
 * @param {string} name
 * @param {string} value
 */
export function showInFragment(name, value, own = isOwnAddress()) {
  const parts = new URLSearchParams(currentAddress().hash.slice(1));
  if (value) parts.set(name, value);
  else parts.delete(name);
  showAddress(currentAddress().search + (String(parts) && `#${parts}`), null, own);
}

/** Write the pending change to the browser's history. */
function flush() {
  clearTimeout(timer);
  // After a write, check again shortly. The timer stops once it finds nothing to write.
  timer = pending ? window.setTimeout(flush, WRITE_INTERVAL_MS) : 0;
  if (!pending) return;
  const { url, isNewEntry, own } = pending;
  try {
    if (isNewEntry && url !== location.href) history.pushState({ own }, "", url);
    else if (url !== location.href || own !== Boolean(history.state?.own))
      history.replaceState({ own }, "", url);
    pending = null;
  } catch {
    // The browser's rate limit was reached. The timer tries again.
  }
}

/** Save a pending change as the page unloads, because a reload would use the old address. */
function savePending() {
  if (pending) store.setInTab("address", { ...pending, before: location.href });
  flush();
}

/** After a reload, apply the change that `savePending` saved. */
function restorePending() {
  const Saved = v.object({ before: v.literal(location.href), url: v.string(), own: v.boolean() });
  const saved = store.getInTab("address", Saved);
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (saved && visit?.type === "reload") history.replaceState({ own: saved.own }, "", saved.url);
  store.setInTab("address", {});
}

/**
 * Call a function after Back, Forward or a pasted link changes the address.
 * @param {() => void} listener
 */
export function onAddress(listener) {
  addEventListener("popstate", () => {
    pending = last.cause = null;
    listener();
  });
}

addEventListener("focusout", ({ target }) => {
  if (target === last.cause) last.cause = null;
});
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, savePending);
restorePending();
// Follow links within the page by hand, since the browser would overwrite the fragment.
for (const link of $$('a[href^="#"]')) {
  link.onclick = (event) => {
    event.preventDefault();
    const target = $(link.getAttribute("href") ?? "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
}
