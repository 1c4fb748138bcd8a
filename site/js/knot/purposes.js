// The knot page's "Made for" menu. Each choice in it is a purpose, such as a poster or a laser
// cutter, and decides which styles, fields and download buttons are shown. The other fields are
// disabled, which keeps them out of the address and of requests to Python.
//
// The page draws a Sierpiński knot: one ribbon, woven over and under itself in the shape of a
// fractal triangle.
//
// For example, the visitor sets a poster's margin, tries the laser cutter, and comes back. Each
// switch calls `update`, which notes the old purpose's values, so the margin is as they left it. A
// "design" is the text of every field, and `inUse` picks out those that its purpose and style use.
import { query } from "../shared/address.js";
import { $, $$, firstAnswer } from "../shared/dom.js";
import { reportIgnoredQuery } from "../shared/form.js";
import { designIn, inUse } from "./design.js";

const NAMES = [...$("#for", HTMLSelectElement).options].map((it) => it.value);
const BY_NAME = firstAnswer("knot_purposes.purposes");
/** The purposes in the menu's order, which the page's JSON does not keep. */
const PURPOSES = Object.fromEntries(NAMES.map((name) => [name, BY_NAME[name]]));
/** Fields that are remembered separately for each purpose. */
const LAYOUT_FIELDS = ["page", "orientation", "size", "margin", "ribbon"];
/** Fields whose values are shared by all purposes that offer the same styles. */
const STYLE_FIELDS = ["style", "ink", "strands"];

/**
 * @param {Record<string, string>} values
 * @param {string[]} names
 */
const pick = (values, names) => Object.fromEntries(names.map((name) => [name, values[name]]));

/** Keeps the form in line with the chosen purpose. */
export class Purposes {
  #name = NAMES[0];
  /**
   * The values that a group of fields had when the visitor last left it, by the group's key.
   * @type {Map<string, Record<string, string>>}
   */
  #remembered = new Map();

  /** @param {import("../shared/form.js").Form<any>} form */
  constructor(form) {
    this.form = form;
  }

  /** The file formats that the chosen purpose offers. */
  get formats() {
    return PURPOSES[this.#name].formats;
  }

  /** Fill the form from the address, and name any part of the address that is not used. */
  readAddress() {
    const design = designIn(query(), PURPOSES);
    this.#switchTo(design.for);
    this.form.fill(design);
    this.#showUsedFields();
    reportIgnoredQuery(inUse(design, PURPOSES), PURPOSES[design.for].noun);
  }

  /**
   * Respond to a change in the form. A newly chosen purpose gets back the values that it last had.
   */
  update() {
    const chosen = this.form.field("for").value;
    if (chosen !== this.#name) {
      const { texts } = this.form;
      for (const [key, fields] of this.#fieldGroups) this.#remembered.set(key, pick(texts, fields));
      this.#switchTo(chosen);
      const { styles, defaults, begins_with } = PURPOSES[chosen];
      // Later sources win: the purpose's defaults, its suggested starting values (`begins_with`),
      // its first style, and then anything that the visitor set before.
      const initial = pick(defaults, [...LAYOUT_FIELDS, ...STYLE_FIELDS]);
      const kept = this.#fieldGroups.map(([key]) => this.#remembered.get(key));
      this.form.fill(Object.assign(initial, begins_with, { style: styles[0].name }, ...kept));
    }
    this.#showUsedFields();
  }

  /**
   * The two groups of fields that are remembered, each with its key in `#remembered`. The layout's
   * key names this purpose. The style's key lists its styles, so purposes with the same ones share
   * it.
   * @returns {[string, string[]][]}
   */
  get #fieldGroups() {
    const styles = PURPOSES[this.#name].styles.map((it) => it.name);
    return [
      [`for ${this.#name}`, LAYOUT_FIELDS],
      [styles.join(), STYLE_FIELDS],
    ];
  }

  /**
   * Show a purpose's styles, notes and download buttons.
   * @param {string} name
   */
  #switchTo(name) {
    const { styles, formats, defaults } = PURPOSES[name];
    this.#name = name;
    this.form.field("style").replaceChildren(...styles.map((it) => new Option(it.title, it.name)));
    this.form.setDefaults(defaults);
    for (const part of $$("[data-purposes]"))
      part.hidden = !part.dataset.purposes?.split(" ").includes(name);
    for (const row of $$(".downloads > div")) row.hidden = true;
    // Appending a row moves it to the end, which puts the downloads in this purpose's order.
    for (const format of formats) {
      $(".downloads").append(Object.assign($(`#${format}-download`), { hidden: false }));
      $(`[data-format=${format}]`).classList.toggle("primary", format === formats[0]);
    }
  }

  /** Hide and disable the fields that the current style does not use. */
  #showUsedFields() {
    const { styles } = PURPOSES[this.#name];
    const used = inUse(this.form.texts, PURPOSES);
    for (const field of this.form.fields) {
      field.disabled = !(field.name in used);
      const isOnlyStyle = field.name === "style" && styles.length === 1;
      field.closest(".field")?.toggleAttribute("hidden", field.disabled || isOnlyStyle);
    }
  }
}
