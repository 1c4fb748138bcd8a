// A form of parameters, as templates/macros.html lays them out from their Python declarations.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { query } from "./address.js";
import { $, $$, isWhollyInSight } from "./dom.js";
import { repeatWhileHeld } from "./held-button.js";
import { reply, report, showAt, withdrawReply } from "./messages.js";
import { asListed, leftOut, queryOf, valuesIn } from "./query.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** How much of an address is quoted: parts, and characters of each. */
const [MOST_PARTS, LONGEST_PART] = [4, 32];

/**
 * Say what the address asks for in vain.
 * @param {import("./query.js").Values} inUse @param {string} thing What the page shows.
 */
export function tellLeftOut(inUse, thing) {
  const parts = leftOut(query(), inUse).map((it) =>
    it.length > LONGEST_PART ? `“${it.slice(0, LONGEST_PART)}…”` : `“${it}”`,
  );
  if (parts.length > MOST_PARTS) parts.splice(MOST_PARTS, Infinity, "more");
  const list = new Intl.ListFormat("en-GB").format(parts);
  if (list) reply(`The address has ${list}, which this ${thing} cannot use and leaves out.`);
}

/** A menu cannot hold a name that it does not list, and Python must see it to refuse it. @param {HTMLSelectElement} menu @param {string} name */
function choose(menu, name) {
  menu.querySelector(".unlisted")?.remove();
  menu.value = asListed(name);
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

  get #textsInUse() {
    const inUse = this.fields.filter((it) => !it.disabled);
    return Object.fromEntries(inUse.map(({ name, value }) => [name, value]));
  }

  get values() {
    return /** @type {Values} */ (this.#textsInUse);
  }

  /** The text of every field, in use or not. */
  get texts() {
    return Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
  }

  get #defaultTexts() {
    return Object.fromEntries(this.fields.map((it) => [it.name, it.dataset.default ?? ""]));
  }

  get defaults() {
    return /** @type {Values} */ (this.#defaultTexts);
  }

  /** @param {Record<string, string>} texts What an address now means by leaving each field out. */
  setDefaults(texts) {
    for (const field of this.fields) field.dataset.default = texts[field.name];
  }

  /** Whether any field is off its default. */
  get touched() {
    return this.fields.some((field) => field.value !== field.dataset.default);
  }

  /** The query for these values. Optional fields at their defaults are left out. */
  get address() {
    const required = this.fields.filter((it) => it.required).map((it) => it.name);
    return `?${queryOf(this.#textsInUse, this.#defaultTexts, required)}`;
  }

  readAddress() {
    this.fill(valuesIn(query(), this.#defaultTexts));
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

  /** Put a refusal beside its field; with no error, clear them all. @param {unknown} [error] @param {boolean} [isAside] Whether the visitor is elsewhere on the page. */
  complain(error, isAside = false) {
    const refusal = error instanceof Refusal ? error : null;
    const culprit = this.fields.find(({ name }) => name === refusal?.field);
    for (const field of this.fields) field.ariaInvalid = field === culprit ? "true" : null;
    for (const note of $$(".problem", this.element)) note.textContent = "";
    if (refusal && culprit) this.#blame(culprit, refusal.message, isAside);
    else if (error) report(error);
  }

  /** The page holds still while another field is in use, and the tray tells what is out of sight. @param {Field} culprit @param {string} text @param {boolean} isAside */
  #blame(culprit, text, isAside) {
    const note = $(`#${culprit.name}-problem`);
    const isBusy = this.fields.some((it) => it !== culprit && it === document.activeElement);
    if (!isBusy && !isAside) return showAt(note, text);
    note.textContent = text;
    if (!isWhollyInSight(note)) reply(text, { label: "Show", act: () => showAt(note, text) });
  }

  /** A way to complain of a file that is asked for now. By then its values may have left the fields. */
  complainLater() {
    const asked = this.address;
    return (/** @type {unknown} */ error) => {
      if (this.address === asked || !(error instanceof Refusal)) this.complain(error);
      else reply("The file that you asked for before this change could not be made.");
    };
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
