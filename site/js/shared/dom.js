// Small helpers for finding, creating and scrolling to elements, which all pages use.

/**
 * Return the first element that matches a selector, or throw if there is none.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_kind] Tells the type checker what it is.
 * @returns {T}
 */
export function $(selector, _kind) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/**
 * Return all the elements that match a selector.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export const $$ = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Create an element. String children become text, never HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Create a button that does not submit its form.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const makeButton = (label, onclick, properties) =>
  make("button", { type: "button", onclick, ...properties }, label);

/**
 * Set an element's text if it differs. Setting the same text would make a screen reader repeat it,
 * and an open menu flicker.
 * @param {Element} element
 * @param {string} text
 */
export function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Create a table row whose first cell is its heading.
 * @param {(Node | string)[]} cells
 */
export const tableRow = ([heading, ...cells]) =>
  make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((c) => make("td", {}, c)));

/**
 * Return the full URL of a path in the site. This relies on every script being in assets/.
 * @param {string} path
 */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Return the result of a Python call that the build embedded in the page's HTML.
 * @template {Py.Name} N
 * @param {N} name
 * @returns {Py.Reply<N>}
 */
export const embeddedResult = (name) => JSON.parse($(`[data-first="${name}"]`).textContent ?? "");

/** Return whether the address differs from the default settings. See before-paint.js. */
export const isAddressCustom = () => document.documentElement.hasAttribute("data-other");

/**
 * Tell the style sheet whether the page's results (the elements of class `answer`) are for the
 * current settings: "fresh" if they are, "stale" if new ones are on the way, or "none" if there are
 * none to show. While they are stale and Python is loading, the notes of class `waits` say so.
 * @param {"fresh" | "stale" | "none"} state
 */
export function markResults(state) {
  document.documentElement.dataset.answer = state;
  if (state === "fresh") document.documentElement.removeAttribute("data-other");
}

const TAKES_KEYS =
  "input:not([type=checkbox], [type=radio], [type=file]), select, textarea, [contenteditable]";

/**
 * Return whether a key was pressed in a text field or menu, and so is not a shortcut.
 * @param {Event} event
 */
export const isTyping = ({ target }) => target instanceof Element && target.matches(TAKES_KEYS);

/** Return whether a dialog covers the page. */
export const isBehindDialog = () => document.querySelector("dialog[open]") !== null;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Return a pointer's position in the coordinates of the SVG inside an element.
 * @param {MouseEvent} event
 * @param {Element} holder
 * @returns {[number, number]}
 */
export function svgPoint({ clientX, clientY }, holder) {
  const matrix = holder.querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return [x, y];
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * If a key is an arrow, prevent its default action and return its direction as [right, down].
 * @param {KeyboardEvent} event
 */
export function arrowOf(event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return ARROWS[event.key];
}

/**
 * Return whether at least half of an element is on screen, or it fills half the screen.
 * @param {Element} element
 */
export function isMostlyVisible(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
}

/**
 * Return whether no part of an element is above or below the window.
 * @param {Element} element
 */
export function isFullyVisible(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/**
 * Scroll just far enough to show an element.
 * @param {Element} element
 */
export function reveal(element) {
  const behavior = prefersReducedMotion() ? "auto" : "smooth";
  element.scrollIntoView({ block: "nearest", behavior });
}
