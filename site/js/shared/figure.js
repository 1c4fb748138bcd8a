import { latest } from "../python/client.js";
import { $ } from "./dom.js";
import { report } from "./messages.js";

/** @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Captioned ? N : never}[Py.Name]} FigureCall */

/**
 * A figure that can be touched, as templates/macros.html lays it out.
 * @template {FigureCall} N
 */
export class Figure {
  /** @param {string} selector @param {N} name The call that draws it. @param {(answer: Py.Reply<N>) => void} [shown] */
  constructor(selector, name, shown) {
    this.element = $(selector);
    this.picture = $(`${selector} .picture`);
    /** @type {Py.Args<N>} */
    this.values = JSON.parse(this.element.dataset.values ?? "");
    const caption = $(`${selector} figcaption`);
    const show = (/** @type {Py.Reply<N>} */ answer) => {
      this.picture.innerHTML = answer.svg;
      if (caption.textContent !== answer.caption) caption.textContent = answer.caption;
      shown?.(answer);
    };
    this.ask = latest(name, show, report);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, valueAsNumber } = /** @type {HTMLInputElement} */ (target);
      this.values = { ...this.values, [name]: type === "checkbox" ? checked : valueAsNumber };
      this.ask(this.values);
    });
  }

  /** @param {Partial<Py.Args<N>>} changes */
  set(changes) {
    this.ask((this.values = { ...this.values, ...changes }));
  }
}
