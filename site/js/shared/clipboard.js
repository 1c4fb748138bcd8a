import { $ } from "./dom.js";
import { notify, report } from "./messages.js";

/** Put text on the clipboard. @param {string | Promise<string>} text @param {string} what */
export async function copy(text, what) {
  try {
    // Safari allows the write only during the click, so it is handed the text as a promise.
    const blob = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    notify(`${what} was copied.`);
  } catch {
    Promise.resolve(text).then((it) => offer(it, what), report);
  }
}

/** Offer text to a phone's share sheet, or else copy it. @param {string} text @param {string} what */
export async function share(text, what) {
  try {
    if (navigator.share && matchMedia("(hover: none)").matches)
      return await navigator.share({ text });
  } catch (error) {
    const isClosedOrOpen = ["AbortError", "InvalidStateError"].includes(
      /** @type {Error} */ (error).name,
    );
    if (isClosedOrOpen) return;
  }
  await copy(text, what);
}

/** Where the browser keeps the clipboard from us, the visitor can still copy by hand. @param {string} text @param {string} what */
function offer(text, what) {
  $("#by-hand label span").textContent = `${what}, to copy by hand`;
  const box = $("#by-hand textarea", HTMLTextAreaElement);
  box.value = text;
  $("#by-hand", HTMLDialogElement).showModal();
  box.select();
}
