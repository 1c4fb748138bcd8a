import { $ } from "./dom.js";
import { guardAgainstDoubleTap } from "./double-tap.js";

/** Ask before something that cannot be undone. @param {string} question @param {string} action @returns {Promise<boolean>} */
export function confirmed(question, action) {
  const [dialog, yes] = [
    $("#confirm", HTMLDialogElement),
    $("#confirm [value=yes]", HTMLButtonElement),
  ];
  $("#confirm p").textContent = question;
  yes.textContent = action;
  guardAgainstDoubleTap(yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
