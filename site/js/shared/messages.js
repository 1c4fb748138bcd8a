// Shows messages and errors to the visitor, either beside a field or in the tray at the bottom of
// the window (see tray.js). The tray holds at most one message from each source.
//
// There are three lifetimes. A message from `showMessage` stays until its source changes it. One
// from `reply` stays until the visitor's next action, and one from `notify` for a few seconds.
import { isOutdated } from "./offline/outdated.js";
import { UserError, WorkerError } from "./python/errors.js";
import { $, make, makeButton, reveal } from "./dom.js";
import { addRow } from "./tray.js";

/** @typedef {{label: string, act: () => void}} Offer A button beside a message, such as Undo. */

/** How long `notify` shows its message. */
const NOTIFY_MS = 4000;
const PYTHON_STOPPED = "Python stopped. Check your connection and try again.";
const OUR_FAULT =
  "That met a fault in Clew itself, not in what you entered. The browser’s console has the details.";

/** @type {Map<unknown, {text: string, remove: () => void}>} */
const messages = new Map();

/**
 * Set or clear the tray's message from one source. The same text again does not undo Dismiss.
 * @param {unknown} source Any value that identifies it.
 * @param {string} text Empty if there is nothing to say.
 * @param {Offer} [offer]
 */
export function showMessage(source, text, offer) {
  if (messages.get(source)?.text === text) return;
  messages.get(source)?.remove();
  messages.delete(source);
  if (!text) return;
  const take = () => {
    remove();
    offer?.act();
  };
  const buttons = offer ? [makeButton(offer.label, take)] : [];
  const dismiss = makeButton("Dismiss", () => remove());
  const remove = addRow("#notice", make("p", {}, text), ...buttons, dismiss);
  messages.set(source, { text, remove });
}

const withdrawReply = () => showMessage("reply", "");

/**
 * Show the outcome of the visitor's action, until their next action.
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {() => void} A function that removes the message sooner.
 */
export function reply(text, offer) {
  withdrawReply();
  showMessage("reply", text, offer);
  return messages.get("reply")?.remove ?? withdrawReply;
}

/**
 * Like `reply`, but for a few seconds only. Use it when the visitor need not do anything.
 * @param {string} text
 * @returns {() => void} A function that removes the message sooner.
 */
export function notify(text) {
  const withdraw = reply(text);
  setTimeout(withdraw, NOTIFY_MS);
  return withdraw;
}

/**
 * Open any <details> around an element, and scroll to it.
 * @param {Element} place
 */
export function bringIntoView(place) {
  place.closest("details")?.setAttribute("open", "");
  reveal(place);
}

/** The share of a note that must be on screen for it to count as seen. */
const SEEN = 0.9;
const problemWatcher = new IntersectionObserver(repeatUnseenProblems, { threshold: SEEN });

/** @param {IntersectionObserverEntry[]} entries */
function repeatUnseenProblems(entries) {
  for (const { target: note, intersectionRatio } of entries) {
    const text = intersectionRatio < SEEN ? (note.textContent ?? "") : "";
    showMessage(note, text, { label: "Show", act: () => bringIntoView(note) });
  }
}

/**
 * Set the error text beside a field. The tray repeats it while it is out of view.
 * @param {HTMLElement} note
 * @param {string} text Empty if nothing is wrong.
 */
export function showProblem(note, text) {
  note.textContent = text;
  showMessage(note, "");
  problemWatcher.unobserve(note);
  if (text) problemWatcher.observe(note);
}

/**
 * Show a suitable message for any error, unless it only means that the visitor cancelled.
 * @param {unknown} error
 */
export async function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (error instanceof UserError) return void reply(error.message);
  console.error(error);
  if (!(error instanceof WorkerError)) return void reply(OUR_FAULT);
  if (!(await isOutdated())) return void reply(PYTHON_STOPPED);
  const reload = { label: "Reload", act: () => location.reload() };
  reply("Clew has been updated since this page was opened. Reload it to go on.", reload);
}

/** The events that count as a new action, and the elements on which they do. */
const ACTIONS = {
  click: "button, .button, a",
  pointerdown: "[role=application], .stepper",
  keydown: "[role=application], .stepper",
  input: "*",
};

/**
 * Remove the last reply if an event counts as a new action.
 * @param {Event & {key?: string}} event
 */
function withdrawAtAction({ type, target, key }) {
  const selector = ACTIONS[/** @type {keyof typeof ACTIONS} */ (type)];
  const isAction = target instanceof Element && target.closest(selector) && key !== "Tab";
  if (isAction && !target.closest("#tray")) withdrawReply();
}

for (const type of Object.keys(ACTIONS)) addEventListener(type, withdrawAtAction, true);
addEventListener("popstate", withdrawReply);

/**
 * Replace the warnings that are shown beside the download buttons.
 * @param {string[]} warnings
 */
export function showWarnings(warnings) {
  const banners = warnings.map((text) => make("p", { className: "banner" }, text));
  $("#warnings").replaceChildren(...banners);
}
