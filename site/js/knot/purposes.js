// The knot page's "Made for" menu. Each choice in it is a purpose, such as a poster or a laser
// cutter, and decides which styles, fields and download buttons are shown. The other fields are
// disabled, which keeps them out of the address and of requests to Python.
//
// A purpose remembers its values: set a poster's margin, try the laser cutter and come back, and the
// margin is as you left it.
//
//   a design, or `form.texts`   the text of every field
//   `inUse(design, …)`          only the fields that its purpose and style use
//   `choices`                   those again, without the purpose, for Python
import { query, showAddress } from "../shared/address.js";
import { $, $$, embeddedResult } from "../shared/dom.js";
import { reportIgnoredQuery } from "../shared/form.js";
import { designIn, inUse, withoutFlags } from "./design.js";

/** @import { Values } from "../shared/query.js" */

const NAMES = [...$("#for", HTMLSelectElement).options].map((it) => it.value);
const BY_NAME = embeddedResult("knot_purposes.purposes");
/** The purposes in the menu's order, which the page's JSON does not keep. */
const PURPOSES = Object.fromEntries(NAMES.map((name) => [name, BY_NAME[name]]));
/** Fields that are remembered separately for each purpose. */
const LAYOUT_FIELDS = ["page", "orientation", "size", "margin", "ribbon"];
/** Fields whose values are shared by all purposes that offer the same styles. */
const STYLE_FIELDS = ["style", "ink", "strands"];

/**
 * @param {Values} values
 * @param {string[]} names
 */
const pick = (values, names) => Object.fromEntries(names.map((name) => [name, values[name]]));

/**
 * Return a key that is the same for all purposes that offer the same styles.
 * @param {string} name
 */
const styleSetOf = (name) => PURPOSES[name].styles.map((style) => style.name).join();

/** Rewrite an address that was typed by hand, in the way that the form would have written it. */
function normaliseAddress() {
  // In `?ink=#c00`, the browser takes the colour for a fragment. Move it back into the query.
  if (location.search.endsWith("=") && location.hash)
    showAddress(location.search + location.hash.replaceAll("#", "%23"));
  // The command's flags become fields. For example, `?mirror` becomes `?weave=mirror`.
  const rewritten = withoutFlags(query());
  if (String(rewritten) !== String(query())) showAddress(`?${rewritten}`);
}

/** Keeps the form in line with the chosen purpose. */
export class Purposes {
  #name = NAMES[0];
  /** @type {Map<string, Values>} */
  #layoutByPurpose = new Map();
  /** @type {Map<string, Values>} */
  #styleByStyleSet = new Map();

  /** @param {import("../shared/form.js").Form<any>} form */
  constructor(form) {
    this.form = form;
  }

  /** The file formats that the chosen purpose offers. */
  get formats() {
    return PURPOSES[this.#name].formats;
  }

  /** The form's options for Python, which knows nothing of purposes. */
  get choices() {
    const { values } = this.form;
    delete values.for;
    return /** @type {Py.KnotChoices} */ (values);
  }

  /** Fill the form from the address, and name any part of the address that is not used. */
  readAddress() {
    normaliseAddress();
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
      this.#layoutByPurpose.set(this.#name, pick(this.form.texts, LAYOUT_FIELDS));
      this.#styleByStyleSet.set(styleSetOf(this.#name), pick(this.form.texts, STYLE_FIELDS));
      this.#switchTo(chosen);
      this.form.fill(this.#valuesFor(chosen));
    }
    this.#showUsedFields();
  }

  /**
   * Return the values that a purpose was left with, or else those that Python suggests for it.
   * @param {string} name
   */
  #valuesFor(name) {
    const { styles, defaults, begins_with } = PURPOSES[name];
    // `defaults` are what an address means by leaving a field out. `begins_with` overrides them only
    // when the purpose is picked from the menu, for example with a size that suits it.
    const suggested = { ...defaults, ...begins_with, style: styles[0].name };
    const layout = this.#layoutByPurpose.get(name) ?? pick(suggested, LAYOUT_FIELDS);
    const style = this.#styleByStyleSet.get(styleSetOf(name)) ?? pick(suggested, STYLE_FIELDS);
    return { ...layout, ...style };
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
