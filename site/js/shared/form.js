// A form of parameters, as templates/macros.html lays them out from their Python declarations.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { query } from "./address.js";
import { $, $$ } from "./dom.js";
import { repeatWhileHeld } from "./held-button.js";
import { report, showAt, withdrawReply } from "./messages.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** Longer text is refused anyway, and would make an address that servers refuse. */
const LONGEST_IN_ADDRESS = 200;

/** A menu cannot hold a name that it does not list, and Python must see it to refuse it. @param {HTMLSelectElement} menu @param {string} name */
function choose(menu, name) {
  menu.querySelector(".unlisted")?.remove();
  menu.value = name.trim().toLowerCase();
  if (menu.selectedIndex < 0)
    menu.add(
      Object.assign(new Option(name.slice(0, 24), name, false, true), { className: "unlisted" }),
    );
}

/** @template {object} Values The text of each field. */
export class Form {
  #stepping = Promise.resolve();

  /**
   * @param {string} selector @param {(cause: unknown) => void} changed
   * @param {Record<string, string>} [ceilings] For a number, the field that no step leaves it above.
   */
  constructor(selector, changed, ceilings = {}) {
    this.ceilings = ceilings;
    this.element = $(selector, HTMLFormElement);
    this.fields = /** @type {Field[]} */ ([...this.element.elements]).filter((it) => it.name);
    this.changed = changed;
    this.element.onsubmit = (event) => event.preventDefault();
    for (const field of this.fields) field.addEventListener("input", () => changed(field));
    for (const stepper of $$(".stepper", this.element)) this.#wire(stepper);
  }

  get #inUse() {
    return this.fields.filter((it) => !it.disabled);
  }

  /** @returns {Values} */
  get values() {
    const entries = this.#inUse.map(({ name, value }) => [name, value]);
    return /** @type {Values} */ (Object.fromEntries(entries));
  }

  /** @returns {Values} */
  get defaults() {
    const entries = this.fields.map(({ name, dataset }) => [name, dataset.default]);
    return /** @type {Values} */ (Object.fromEntries(entries));
  }

  /** Whether any field is off its default. */
  get touched() {
    return this.fields.some((field) => field.value !== field.dataset.default);
  }

  /** The query for these values. Optional fields at their defaults are left out. */
  get address() {
    const named = this.#inUse.filter((it) => it.required || it.value !== it.dataset.default);
    return `?${new URLSearchParams(named.map((it) => [it.name, it.value.slice(0, LONGEST_IN_ADDRESS)]))}`;
  }

  readAddress() {
    const asked = query();
    for (const field of this.fields) {
      this.fill({ [field.name]: asked.get(field.name) ?? field.dataset.default ?? "" });
    }
  }

  /** Take up the address, but keep anything that was typed before the script arrived. */
  begin() {
    if (location.search || !this.touched) this.readAddress();
  }

  /** @param {Record<string, string | number>} values */
  fill(values) {
    for (const field of this.fields.filter(({ name }) => name in values)) {
      const value = String(values[field.name]);
      if (field instanceof HTMLSelectElement) choose(field, value);
      else field.value = value;
    }
  }

  /** @param {Record<string, string | number>} values @param {unknown} cause */
  change(values, cause) {
    withdrawReply();
    this.fill(values);
    this.changed(cause);
  }

  /** Put a refusal beside its field; with no error, clear them all. @param {unknown} [error] */
  complain(error) {
    const refusal = error instanceof Refusal ? error : null;
    const culprit = this.fields.find(({ name }) => name === refusal?.field);
    for (const field of this.fields) field.ariaInvalid = field === culprit ? "true" : null;
    for (const note of $$(".problem", this.element)) note.textContent = "";
    if (refusal && culprit) showAt($(`#${culprit.name}-problem`), refusal.message);
    else if (error) report(error);
  }

  /** Move a number, within its range. @param {string} name @param {number} by */
  step(name, by) {
    this.#stepping = this.#stepping.then(() => this.#step(name, by)).catch(report);
  }

  /** @param {string} name @param {number} by */
  async #step(name, by) {
    const field = this.field(name);
    const { low, high, default: usual } = field.dataset;
    const before = this.address;
    const typed = await this.#numberIn(name);
    const stepped = typed === null ? Number(usual) : typed + by;
    const values = { [name]: Math.min(Math.max(stepped, Number(low)), Number(high)) };
    for (const [lower, upper] of Object.entries(this.ceilings)) {
      const number = values[lower] ?? (await this.#numberIn(lower));
      const ceiling = values[upper] ?? (await this.#numberIn(upper));
      if (ceiling >= 1 && number > ceiling) values[lower] = ceiling;
    }
    if (this.address !== before || String(values[name]) === field.value) return;
    this.change(values, `step ${name}`);
  }

  /** Python reads all but plain digits, as it does for the answer. @param {string} name */
  async #numberIn(name) {
    const text = this.field(name).value;
    return /^\d{1,9}$/.test(text) ? Number(text) : ask("form.number_in", { text });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {Field} */ (this.fields.find((it) => it.name === name));
  }

  /** @param {HTMLElement} stepper */
  #wire(stepper) {
    const field = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
    field.onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.step(field.name, by);
    };
    for (const button of $$("button", stepper)) {
      repeatWhileHeld(button, () => this.step(field.name, Number(button.dataset.by)));
    }
  }
}
