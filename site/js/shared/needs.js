// Disables each control that cannot work at the moment, and explains why when it is pressed.
// A control, or a group of them, lists its conditions ("needs") in the template, as in
// `data-needs="python question"`. The need "python" is met once Python is ready. A form's id is met
// while the form's values are valid.
import { $$ } from "./dom.js";
import { notify } from "./messages.js";

/**
 * The reason why each need is unmet. A need with no reason is met.
 * @type {Map<string, string>}
 */
const reasons = new Map();
/**
 * The need whose reason is on screen as a message, if any, and a function that removes that
 * message.
 */
let explained = { need: "", withdraw() {} };

/**
 * Return the first need that is not met, or "".
 * @param {string} [needs] Separated by spaces.
 */
const firstUnmet = (needs = "") => needs.split(" ").find((it) => reasons.get(it)) ?? "";

/**
 * Mark a need as unmet, which disables its controls. An empty reason marks it as met.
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
 * Set a control's needs, and enable or disable it to match.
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
