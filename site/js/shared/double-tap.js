import { DOUBLE_TAP } from "./models/model.js";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** Keep the second half of a double tap off what has just acted, or has just come under the finger. @param {Element} element */
export function guardAgainstDoubleTap(element) {
  const lift = () => element.classList.remove("guarded");
  element.classList.add("guarded");
  clearTimeout(timers.get(element));
  timers.set(element, window.setTimeout(lift, DOUBLE_TAP));
}
