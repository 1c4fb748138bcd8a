// Runs the − and + buttons of a form's number fields, and their Up and Down keys. The HTML is
// `stepper` in templates/macros.html, which puts each field's range and default in data attributes.
//
// A field may hold a number that only Python can read, such as "1,000". A step then has to wait for
// Python, so steps are queued and applied in order.
import { ask } from "./python/client.js";
import { $$ } from "./dom.js";
import { repeatWhileHeld } from "./held-button.js";
import { report } from "./messages.js";
import { allows } from "./needs.js";

/** Matches an empty field, or a number that is simple enough to read without Python. */
const PLAIN_NUMBER = /^\d{0,9}$/;

export class Steppers {
  #queue = Promise.resolve();

  /**
   * @param {import("./form.js").Form<any>} form
   * @param {Record<string, string>} atMost Pairs of fields that stepping keeps in order. With
   *   {x: "n"}, stepping x up stops at n, and stepping n down takes x with it.
   */
  constructor(form, atMost) {
    this.form = form;
    this.atMost = Object.entries(atMost);
    for (const stepper of $$(".stepper", form.element)) {
      const field = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
      field.onkeydown = (event) => {
        const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!by) return;
        event.preventDefault();
        this.step(field.name, by);
      };
      for (const button of $$("button", stepper))
        repeatWhileHeld(button, () => this.step(field.name, Number(button.dataset.by)));
    }
  }

  /**
   * Add to a number field, within its range.
   * @param {string} name
   * @param {number} by
   */
  step(name, by) {
    const texts = [name, ...this.atMost.flat()].map((name) => this.form.field(name).value);
    const needsPython = texts.some((text) => !PLAIN_NUMBER.test(text));
    // If Python is not ready, `allows` tells the visitor so.
    if (needsPython && !allows("python")) return;
    this.#queue = this.#queue.then(() => this.#apply(name, by)).catch(report);
  }

  /**
   * Apply one step, unless the visitor changes the form while Python is reading a number.
   * @param {string} name
   * @param {number} by
   */
  async #apply(name, by) {
    const field = this.form.field(name);
    const queryAtStart = this.form.queryString;
    const typed = await this.#numberIn(name);
    // An empty or unreadable field goes to its default value.
    const stepped = typed === null ? Number(field.dataset.default) : typed + by;
    const { low, high } = field.dataset;
    const values = { [name]: Math.min(Math.max(stepped, Number(low)), Number(high)) };
    for (const [smaller, larger] of this.atMost) {
      const number = values[smaller] ?? (await this.#numberIn(smaller));
      const limit = values[larger] ?? (await this.#numberIn(larger));
      if (limit >= 1 && number > limit) values[smaller] = limit;
    }
    if (this.form.queryString !== queryAtStart || String(values[name]) === field.value) return;
    this.form.change(values, `step ${name}`);
  }

  /**
   * Return the number in a field, or null.
   * @param {string} name
   */
  async #numberIn(name) {
    const text = this.form.field(name).value;
    if (!text) return null;
    return PLAIN_NUMBER.test(text) ? Number(text) : ask("form.number_in", { text });
  }
}
