// The knot page's colour swatches and pickers. Both only write into the form's text fields, which
// hold the colours that Python receives. The HTML is in templates/knot/colours.html.
import { $$ } from "../shared/dom.js";

/**
 * Return the pickers that belong to a text field. The field for the three strands has three.
 * @param {string} name
 */
const pickersOf = (name) => /** @type {HTMLInputElement[]} */ ($$(`[data-picks=${name}]`));

/** @param {import("../shared/form.js").Form<any>} form */
export function setUpColours(form) {
  for (const swatch of $$("[data-scheme]")) {
    const values = JSON.parse(swatch.dataset.scheme ?? "");
    // A picture's scheme, which has a paper colour, also picks the style that suits it. A choice of
    // pens for a plotter does not.
    if (values.paper) values.style = values.strands ? "strands" : "ribbon";
    swatch.onclick = (event) => form.change(values, event);
  }
  for (const picker of $$("[data-picks]")) {
    const name = picker.dataset.picks ?? "";
    picker.oninput = () => {
      const colours = pickersOf(name).map(({ value }) => value);
      form.change({ [name]: colours.join(", ") }, picker);
    };
  }
}

/**
 * Set the pickers to the colours that Python has read from the fields.
 * @param {Record<string, string[]>} coloursByField
 */
export function showColours(coloursByField) {
  for (const [name, colours] of Object.entries(coloursByField))
    pickersOf(name).forEach((picker, index) => (picker.value = colours[index] ?? "#ffffff"));
}
