// Reads and writes the page's address (URL), so that a link or a reload brings back what is on
// screen. Settings go in the query. Long values, such as a maze or some code, go in the fragment.
//
// A burst of changes from one control makes a single history entry. So one press of Back undoes a
// whole drag of a slider, or all that was typed in a field.
//
// An address is `own` if this tab wrote it for the visitor's own work. For example, an editor keeps
// its code in the fragment. On a reload it ignores an `own` fragment, and opens the saved document,
// which may be newer. The same fragment in a link from a friend is not `own`, so it is opened.
import "./anchor-links.js";
import { currentEntry, setEntry } from "./history.js";

/** A pause this long ends a burst of changes, unless the visitor is still in the same input. */
const BURST_END_MS = 1500;

/** The control that last changed the address, and when. */
let burst = { cause: /** @type {unknown} */ (null), at: -Infinity };

export const currentAddress = () => new URL(currentEntry().url);

export const isOwnWorkAddress = () => currentEntry().own;

/** Return the address's query parameters. */
export const query = () => currentAddress().searchParams;

const fragmentParameters = () => new URLSearchParams(currentAddress().hash.slice(1));

/**
 * Return a parameter from the address's fragment, or null.
 * @param {string} name
 */
export const fragment = (name) => fragmentParameters().get(name);

/**
 * Write a new address into the browser's address bar.
 * @param {string} address A query, a fragment or both.
 * @param {unknown} [cause] The control that made the change. Without one, the history entry is
 *   replaced.
 * @param {boolean} [own] The value for `isOwnWorkAddress`.
 */
export function showAddress(address, cause, own = false) {
  const url = new URL(location.pathname + address, location.href).href;
  setEntry({ url, own, isNew: Boolean(cause) && !continuesBurst(cause) });
  if (cause) burst = { cause, at: performance.now() };
}

/** @param {unknown} cause */
function continuesBurst(cause) {
  const isTyping = cause instanceof HTMLInputElement && cause === document.activeElement;
  return cause === burst.cause && (isTyping || performance.now() - burst.at < BURST_END_MS);
}

/**
 * Replace the query, and keep the fragment.
 * @param {string} text
 */
export const showQuery = (text) =>
  showAddress(text + currentAddress().hash, null, isOwnWorkAddress());

/**
 * Set one parameter of the fragment. An empty value removes it.
 * @param {string} name
 * @param {string} value
 */
export function showInFragment(name, value, own = isOwnWorkAddress()) {
  const parameters = fragmentParameters();
  if (value) parameters.set(name, value);
  else parameters.delete(name);
  showAddress(currentAddress().search + (String(parameters) && `#${parameters}`), null, own);
}

/**
 * Call a function after Back, Forward or a pasted link changes the address.
 * @param {() => void} listener
 */
export const onAddress = (listener) => addEventListener("popstate", () => listener());

// A burst also ends when the visitor goes through the history, or leaves the control.
addEventListener("popstate", () => (burst.cause = null));
addEventListener("focusout", ({ target }) => {
  if (target === burst.cause) burst.cause = null;
});
