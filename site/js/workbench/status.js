// What the run has come to, with the one thing to do next.
import { $ } from "../shared/dom.js";

const button = $("#offer");

/**
 * @param {string} text @param {"plain" | "right" | "wrong"} [tone]
 * @param {import("../shared/messages.js").Offer} [offer]
 */
export function say(text, tone = "plain", offer) {
  $("#status").textContent = text;
  $("#outcome").dataset.tone = tone;
  $("#outdated").hidden = true;
  button.hidden = !offer;
  button.textContent = offer?.label ?? "";
  button.onclick = ({ detail }) => detail > 1 || offer?.act();
}

/** What is on show stays, since it helps in mending the code. */
export function sayOutdated() {
  $("#outdated").hidden = false;
  button.hidden = true;
}

/** On a phone, only one of the two is on screen. @param {"code" | "maze"} pane */
export function showPane(pane) {
  $(`[name=pane][value=${pane}]`, HTMLInputElement).checked = true;
}
