import { $ } from "./dom.js";

/** Milliseconds before the answer can be yes, so that a double tap cannot give it. */
const SECOND_THOUGHT = 450;

/** Ask before something that cannot be undone. @param {string} question @param {string} action @returns {Promise<boolean>} */
export function confirmed(question, action) {
  const [dialog, yes] = [
    $("#confirm", HTMLDialogElement),
    $("#confirm [value=yes]", HTMLButtonElement),
  ];
  $("#confirm p").textContent = question;
  Object.assign(yes, { textContent: action, disabled: true });
  setTimeout(() => (yes.disabled = false), SECOND_THOUGHT);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
