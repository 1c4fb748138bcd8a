// Shows an error beside the form field that it names. Each field has a note for this, with the id
// "NAME-problem": see `error_note` in templates/macros.html.
import { $, $$ } from "./dom.js";
import { bringIntoView, showProblem } from "./messages.js";

/**
 * Clear a form's notes, and show an error in the note of its field. Return whether it has one.
 * @param {import("./form.js").Form<any>} form
 * @param {import("./python/errors.js").UserError | undefined} error
 * @param {{scrolls: boolean}} options Whether to scroll to the note. It never does while another
 *   field has the focus.
 */
export function showAtField({ element, fields }, error, { scrolls }) {
  const invalidField = fields.find(({ name }) => name === error?.field);
  for (const field of fields) field.ariaInvalid = field === invalidField ? "true" : null;
  for (const note of $$(".problem", element)) {
    // The next answer may be another error, so the note keeps its height until that comes.
    note.style.setProperty("--room", `${note.textContent ? note.offsetHeight : 0}px`);
    showProblem(note, "");
  }
  if (!error || !invalidField) return false;
  const note = $(`#${invalidField.name}-problem`);
  showProblem(note, error.message);
  const focused = fields.find((field) => field === document.activeElement);
  const isEditingAnother = focused && focused !== invalidField;
  if (scrolls && !isEditingAnother) bringIntoView(note);
  return true;
}
