// The tray: a strip fixed to the bottom of the window, which holds messages and progress bars.
import { $, $$, make } from "./dom.js";

const tray = $("#tray");
const home = /** @type {HTMLElement} */ (tray.parentElement);

/**
 * Move the tray into the topmost open dialog, since a modal dialog disables everything outside it.
 * A dialog that opens over another must come after it in the HTML.
 */
function keepOnTop() {
  const parent = $$("dialog[open]").at(-1) ?? home;
  if (tray.parentElement !== parent) parent.append(tray);
}

for (const dialog of $$("dialog"))
  new MutationObserver(keepOnTop).observe(dialog, { attributeFilter: ["open"] });
// The style sheet leaves room for the tray at the end of the page.
const { style } = document.documentElement;
new ResizeObserver(() => style.setProperty("--tray", `${tray.offsetHeight}px`)).observe(tray);

/**
 * Add a row to the tray.
 * @param {"#notice" | "#progress"} part
 * @param {Node[]} content
 * @returns {() => void} A function that removes the row, and gives back the focus if the row has
 *   it.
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
