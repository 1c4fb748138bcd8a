// Stops the second tap of a double tap from pressing a button by accident.
import { DOUBLE_TAP } from "./models/model.js";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * Make an element ignore taps for DOUBLE_TAP milliseconds.
 * Use it when the element has just been pressed, or has just appeared under the finger.
 * The style sheet's `.guarded` does the ignoring.
 * @param {Element} element
 */
export function guardAgainstDoubleTap(element) {
  const lift = () => element.classList.remove("guarded");
  element.classList.add("guarded");
  clearTimeout(timers.get(element));
  timers.set(element, window.setTimeout(lift, DOUBLE_TAP));
}
