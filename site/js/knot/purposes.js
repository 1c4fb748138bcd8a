// What the knot is for decides which choices are shown. The others are disabled, and so not asked.
import { query } from "../shared/address.js";
import { $, $$, firstAnswer } from "../shared/dom.js";

const PURPOSES = firstAnswer("knot_purposes.purposes");
const NAMES = [...$("#for", HTMLSelectElement).options].map((it) => it.value);
/** What each purpose remembers for itself, and what those with the same styles share. */
const [OWN, SHARED] = [
  ["page", "orientation", "size", "margin"],
  ["style", "ink", "strands"],
];

export class Purposes {
  #name = NAMES[0];
  /** @type {Map<string, Record<string, string>>} */
  #remembered = new Map();

  /** @param {import("../shared/form.js").Form<any>} form */
  constructor(form) {
    this.form = form;
  }

  get formats() {
    return PURPOSES[this.#name].formats;
  }

  /** An address may name a style or a page and no purpose, as the command does. */
  readAddress() {
    const asked = query();
    const [named, style] = ["for", "style"].map((it) => asked.get(it)?.trim().toLowerCase());
    const suited = NAMES.filter(
      (name) => !style || PURPOSES[name].styles.some((it) => it.name === style),
    );
    const usual =
      asked.get("page") && suited.includes("poster") ? "poster" : (suited[0] ?? this.#name);
    this.#become(named && suited.includes(named) ? named : usual);
    this.form.readAddress();
    const { styles, begins_with } = PURPOSES[this.#name];
    const unsaid = Object.entries(named ? begins_with : {}).filter(
      ([name]) => name === "page" && !asked.has(name),
    );
    this.form.fill({
      for: this.#name,
      style: style ?? styles[0].name,
      ...Object.fromEntries(unsaid),
    });
    this.#showChoices();
  }

  /** Follow a change to the form. */
  update() {
    const chosen = this.form.field("for").value;
    if (chosen !== this.#name) {
      for (const [key, fields] of this.#memories) {
        this.#remembered.set(
          key,
          Object.fromEntries(fields.map((it) => [it, this.form.field(it).value])),
        );
      }
      this.#become(chosen);
      const { styles, begins_with } = PURPOSES[chosen];
      const { defaults } = this.form;
      const afresh = Object.fromEntries([...OWN, ...SHARED].map((it) => [it, defaults[it]]));
      const kept = this.#memories.map(([key]) => this.#remembered.get(key));
      this.form.fill(Object.assign(afresh, begins_with, { style: styles[0].name }, ...kept));
    }
    this.#showChoices();
  }

  /** @returns {[string, string[]][]} */
  get #memories() {
    const styles = PURPOSES[this.#name].styles.map((it) => it.name);
    return [
      [`for ${this.#name}`, OWN],
      [styles.join(), SHARED],
    ];
  }

  /** @param {string} name */
  #become(name) {
    const { styles, formats, usual_ink } = PURPOSES[name];
    this.#name = name;
    this.form.field("style").replaceChildren(...styles.map((it) => new Option(it.title, it.name)));
    this.form.field("ink").dataset.default = usual_ink;
    for (const part of $$("[data-purposes]"))
      part.hidden = !part.dataset.purposes?.split(" ").includes(name);
    for (const row of $$(".downloads > div")) row.hidden = true;
    for (const format of formats) {
      $(".downloads").append(Object.assign($(`#${format}-download`), { hidden: false }));
      $(`[data-format=${format}]`).classList.toggle("primary", format === formats[0]);
    }
  }

  #showChoices() {
    const { styles } = PURPOSES[this.#name];
    const style = styles.find((it) => it.name === this.form.field("style").value);
    const used = new Set(["degree", "for", "style", ...(style?.fields ?? [])]);
    if (used.has("strands") && this.form.field("strands").value) used.delete("ink");
    for (const field of this.form.fields) {
      field.disabled = !used.has(field.name);
      const isOnlyStyle = field.name === "style" && styles.length === 1;
      field.closest(".field")?.toggleAttribute("hidden", field.disabled || isOnlyStyle);
    }
  }
}
