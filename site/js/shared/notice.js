import { Refusal, Stopped } from "../python/errors.js";
import { $ } from "./dom.js";

let timer = 0;

/** Tell the visitor something that belongs to no field. @param {string} text */
export function notify(text, { lasting = false } = {}) {
  const hide = () => $("#notice").classList.remove("shown");
  $("#notice p").textContent = text;
  $("#notice button").onclick = hide;
  $("#notice").classList.add("shown");
  clearTimeout(timer);
  if (!lasting) timer = window.setTimeout(hide, 4000);
}

/** An error in words for the visitor. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  if (error instanceof Stopped) return "Python stopped. Check your connection and try again.";
  return "That met a fault in Clew itself, not in what you entered. The browser’s console has the details.";
}

/** Show an error, unless it only says that the visitor cancelled. @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify(explain(error), { lasting: true });
}

/** Put text on the clipboard. @param {string | Promise<string>} text @param {string} what */
export async function copy(text, what) {
  try {
    // Safari allows the write only during the click, so it is handed the text as a promise.
    const blob = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    notify(`${what} copied.`);
  } catch {
    Promise.resolve(text).then((it) => offer(it, what), report);
  }
}

/** Where the browser keeps the clipboard from us, the visitor can still copy by hand. @param {string} text @param {string} what */
function offer(text, what) {
  $("#by-hand label span").textContent = `${what}, to copy by hand`;
  const box = $("#by-hand textarea", HTMLTextAreaElement);
  box.value = text;
  $("#by-hand", HTMLDialogElement).showModal();
  box.select();
}
