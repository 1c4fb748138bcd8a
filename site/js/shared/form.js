// A page's form of settings. It keeps the fields in step with the address, and shows Python's error
// messages beside them. templates/macros.html makes the fields from their declarations in Python.
// Python validates the values, so here they are only text.
//
// For example, the visitor types a number that is too large. The form calls the page's `changed`,
// and the page sends `values` to Python. Python rejects them with a `UserError` that names the
// field, and the page passes that to `showError`. The next change to the values clears it.
import { UserError } from "./python/errors.js";
import { query } from "./address.js";
import { $, $$, make } from "./dom.js";
import { bringIntoView, reply, report, showMessage, showProblem } from "./messages.js";
import { setUnmet } from "./needs.js";
import { asListed, ignoredParts, queryOf, valuesIn } from "./query.js";
import { Steppers } from "./steppers.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */
/** @typedef {Record<string, string>} Texts */

/** How much of an address a message or a menu quotes. */
const MAX_QUOTED_PARTS = 4;
const MAX_PART_LENGTH = 32;
const MAX_OPTION_LENGTH = 24;

/** @template {object} Values The text of each field, by name. */
export class Form {
  /** The values, as JSON, that the error on screen is about. */
  #invalidValues = "";

  /**
   * @param {string} selector
   * @param {(cause: unknown) => void} [changed] Called with the control that changed a value.
   * @param {{atMost?: Texts}} [options] For the − and + buttons: see steppers.js.
   */
  constructor(selector, changed = () => {}, { atMost = {} } = {}) {
    this.element = $(selector, HTMLFormElement);
    this.fields = /** @type {Field[]} */ ([...this.element.elements]).filter((it) => it.name);
    this.changed = changed;
    this.element.onsubmit = (event) => event.preventDefault();
    for (const field of this.fields) field.addEventListener("input", () => this.change({}, field));
    this.steppers = new Steppers(this, atMost);
  }

  /** @param {string} name */
  field(name) {
    return /** @type {Field} */ (this.fields.find((field) => field.name === name));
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
  get hasCustomValues() {
    return this.fields.some((field) => field.value !== field.dataset.default);
  }

  /** The query for these values. Optional fields at their defaults are left out. */
  get queryString() {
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
    if (location.search || !this.hasCustomValues) this.readAddress();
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
    const isErrorStale = this.#invalidValues && this.#invalidValues !== JSON.stringify(this.values);
    if (isErrorStale) this.showError(null);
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
   * Show why the values cannot be used, and disable the controls that need this form (`setUnmet`),
   * until the values change. The message goes beside the field at fault, or else in the page's tray
   * of messages. Any error but a `UserError` is a fault of ours, which `report` shows.
   * @param {unknown} [error] Without one, the form's error is cleared.
   * @param {{scrolls?: boolean}} [options] Whether the page may scroll to the field at fault.
   */
  showError(error, { scrolls = true } = {}) {
    const userError = error instanceof UserError ? error : undefined;
    const isAtField = this.#showAtField(userError, scrolls);
    showMessage(this, userError && !isAtField ? userError.message : "");
    setUnmet(this.element.id, userError?.message ?? "");
    if (error && !userError) report(error);
  }

  /**
   * Return an error handler for an action that begins now, such as a download. Unlike `showError`,
   * it disables nothing, since the same values may suit another action. `reply` and `report` show a
   * message only until the visitor's next action.
   */
  errorHandler() {
    const addressAtStart = this.queryString;
    return (/** @type {unknown} */ error) => {
      if (!(error instanceof UserError)) return report(error);
      // The error is about values that have left the form, so it would mislead.
      if (this.queryString !== addressAtStart)
        return void reply("What you asked for before this change could not be done.");
      if (!this.#showAtField(error, true)) report(error);
    };
  }

  /**
   * Show an error beside its field, in place of any other. Return whether it has a field.
   * @param {UserError | undefined} error
   * @param {boolean} scrolls Whether to scroll to the field. It never does while another field has
   *   the focus.
   */
  #showAtField(error, scrolls) {
    this.#invalidValues = error ? JSON.stringify(this.values) : "";
    const invalidField = this.fields.find(({ name }) => name === error?.field);
    for (const field of this.fields) field.ariaInvalid = field === invalidField ? "true" : null;
    for (const note of $$(".problem", this.element)) {
      // The next answer may be another error, so the note keeps its height until that comes.
      note.style.setProperty("--room", `${note.textContent ? note.offsetHeight : 0}px`);
      showProblem(note, "");
    }
    if (!error || !invalidField) return false;
    const note = $(`#${invalidField.name}-problem`);
    showProblem(note, error.message);
    const focused = this.fields.find((field) => field === document.activeElement);
    const isEditingAnother = focused && focused !== invalidField;
    if (scrolls && !isEditingAnother) bringIntoView(note);
    return true;
  }
}

/**
 * Tell the visitor about any query parameters that the page did not use.
 * @param {Texts} inUse
 * @param {string} thing What the page shows, such as "knot".
 */
export function reportIgnoredQuery(inUse, thing) {
  const shorten = (/** @type {string} */ part) =>
    part.length > MAX_PART_LENGTH ? `${part.slice(0, MAX_PART_LENGTH)}…` : part;
  const parts = ignoredParts(query(), inUse).map((part) => `“${shorten(part)}”`);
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
  const label = name.slice(0, MAX_OPTION_LENGTH);
  menu.add(make("option", { className: "unlisted", value: name, selected: true }, label));
}

/** @param {Field[]} fields */
const textsOf = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
