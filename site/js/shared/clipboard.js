// Copies or shares text, and tells the visitor that it was done.
import { $ } from "./dom.js";
import { notify, report } from "./messages.js";

/**
 * Put text on the clipboard.
 * @param {string | Promise<string>} text
 * @param {string} what Names the text at the start of a message, as in "The link".
 */
export async function copy(text, what) {
  try {
    // Safari allows the write only during the click, so it is handed the text as a promise.
    const blob = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    blob.catch(() => {}); // Avoids an unhandled rejection. The failure is reported below.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    notify(`${what} was copied.`);
  } catch {
    Promise.resolve(text).then((it) => showForManualCopy(it, what), report);
  }
}

/**
 * Open a phone's share sheet with some text. On other devices, copy the text.
 * @param {string} text
 * @param {string} what
 */
export async function share(text, what) {
  try {
    if (navigator.share && matchMedia("(hover: none)").matches)
      return await navigator.share({ text });
  } catch (error) {
    // The visitor closed the share sheet, or it is open already.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
  }
  await copy(text, what);
}

/**
 * Show text in a dialog, for when the browser denies access to the clipboard.
 * @param {string} text
 * @param {string} what
 */
function showForManualCopy(text, what) {
  $("#by-hand label span").textContent = `${what}, to copy by hand`;
  const box = $("#by-hand textarea", HTMLTextAreaElement);
  box.value = text;
  $("#by-hand", HTMLDialogElement).showModal();
  box.select();
}
