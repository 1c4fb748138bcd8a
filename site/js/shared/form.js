// A page's form of settings. It keeps the fields in step with the address, and shows Python's error
// messages beside them. templates/macros.html makes the fields from their declarations in Python.
// Python validates the values, so here they are only text.
//
// For example, the visitor types a number that is too large. The form calls the page's `changed`,
// and the page sends `values` to Python. Python rejects them with a `UserError` that names the
// field, and the page passes that to `showError`. The next change to the values clears it.
//
//   The error                    Where it is shown                      Until
//   names a field                beside that field (field-errors.js)    the values change
//   names none, `showError`      in the tray at the foot of the window  the values change
//   names none, `errorHandler`   in the tray, by `report`               the visitor's next action
//   is not a `UserError`         in the tray, by `report`, as our bug   the visitor's next action
import { UserError } from "./python/errors.js";
import { query } from "./address.js";
import { $, make } from "./dom.js";
import { showAtField } from "./field-errors.js";
import { reply, report, showMessage } from "./messages.js";
import { setUnmet } from "./needs.js";
import { asListed, ignoredParts, queryOf, valuesIn } from "./query.js";
import { Steppers } from "./steppers.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */
/** @typedef {Record<string, string>} Texts */

/** A malformed address may be very long, so a message or a menu quotes only this much of it. */
const MAX_QUOTED = { parts: 4, partLength: 32, optionLength: 24 };

/** @template {object} Values The text of each field, by name. */
export class Form {
  /** The values, as JSON, that the error on screen is about. It is "" if there is no error. */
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

  /** What to send to Python: the text of each enabled field, by name. */
  get values() {
    return /** @type {Values & Texts} */ (textsOf(this.fields.filter((it) => !it.disabled)));
  }

  /** Like `values`, but with the disabled fields too. */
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

  /** The values as a query, such as "?n=5&x=2". Optional defaults are left out. */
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
   * Show why the values cannot be used, and disable the controls that need valid ones.
   * @param {unknown} [error] Without one, the form's error is cleared.
   * @param {{scrolls?: boolean}} [options] Whether the page may scroll to the field at fault.
   */
  showError(error, { scrolls = true } = {}) {
    const userError = error instanceof UserError ? error : undefined;
    this.#invalidValues = userError ? JSON.stringify(this.values) : "";
    const isAtField = showAtField(this, userError, { scrolls });
    showMessage(this, userError && !isAtField ? userError.message : "");
    setUnmet(this.element.id, userError?.message ?? ""); // See needs.js.
    if (error && !userError) report(error);
  }

  /**
   * Return an error handler for an action that begins now, such as a download. Unlike `showError`,
   * it disables nothing, since the same values may suit another action.
   */
  errorHandler() {
    const queryAtStart = this.queryString;
    return (/** @type {unknown} */ error) => {
      if (!(error instanceof UserError)) return report(error);
      // The error is about values that have left the form, so it would mislead.
      if (this.queryString !== queryAtStart)
        return void reply("What you asked for before this change could not be done.");
      this.#invalidValues = JSON.stringify(this.values);
      if (!showAtField(this, error, { scrolls: true })) report(error);
    };
  }
}

/**
 * Tell the visitor about any query parameters that the page did not use.
 * @param {Texts} inUse
 * @param {string} thing What the page shows, such as "knot".
 */
export function reportIgnoredQuery(inUse, thing) {
  const shorten = (/** @type {string} */ part) =>
    part.length > MAX_QUOTED.partLength ? `${part.slice(0, MAX_QUOTED.partLength)}…` : part;
  const parts = ignoredParts(query(), inUse).map((part) => `“${shorten(part)}”`);
  if (parts.length > MAX_QUOTED.parts) parts.splice(MAX_QUOTED.parts, Infinity, "more");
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
  const label = name.slice(0, MAX_QUOTED.optionLength);
  menu.add(make("option", { className: "unlisted", value: name, selected: true }, label));
}

/** @param {Field[]} fields */
const textsOf = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
