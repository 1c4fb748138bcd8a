// The address describes what is on screen. A burst of changes makes one step of history.
import { $, $$ } from "./dom.js";

/** Milliseconds of quiet that end a burst. */
const PAUSE = 1500;
/** Safari throws if a page rewrites its address more than ten times a second. */
const GAP = 120;

let last = { cause: /** @type {unknown} */ (null), at: -Infinity };
/** @type {string | null} */
let waiting = null;
let timer = 0;

export const query = () => new URLSearchParams(location.search);

/** Long things travel in the fragment. @param {string} name */
export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

/**
 * @param {string} address A query or a fragment.
 * @param {unknown} [cause] What made the change. Without one, history gets no new step.
 */
export function showAddress(address, cause) {
  const url = new URL(location.pathname + address, location.href).href;
  const typing = cause instanceof HTMLInputElement && cause === document.activeElement;
  const sameBurst = cause === last.cause && (typing || performance.now() - last.at < PAUSE);
  if (cause) last = { cause, at: performance.now() };
  if (cause && !sameBurst) {
    flush();
    if (url !== location.href) history.pushState(null, "", url);
  } else {
    waiting = url;
    if (!timer) flush();
  }
}

const current = () => new URL(waiting ?? location.href);

/** Change the query alone. @param {string} text */
export const showQuery = (text) => showAddress(text + current().hash);

/** Change the fragment alone. @param {string} text */
export const showFragment = (text) => showAddress(current().search + text);

function flush() {
  clearTimeout(timer);
  timer = waiting ? window.setTimeout(flush, GAP) : 0;
  if (waiting) history.replaceState(null, "", waiting);
  waiting = null;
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
addEventListener("beforeunload", flush);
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
