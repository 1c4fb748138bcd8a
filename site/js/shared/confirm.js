// Asks the visitor to confirm an action, in the dialog from `confirm` in templates/macros.html.
import { $ } from "./dom.js";
import { guardAgainstDoubleTap } from "./double-tap.js";

/**
 * Show a question, and return whether the visitor agreed.
 * @param {string} question
 * @param {string} action The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, action) {
  const dialog = $("#confirm", HTMLDialogElement);
  const yes = $("#confirm [value=yes]", HTMLButtonElement);
  $("#confirm p").textContent = question;
  yes.textContent = action;
  guardAgainstDoubleTap(yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
