// The address describes what is on screen. A burst of changes makes one step of history.
import * as v from "valibot";
import { $, $$ } from "./dom.js";
import { store } from "./store.js";

/** Milliseconds of quiet that end a burst. */
const PAUSE = 1500;
/** Milliseconds between rewritings of the address. Safari 16 allows only 100 in 30 seconds. */
const GAP = 350;

let last = { cause: /** @type {unknown} */ (null), at: -Infinity };
/** What has still to be written. @type {{url: string, isStep: boolean, own: boolean} | null} */
let waiting = null;
let timer = 0;

export const query = () => currentAddress().searchParams;

/** Long things travel in the fragment. @param {string} name */
export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** Whether this tab wrote the address for work of its own, as against being sent there. */
export const isOwnAddress = () => waiting?.own ?? history.state?.own === true;

/**
 * @param {string} address A query or a fragment.
 * @param {unknown} [cause] What made the change. Without one, history gets no new step.
 */
export function showAddress(address, cause, own = false) {
  const url = new URL(location.pathname + address, location.href).href;
  const typing = cause instanceof HTMLInputElement && cause === document.activeElement;
  const sameBurst = cause === last.cause && (typing || performance.now() - last.at < PAUSE);
  if (cause) last = { cause, at: performance.now() };
  const isStep = Boolean(cause) && !sameBurst;
  if (isStep) flush();
  waiting = { url, isStep: isStep || Boolean(waiting?.isStep), own };
  if (isStep || !timer) flush();
}

/** The address as it is, or is about to be. */
export const currentAddress = () => new URL(waiting?.url ?? location.href);

/** Change the query alone. @param {string} text */
export const showQuery = (text) => showAddress(text + currentAddress().hash, null, isOwnAddress());

/** Change the fragment alone. @param {string} text @param {boolean} own */
const showFragment = (text, own) => showAddress(currentAddress().search + text, null, own);

/** Change one part of the fragment, or with no value take it out. @param {string} name @param {string} value */
export function showInFragment(name, value, own = isOwnAddress()) {
  const parts = new URLSearchParams(currentAddress().hash.slice(1));
  if (value) parts.set(name, value);
  else parts.delete(name);
  showFragment(String(parts) && `#${parts}`, own);
}

function flush() {
  clearTimeout(timer);
  timer = waiting ? window.setTimeout(flush, GAP) : 0;
  if (!waiting) return;
  const { url, isStep, own } = waiting;
  try {
    if (isStep && url !== location.href) history.pushState({ own }, "", url);
    else if (url !== location.href || own !== Boolean(history.state?.own))
      history.replaceState({ own }, "", url);
    waiting = null;
  } catch {
    // The browser has had too many for now. The timer tries again.
  }
}

/** A reload has already chosen its address, so a change that is still waiting is noted for it. */
function leave() {
  if (waiting) store.setInTab("address", { ...waiting, before: location.href });
  flush();
}

function catchUp() {
  const Late = v.object({ before: v.literal(location.href), url: v.string(), own: v.boolean() });
  const late = store.getInTab("address", Late);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (late && arrival?.type === "reload") history.replaceState({ own: late.own }, "", late.url);
  store.setInTab("address", {});
}

/** Hear of Back, Forward and a link pasted over this one. @param {() => void} listener */
export function onAddress(listener) {
  addEventListener("popstate", () => {
    waiting = last.cause = null;
    listener();
  });
}

addEventListener("focusout", ({ target }) => {
  if (target === last.cause) last.cause = null;
});
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, leave);
catchUp();
// A link within the page must not displace a maze or code from the fragment.
for (const link of $$('a[href^="#"]')) {
  link.onclick = (event) => {
    event.preventDefault();
    const target = $(link.getAttribute("href") ?? "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
}
