// How a page tells the visitor anything: beside the thing that it concerns, or else in the tray.
// Either way it is in view, and it goes when its cause does.
import { isOutdated } from "../offline/outdated.js";
import { Refusal, Stopped } from "../python/errors.js";
import { $, make, reveal } from "./dom.js";
import { addRow, trayButton } from "./tray.js";

/** @typedef {{label: string, act: () => void}} Offer */

/** Milliseconds for which good news is shown. */
const BRIEFLY = 4000;

/** The lasting notices on show, by their text. @type {Map<string, () => void>} */
const lasting = new Map();
let removeReply = () => {};

/** @param {string} text @param {Offer} [offer] @param {() => void} [dismissed] */
function show(text, offer, dismissed) {
  const close = () => {
    remove();
    dismissed?.();
  };
  const take = () => {
    close();
    offer?.act();
  };
  const buttons = [...(offer ? [trayButton(offer.label, take)] : []), trayButton("Dismiss", close)];
  const remove = addRow("#notice", make("p", {}, text), ...buttons);
  return close;
}

/** Answer an action. The answer stays until the next one. @param {string} text @param {Offer} [offer] */
export function reply(text, offer) {
  removeReply();
  return (removeReply = show(text, offer));
}

/** Take back the answer to the last action, since there has been another. */
export const withdrawReply = () => removeReply();

/** Say that an action has worked. @param {string} text */
export function notify(text) {
  setTimeout(reply(text), BRIEFLY);
}

/**
 * Say something that stays true, until it is dismissed.
 * @param {string} text @param {Offer} [offer] @returns {() => void} Takes it back.
 */
export function warn(text, offer) {
  const close = lasting.get(text) ?? show(text, offer, () => lasting.delete(text));
  lasting.set(text, close);
  return close;
}

/** Put a message in its own place on the page, and bring that into view. @param {HTMLElement} place @param {string} text */
export function showAt(place, text) {
  place.textContent = text;
  place.closest("details")?.setAttribute("open", "");
  reveal(place);
}

/** Show an error, unless it only says that the visitor cancelled. @param {unknown} error */
export async function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (error instanceof Refusal) return void reply(error.message);
  console.error(error);
  if (!(error instanceof Stopped)) {
    reply(
      "That met a fault in Clew itself, not in what you entered. The browser’s console has the details.",
    );
  } else if (await isOutdated()) {
    const reload = { label: "Reload", act: () => location.reload() };
    warn("Clew has been updated since this page was opened. Reload it to go on.", reload);
  } else reply("Python stopped. Check your connection and try again.");
}

/** @param {Event} event */
function withdrawAtAction({ type, target }) {
  const pressed =
    target instanceof Element && target.closest("button, .button") && !target.closest("#tray");
  if (type !== "click" || pressed) withdrawReply();
}

for (const type of ["click", "input", "popstate"])
  addEventListener(type, withdrawAtAction, { capture: true });

/** What to know before a download. These replace the last ones. @param {string[]} warnings */
export function showWarnings(warnings) {
  $("#warnings").replaceChildren(
    ...warnings.map((text) => make("p", { className: "banner" }, text)),
  );
}
