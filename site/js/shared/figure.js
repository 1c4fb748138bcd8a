import { latest } from "../python/client.js";
import { $ } from "./dom.js";
import { report } from "./notice.js";

/** A figure that can be touched, as templates/macros.html lays it out. */
export class Figure {
  /** @param {string} selector @param {(answer: any) => void} [shown] */
  constructor(selector, shown) {
    this.element = $(selector);
    this.picture = $(`${selector} .picture`);
    /** @type {Record<string, number | boolean>} */
    this.values = JSON.parse(this.element.dataset.values ?? "");
    const caption = $(`${selector} figcaption`);
    const show = (/** @type {{svg: string, said: string}} */ answer) => {
      this.picture.innerHTML = answer.svg;
      if (caption.textContent !== answer.said) caption.textContent = answer.said;
      shown?.(answer);
    };
    this.ask = latest(this.element.dataset.call ?? "", show, report);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, valueAsNumber } = /** @type {HTMLInputElement} */ (target);
      this.set({ [name]: type === "checkbox" ? checked : valueAsNumber });
    });
  }

  /** @param {Record<string, number | boolean>} changes */
  set(changes) {
    this.ask((this.values = { ...this.values, ...changes }));
  }
}
