/**
 * The one element that a selector names.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {new () => T} [_kind] Tells the type checker what it is.
 * @returns {T}
 */
export function $(selector, _kind) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export const $$ = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Write text only if it is new. Else a screen reader would say it again, and an open menu would flicker.
 * @param {Element} element @param {string} text
 */
export function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A table row whose first cell is its heading. @param {(Node | string)[]} cells */
export const tableRow = ([heading, ...cells]) =>
  make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((c) => make("td", {}, c)));

/** The address of a file of the site. Every script lies in assets/. @param {string} path */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * What Python answered to the page's default question, when the site was built.
 * @template {Py.Name} N @param {N} name @returns {Py.Reply<N>}
 */
export const firstAnswer = (name) => JSON.parse($(`[data-first="${name}"]`).textContent ?? "");

/** Whether the address asks something else. */
export const isAddressCustom = () => document.documentElement.hasAttribute("data-other");

/**
 * Say whether what is marked `.answer` belongs to the question now on screen.
 * While the answer is stale and Python has not started, the notes marked `.waits` say so.
 * @param {"fresh" | "stale" | "none"} state
 */
export function setAnswerState(state) {
  document.documentElement.dataset.answer = state;
  if (state === "fresh") document.documentElement.removeAttribute("data-other");
}

/** Whether keys belong to the element that has them. @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches(
    "input:not([type=checkbox], [type=radio], [type=file]), select, textarea, [contenteditable]",
  );

export const isBehindDialog = () => document.querySelector("dialog[open]") !== null;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where a pointer is, in an SVG's own units. @param {MouseEvent} event @param {Element} holder @returns {[number, number]} */
export function svgPoint({ clientX, clientY }, holder) {
  const matrix = holder.querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return [x, y];
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Claim an arrow key, and say how far it points right and down. @param {KeyboardEvent} event */
export function arrowOf(event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return ARROWS[event.key];
}

/** Whether enough of something is on screen to act on it. @param {Element} element */
export function isMostlyVisible(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
}

/** Whether no part of something is above or below the window. @param {Element} element */
export function isFullyVisible(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** Scroll no further than is needed to show something. @param {Element} element */
export const reveal = (element) =>
  element.scrollIntoView({
    block: "nearest",
    behavior: prefersReducedMotion() ? "auto" : "smooth",
  });
