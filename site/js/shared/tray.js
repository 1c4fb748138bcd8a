// The tray at the foot of the window, which holds notices and progress bars. It is always in view.
import { $, $$, make } from "./dom.js";

const tray = $("#tray");
const home = /** @type {HTMLElement} */ (tray.parentElement);

/** A modal dialog covers and disables all that is outside it, so the tray moves in. */
function keepOnTop() {
  const parent = $$("dialog[open]").at(-1) ?? home;
  if (tray.parentElement !== parent) parent.append(tray);
}

for (const dialog of $$("dialog"))
  new MutationObserver(keepOnTop).observe(dialog, { attributeFilter: ["open"] });
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--tray", `${tray.offsetHeight}px`),
).observe(tray);

/** @param {string} label @param {() => void} act */
export const trayButton = (label, act) => make("button", { type: "button", onclick: act }, label);

/**
 * @param {"#notice" | "#progress"} part @param {Node[]} content
 * @returns {() => void} Takes the row away. If it has the focus, that goes back to where it was.
 */
export function addRow(part, ...content) {
  const origin = document.activeElement;
  const row = make("div", { className: "row" }, ...content);
  $(part).append(row);
  return () => {
    if (row.contains(document.activeElement) && origin instanceof HTMLElement)
      origin.focus({ preventScroll: true });
    row.remove();
  };
}
