// A form of parameters, as templates/macros.html lays them out from their Python declarations.
import { ask } from "./python/client.js";
import { UserError } from "./python/errors.js";
import { query } from "./address.js";
import { $, $$ } from "./dom.js";
import { repeatWhileHeld } from "./held-button.js";
import { bringIntoView, reply, report, showMessage, showProblem } from "./messages.js";
import { allows, setUnmet } from "./needs.js";
import { asListed, ignoredParts, queryOf, valuesIn } from "./query.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** A number that can be stepped without asking Python to read it, or nothing. */
const PLAIN_NUMBER = /^\d{0,9}$/;
/** How much of an address is quoted: parts, and characters of each. */
const [MOST_PARTS, LONGEST_PART] = [4, 32];

/**
 * Say what the address asks for in vain.
 * @param {import("./query.js").Values} inUse @param {string} thing What the page shows.
 */
export function reportIgnoredQuery(inUse, thing) {
  const parts = ignoredParts(query(), inUse).map((it) =>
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
  /** The values that the message on show is about. */
  #refused = "";

  /**
   * @param {string} selector @param {(cause: unknown) => void} [changed]
   * @param {Record<string, string>} [ceilings] For a number, the field that no step leaves it above.
   */
  constructor(selector, changed = () => {}, ceilings = {}) {
    this.ceilings = ceilings;
    this.element = $(selector, HTMLFormElement);
    this.fields = /** @type {Field[]} */ ([...this.element.elements]).filter((it) => it.name);
    this.changed = changed;
    this.element.onsubmit = (event) => event.preventDefault();
    for (const field of this.fields) field.addEventListener("input", () => this.change({}, field));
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
    if (this.#refused && this.#refused !== JSON.stringify(this.values)) this.showError();
  }

  /** @param {Record<string, string | number>} values @param {unknown} cause */
  change(values, cause) {
    this.fill(values);
    this.changed(cause);
  }

  /**
   * Say why the values have no answer, and disable the controls that need this form.
   * Both last until the values change.
   * @param {unknown} [error] Without one, nothing is wrong.
   * @param {{scrolls?: boolean}} [options] Whether the page may scroll to the field at fault.
   */
  showError(error, { scrolls = true } = {}) {
    const refusal = error instanceof UserError ? error : undefined;
    const isPlaced = this.#showRefusal(refusal, scrolls);
    showMessage(this, refusal && !isPlaced ? refusal.message : "");
    setUnmet(this.element.id, refusal?.message ?? "");
    if (error && !refusal) report(error);
  }

  /** Return an error handler for an action that begins now. The values may change before it fails. */
  errorHandler() {
    const asked = this.address;
    return (/** @type {unknown} */ error) => {
      if (!(error instanceof UserError)) report(error);
      else if (this.address !== asked)
        reply("What you asked for before this change could not be done.");
      else if (!this.#showRefusal(error, true)) report(error);
    };
  }

  /**
   * Put a refusal beside its field, in place of any other. Return whether it names a field.
   * @param {UserError | undefined} refusal
   * @param {boolean} scrolls The page also holds still while another field is in use.
   */
  #showRefusal(refusal, scrolls) {
    this.#refused = refusal ? JSON.stringify(this.values) : "";
    const culprit = this.fields.find(({ name }) => name === refusal?.field);
    for (const field of this.fields) field.ariaInvalid = field === culprit ? "true" : null;
    for (const note of $$(".problem", this.element)) {
      // The next answer may be another refusal, so the note keeps its room until that comes.
      note.style.setProperty("--room", `${note.textContent ? note.offsetHeight : 0}px`);
      showProblem(note, "");
    }
    if (!refusal || !culprit) return false;
    const note = $(`#${culprit.name}-problem`);
    showProblem(note, refusal.message);
    const isBusy = this.fields.some((it) => it !== culprit && it === document.activeElement);
    if (scrolls && !isBusy) bringIntoView(note);
    return true;
  }

  /** Move a number, within its range. @param {string} name @param {number} by */
  step(name, by) {
    const names = [name, ...Object.entries(this.ceilings).flat()];
    if (!names.every((it) => PLAIN_NUMBER.test(this.field(it).value)) && !allows("python")) return;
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
    if (!text) return null;
    return PLAIN_NUMBER.test(text) ? Number(text) : ask("form.number_in", { text });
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
