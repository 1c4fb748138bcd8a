// What the knot is for decides which choices are shown. The others are disabled, and so not asked.
import { query } from "../shared/address.js";
import { $, $$, firstAnswer } from "../shared/dom.js";
import { reportIgnoredQuery } from "../shared/form.js";
import { designIn, inUse } from "./design.js";

const NAMES = [...$("#for", HTMLSelectElement).options].map((it) => it.value);
const BY_NAME = firstAnswer("knot_purposes.purposes");
/** In the menu's order, which the page's JSON does not keep. */
const PURPOSES = Object.fromEntries(NAMES.map((name) => [name, BY_NAME[name]]));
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

  readAddress() {
    const design = designIn(query(), PURPOSES);
    this.#become(design.for);
    this.form.fill(design);
    this.#showChoices();
    reportIgnoredQuery(inUse(design, PURPOSES), PURPOSES[design.for].noun);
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
      const { styles, defaults, begins_with } = PURPOSES[chosen];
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
    const { styles, formats, defaults } = PURPOSES[name];
    this.#name = name;
    this.form.field("style").replaceChildren(...styles.map((it) => new Option(it.title, it.name)));
    this.form.setDefaults(defaults);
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
    const used = inUse(this.form.texts, PURPOSES);
    for (const field of this.form.fields) {
      field.disabled = !(field.name in used);
      const isOnlyStyle = field.name === "style" && styles.length === 1;
      field.closest(".field")?.toggleAttribute("hidden", field.disabled || isOnlyStyle);
    }
  }
}
