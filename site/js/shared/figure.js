import { latest } from "./python/client.js";
import { $, showText } from "./dom.js";
import { report } from "./messages.js";

/** @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Captioned ? N : never}[Py.Name]} FigureCall */

/**
 * A figure that can be touched, as templates/macros.html lays it out. Far from the screen, it asks nothing.
 * @template {FigureCall} N
 */
export class Figure {
  #isNear = false;
  #isDue = false;

  /** @param {string} selector @param {N} name The call that draws it. @param {(answer: Py.Reply<N>) => void} [shown] */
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
    this.ask = latest(name, show, report);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, valueAsNumber } = /** @type {HTMLInputElement} */ (target);
      const switches = [...this.element.querySelectorAll("input")].filter((it) => it.name === name);
      const value = type === "checkbox" ? switches.map((it) => it.checked) : valueAsNumber;
      if (name) this.set(/** @type {Partial<Py.Args<N>>} */ ({ [name]: value }));
    });
    const follow = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      this.#isNear = entries[entries.length - 1].isIntersecting;
      this.#askIfDue();
    };
    new IntersectionObserver(follow, { rootMargin: "50% 0px" }).observe(this.element);
  }

  /** @param {Partial<Py.Args<N>>} changes */
  set(changes) {
    this.values = { ...this.values, ...changes };
    this.element.dataset.answer = "stale";
    this.#isDue = true;
    this.#askIfDue();
  }

  #askIfDue() {
    const isWanted = this.#isNear || this.element.matches(":focus-within");
    if (this.#isDue && isWanted) this.ask(this.values);
    this.#isDue &&= !isWanted;
  }
}
