// A page's form of settings. It keeps the fields in step with the address, shows Python's error
// messages beside them, and runs the − and + buttons of number fields ("steppers").
// templates/macros.html makes the fields from their declarations in Python. Python validates the
// values, so here they are only text.
//
// A "refusal" is Python's rejection of a value, which arrives as a `UserError` that names the
// field.
//
// For example, the visitor types a number that is too large. The form calls the page's `changed`,
// and the page sends `values` to Python. Python refuses, and the page passes the error to
// `showError`. That shows it under the field, and disables the buttons that need valid values
// (`setUnmet`). The next change to the values clears it.
import { ask } from "./python/client.js";
import { UserError } from "./python/errors.js";
import { query } from "./address.js";
import { $, $$ } from "./dom.js";
import { repeatWhileHeld } from "./held-button.js";
import { bringIntoView, reply, report, showMessage, showProblem } from "./messages.js";
import { allows, setUnmet } from "./needs.js";
import { asListed, ignoredParts, queryOf, valuesIn } from "./query.js";

/** @import { Values } from "./query.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */
/** @typedef {Record<string, string>} Texts */

/** Matches an empty field, or a number that is simple enough to read without Python. */
const PLAIN_NUMBER = /^\d{0,9}$/;
/** How much of an address a message quotes. */
const [MAX_QUOTED_PARTS, MAX_PART_LENGTH] = [4, 32];

/**
 * Tell the visitor about any query parameters that the page did not use.
 * @param {Values} inUse
 * @param {string} thing What the page shows, such as "knot".
 */
export function reportIgnoredQuery(inUse, thing) {
  const parts = ignoredParts(query(), inUse).map((it) =>
    it.length > MAX_PART_LENGTH ? `“${it.slice(0, MAX_PART_LENGTH)}…”` : `“${it}”`,
  );
  if (parts.length > MAX_QUOTED_PARTS) parts.splice(MAX_QUOTED_PARTS, Infinity, "more");
  const list = new Intl.ListFormat("en-GB").format(parts);
  if (list) reply(`The address has ${list}, which this ${thing} cannot use and leaves out.`);
}

/**
 * Select an option in a menu. An unknown name is added to the menu, so that Python receives it and
 * can explain what is wrong.
 * @param {HTMLSelectElement} menu
 * @param {string} name
 */
function selectOption(menu, name) {
  menu.querySelector(".unlisted")?.remove();
  menu.value = asListed(name);
  if (menu.selectedIndex >= 0) return;
  const option = new Option(name.slice(0, 24), name, false, true);
  menu.add(Object.assign(option, { className: "unlisted" }));
}

/** @param {Field[]} fields */
const textsOf = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

/** @template {object} Values The text of each field, by name. */
export class Form {
  /** Presses of − and + are applied in order, since one may have to wait for Python. */
  #stepping = Promise.resolve();
  /** The values, as JSON, that the error on screen is about. */
  #invalidValues = "";

  /**
   * @param {string} selector
   * @param {(cause: unknown) => void} [changed] Called with the control that changed a value.
   * @param {Record<string, string>} [ceilings] Maps a number field to another field that stepping
   *   must not take it above.
   */
  constructor(selector, changed = () => {}, ceilings = {}) {
    this.ceilings = ceilings;
    this.element = $(selector, HTMLFormElement);
    this.fields = /** @type {Field[]} */ ([...this.element.elements]).filter((it) => it.name);
    this.changed = changed;
    this.element.onsubmit = (event) => event.preventDefault();
    for (const field of this.fields) field.addEventListener("input", () => this.change({}, field));
    for (const stepper of $$(".stepper", this.element)) this.#setUpStepper(stepper);
  }

  /** The text of each enabled field, by name. */
  get values() {
    return /** @type {Values & Texts} */ (textsOf(this.fields.filter((it) => !it.disabled)));
  }

  /** The text of every field, including disabled ones. */
  get texts() {
    return textsOf(this.fields);
  }

  get defaults() {
    const entries = this.fields.map((it) => [it.name, it.dataset.default ?? ""]);
    return /** @type {Values & Texts} */ (Object.fromEntries(entries));
  }

  /**
   * Change the default values, which are the ones left out of the address.
   * @param {Record<string, string>} texts
   */
  setDefaults(texts) {
    for (const field of this.fields) field.dataset.default = texts[field.name];
  }

  /** Whether any field differs from its default. */
  get touched() {
    return this.fields.some((field) => field.value !== field.dataset.default);
  }

  /** The query for these values. Optional fields at their defaults are left out. */
  get address() {
    const required = this.fields.filter((it) => it.required).map((it) => it.name);
    return `?${queryOf(this.values, this.defaults, required)}`;
  }

  /** Fill the fields from the address. */
  readAddress() {
    this.fill(valuesIn(query(), this.defaults));
  }

  /**
   * Fill the fields from the address at start-up, but keep anything typed before the script loaded.
   */
  begin() {
    if (location.search || !this.touched) this.readAddress();
  }

  /**
   * Set some fields without calling `changed`.
   * @param {Record<string, string | number>} values
   */
  fill(values) {
    for (const field of this.fields.filter(({ name }) => name in values)) {
      const value = String(values[field.name]);
      if (field instanceof HTMLSelectElement) selectOption(field, value);
      else field.value = value;
    }
    if (this.#invalidValues && this.#invalidValues !== JSON.stringify(this.values))
      this.showError();
  }

  /**
   * Set some fields, and call `changed`.
   * @param {Record<string, string | number>} values
   * @param {unknown} cause
   */
  change(values, cause) {
    this.fill(values);
    this.changed(cause);
  }

  /**
   * Show why the values cannot be used, and disable the controls that need this form, until the
   * values change.
   * @param {unknown} [error] Without one, any error is cleared.
   * @param {{scrolls?: boolean}} [options] Whether the page may scroll to the field at fault.
   */
  showError(error, { scrolls = true } = {}) {
    const refusal = error instanceof UserError ? error : undefined;
    const isPlaced = this.#showAtField(refusal, scrolls);
    showMessage(this, refusal && !isPlaced ? refusal.message : "");
    setUnmet(this.element.id, refusal?.message ?? "");
    if (error && !refusal) report(error);
  }

  /**
   * Return an error handler for an action that begins now. The values may change before it fails.
   */
  errorHandler() {
    const asked = this.address;
    return (/** @type {unknown} */ error) => {
      if (!(error instanceof UserError)) report(error);
      else if (this.address !== asked)
        reply("What you asked for before this change could not be done.");
      else if (!this.#showAtField(error, true)) report(error);
    };
  }

  /**
   * Show an error beside its field, in place of any other. Return whether it has a field.
   * @param {UserError | undefined} refusal
   * @param {boolean} scrolls Whether to scroll to the field. It never does while another field has
   *   the focus.
   */
  #showAtField(refusal, scrolls) {
    this.#invalidValues = refusal ? JSON.stringify(this.values) : "";
    const invalidField = this.fields.find(({ name }) => name === refusal?.field);
    for (const field of this.fields) field.ariaInvalid = field === invalidField ? "true" : null;
    for (const note of $$(".problem", this.element)) {
      // The next answer may be another error, so the note keeps its height until that comes.
      note.style.setProperty("--room", `${note.textContent ? note.offsetHeight : 0}px`);
      showProblem(note, "");
    }
    if (!refusal || !invalidField) return false;
    const note = $(`#${invalidField.name}-problem`);
    showProblem(note, refusal.message);
    const isEditingAnother = this.fields.some(
      (it) => it !== invalidField && it === document.activeElement,
    );
    if (scrolls && !isEditingAnother) bringIntoView(note);
    return true;
  }

  /**
   * Add to a number field, within its range.
   * @param {string} name
   * @param {number} by
   */
  step(name, by) {
    const names = [name, ...Object.entries(this.ceilings).flat()];
    // Only Python can read an unusual number. If it is not ready, `allows` tells the visitor so.
    if (!names.every((it) => PLAIN_NUMBER.test(this.field(it).value)) && !allows("python")) return;
    this.#stepping = this.#stepping.then(() => this.#step(name, by)).catch(report);
  }

  /**
   * Apply one press of − or +, unless the form changes while Python is reading a number.
   * @param {string} name
   * @param {number} by
   */
  async #step(name, by) {
    const field = this.field(name);
    const { low, high, default: usual } = field.dataset;
    const before = this.address;
    const typed = await this.#numberIn(name);
    // An empty or unreadable field goes to its default value.
    const stepped = typed === null ? Number(usual) : typed + by;
    const values = { [name]: Math.min(Math.max(stepped, Number(low)), Number(high)) };
    // With the ceilings {x: "n"}, stepping x up stops at n, and stepping n down takes x with it.
    for (const [lower, upper] of Object.entries(this.ceilings)) {
      const number = values[lower] ?? (await this.#numberIn(lower));
      const ceiling = values[upper] ?? (await this.#numberIn(upper));
      if (ceiling >= 1 && number > ceiling) values[lower] = ceiling;
    }
    if (this.address !== before || String(values[name]) === field.value) return;
    this.change(values, `step ${name}`);
  }

  /**
   * Return the number in a field, or null. Python reads anything that is not plain digits.
   * @param {string} name
   */
  async #numberIn(name) {
    const text = this.field(name).value;
    if (!text) return null;
    return PLAIN_NUMBER.test(text) ? Number(text) : ask("form.number_in", { text });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {Field} */ (this.fields.find((it) => it.name === name));
  }

  /**
   * Connect a number field's − and + buttons, and its Up and Down keys.
   * @param {HTMLElement} stepper
   */
  #setUpStepper(stepper) {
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
