// Disables each control that cannot act at once, and says why. No action is saved up for later.
// A control, or a group of them, lists its conditions in the template: `data-needs="python question"`.
// "python" is met once Python is ready, and a form's id is met unless its values are refused.
import { $$ } from "./dom.js";
import { notify } from "./messages.js";

/**
 * The reason why each need is unmet. A need with no reason is met.
 * @type {Map<string, string>}
 */
const reasons = new Map();
/** The need whose reason the tray is showing, if any. */
let explained = { need: "", withdraw() {} };

/** @param {string} [needs] Separated by spaces. */
const firstUnmet = (needs = "") => needs.split(" ").find((it) => reasons.get(it)) ?? "";

/**
 * Disable the controls that have a need, or with an empty reason enable them.
 * @param {string} need
 * @param {string} reason A sentence for the visitor.
 */
export function setUnmet(need, reason) {
  if (reason === (reasons.get(need) ?? "")) return;
  reasons.set(need, reason);
  if (need === explained.need) explained.withdraw();
  for (const control of $$("[data-needs]")) setNeeds(control, control.dataset.needs ?? "");
}

/**
 * Give a control its needs, where the template cannot know them.
 * @param {HTMLElement} control
 * @param {string} needs
 */
export function setNeeds(control, needs) {
  const reason = reasons.get(firstUnmet(needs));
  control.dataset.needs = needs;
  control.dataset.usualTitle ??= control.title;
  control.title = reason ?? control.dataset.usualTitle;
  // Unlike `disabled`, this leaves a button able to take the focus and a press, and so to explain.
  control.ariaDisabled = reason ? "true" : null;
  for (const field of $$("input, select, textarea", control))
    field.toggleAttribute("disabled", Boolean(reason));
}

/**
 * Return whether an action can be done now, and tell the visitor why if it cannot.
 * Call it for a gesture that has no control of its own, such as a dropped file.
 * @param {string} [needs]
 */
export function allows(needs) {
  const need = firstUnmet(needs);
  if (need) explained = { need, withdraw: notify(reasons.get(need) ?? "") };
  return !need;
}

/** @param {Event} event */
function blockIfDisabled(event) {
  const control = /** @type {Element} */ (event.target).closest("[data-needs][aria-disabled]");
  if (!(control instanceof HTMLElement) || allows(control.dataset.needs)) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", blockIfDisabled, { capture: true });
