// An interactive figure in a page's text: a picture and a caption, which Python draws again
// whenever one of the figure's sliders or checkboxes changes. Its HTML is `figure` in
// templates/figure-macros.html.
import { askLatest } from "./python/client.js";
import { $, showText } from "./dom.js";
import { report } from "./messages.js";

/**
 * The name of any Python call that returns a picture with a caption.
 * @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Captioned ? N : never}[Py.Name]} FigureCall
 */

/**
 * A figure that redraws itself, but only while it is near the screen or has the focus.
 * @template {FigureCall} N
 */
export class Figure {
  #isNearScreen = false;
  #isStale = false;

  /**
   * @param {string} selector
   * @param {N} name The Python call that draws it.
   * @param {(answer: Py.Reply<N>) => void} [shown] Called after each redraw.
   */
  constructor(selector, name, shown) {
    this.element = $(selector);
    this.picture = $(`${selector} .picture`);
    /** @type {Py.Args<N>} */
    this.values = JSON.parse(this.element.dataset.values ?? "");
    const caption = $(`${selector} figcaption`);
    const show = (/** @type {Py.Reply<N>} */ answer) => {
      this.picture.innerHTML = answer.svg;
      showText(caption, answer.caption);
      this.element.dataset.answer = "fresh";
      shown?.(answer);
    };
    this.ask = askLatest(name, show, report);
    const inputs = [...this.element.querySelectorAll("input")];
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, valueAsNumber } = /** @type {HTMLInputElement} */ (target);
      const checkboxes = inputs.filter((input) => input.name === name);
      // Each input is named after an argument. A slider gives a number, and a group of checkboxes
      // with one name gives a list of booleans.
      const value = type === "checkbox" ? checkboxes.map((it) => it.checked) : valueAsNumber;
      if (name) this.set(/** @type {Partial<Py.Args<N>>} */ ({ [name]: value }));
    });
    const follow = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      this.#isNearScreen = entries[entries.length - 1].isIntersecting;
      this.#redrawIfNeeded();
    };
    new IntersectionObserver(follow, { rootMargin: "50% 0px" }).observe(this.element);
  }

  /**
   * Change some of the call's arguments, and redraw.
   * @param {Partial<Py.Args<N>>} changes
   */
  set(changes) {
    this.values = { ...this.values, ...changes };
    this.element.dataset.answer = "stale";
    this.#isStale = true;
    this.#redrawIfNeeded();
  }

  #redrawIfNeeded() {
    const isWanted = this.#isNearScreen || this.element.matches(":focus-within");
    if (this.#isStale && isWanted) this.ask(this.values);
    // A figure that was not redrawn stays stale until it comes near the screen.
    this.#isStale &&= !isWanted;
  }
}
