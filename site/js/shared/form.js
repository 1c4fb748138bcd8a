// A form of parameters, as templates/macros.html lays them out from their Python declarations.
import { Refusal } from "../python/python-worker.js";
import { query } from "./address.js";
import { $, $$ } from "./dom.js";
import { report } from "./notice.js";

/** @typedef {Record<string, string>} Values */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** Longer text is refused anyway, and would make an address that servers refuse. */
const LONGEST_IN_ADDRESS = 200;

export class Form {
  /** @param {string} selector @param {(cause: unknown) => void} changed */
  constructor(selector, changed) {
    this.element = $(selector, HTMLFormElement);
    this.fields = /** @type {Field[]} */ ([...this.element.elements]).filter((it) => it.name);
    this.changed = changed;
    this.element.onsubmit = (event) => event.preventDefault();
    for (const field of this.fields) field.addEventListener("input", () => changed(field));
    for (const stepper of $$(".stepper", this.element)) this.#wire(stepper);
  }

  /** @returns {Values} */
  get values() {
    return Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
  }

  /** Whether any field is off its default. */
  get touched() {
    return this.fields.some((field) => field.value !== field.dataset.default);
  }

  /** The query for these values. Optional fields at their defaults are left out. */
  get address() {
    const named = this.fields.filter((it) => it.required || it.value !== it.dataset.default);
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
      field.value = value;
      // A menu cannot hold a name that it does not list, and Python must see it to refuse it.
      if (field instanceof HTMLSelectElement && field.value !== value) {
        field.add(new Option(value.slice(0, 24), value, false, true));
      }
    }
  }

  /** @param {Record<string, string | number>} values @param {unknown} cause */
  change(values, cause) {
    this.fill(values);
    this.changed(cause);
  }

  /** Put a refusal beside its field; with no error, clear them all. @param {unknown} [error] */
  complain(error) {
    const refusal = error instanceof Refusal ? error : null;
    const culprit = this.fields.find(({ name }) => name === refusal?.field);
    for (const field of this.fields) field.ariaInvalid = field === culprit ? "true" : null;
    for (const note of $$(".problem", this.element)) {
      const ours = note.id === culprit?.getAttribute("aria-describedby");
      note.textContent = ours && refusal ? refusal.message : "";
    }
    culprit?.closest("details")?.setAttribute("open", "");
    if (error && !culprit) report(error);
  }

  /** Move a number, within its range. @param {string} name @param {number} by */
  step(name, by) {
    const field = /** @type {Field} */ (this.fields.find((it) => it.name === name));
    const { low, high, default: usual } = field.dataset;
    const typed = Number(field.value.normalize("NFKC").replaceAll(",", "").trim() || NaN);
    const stepped = Number.isInteger(typed) ? typed + by : Number(usual);
    const value = Math.min(Math.max(stepped, Number(low)), Number(high));
    if (String(value) !== field.value) this.change({ [name]: value }, `step ${name}`);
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

/** @param {HTMLElement} button @param {() => void} act */
export function repeatWhileHeld(button, act) {
  let timer = 0;
  let repeated = false;
  const repeat = () => {
    repeated = true;
    act();
    timer = window.setTimeout(repeat, 80);
  };
  button.onpointerdown = (event) => {
    repeated = false;
    clearTimeout(timer);
    if (event.button === 0) timer = window.setTimeout(repeat, 400);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (!repeated || event.detail === 0) act();
  };
}
