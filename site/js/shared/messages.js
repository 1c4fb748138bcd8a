// How a page tells the visitor anything: beside the thing that it concerns, or else in the tray.
// The tray shows at most one message for each source, and a source sets it whenever its state changes.
import { isOutdated } from "./offline/outdated.js";
import { UserError, WorkerError } from "./python/errors.js";
import { $, make, reveal } from "./dom.js";
import { addRow, trayButton } from "./tray.js";

/** @typedef {{label: string, act: () => void}} Offer */

/** Milliseconds for which `notify` shows its text. */
const BRIEFLY = 4000;

/** @type {Map<unknown, {text: string, remove: () => void}>} */
const messages = new Map();

/**
 * Set what the tray says for one source. Repeating a text does not undo Dismiss.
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
  const buttons = offer ? [trayButton(offer.label, take)] : [];
  const dismiss = trayButton("Dismiss", () => remove());
  const remove = addRow("#notice", make("p", {}, text), ...buttons, dismiss);
  messages.set(source, { text, remove });
}

const withdrawReply = () => showMessage("reply", "");

/**
 * Answer an action. The answer stays until the next action.
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {() => void} Takes it back sooner.
 */
export function reply(text, offer) {
  withdrawReply();
  showMessage("reply", text, offer);
  return messages.get("reply")?.remove ?? withdrawReply;
}

/**
 * Answer an action for a few seconds, when there is nothing that the visitor must do.
 * @param {string} text
 * @returns {() => void} Takes it back sooner.
 */
export function notify(text) {
  const withdraw = reply(text);
  setTimeout(withdraw, BRIEFLY);
  return withdraw;
}

/**
 * Unfold a part of the page and scroll to it.
 * @param {Element} place
 */
export function bringIntoView(place) {
  place.closest("details")?.setAttribute("open", "");
  reveal(place);
}

/** The share of a note that must be on screen for it to count as seen. */
const SEEN = 0.9;
const problemWatcher = new IntersectionObserver(
  (entries) => {
    for (const { target: note, intersectionRatio } of entries) {
      const text = intersectionRatio < SEEN ? (note.textContent ?? "") : "";
      showMessage(note, text, { label: "Show", act: () => bringIntoView(note) });
    }
  },
  { threshold: SEEN },
);

/**
 * Set the text of a field's note. The tray repeats it while the note is folded or scrolled away.
 * @param {HTMLElement} note
 * @param {string} text Empty if nothing is wrong.
 */
export function showProblem(note, text) {
  note.textContent = text;
  showMessage(note, "");
  problemWatcher.unobserve(note);
  if (text) problemWatcher.observe(note);
}

/** Show an error, unless it only says that the visitor cancelled. @param {unknown} error */
export async function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (error instanceof UserError) return void reply(error.message);
  console.error(error);
  if (!(error instanceof WorkerError)) {
    reply(
      "That met a fault in Clew itself, not in what you entered. The browser’s console has the details.",
    );
  } else if (await isOutdated()) {
    const reload = { label: "Reload", act: () => location.reload() };
    reply("Clew has been updated since this page was opened. Reload it to go on.", reload);
  } else reply("Python stopped. Check your connection and try again.");
}

/** The events that count as a new action, and the elements on which they do. */
const ACTIONS = {
  click: "button, .button, a",
  pointerdown: "[role=application], .stepper",
  keydown: "[role=application], .stepper",
  input: "*",
};

/** @param {Event & {key?: string}} event */
function withdrawAtAction({ type, target, key }) {
  const selector = ACTIONS[/** @type {keyof typeof ACTIONS} */ (type)];
  const isAction = target instanceof Element && target.closest(selector) && key !== "Tab";
  if (isAction && !target.closest("#tray")) withdrawReply();
}

for (const type of Object.keys(ACTIONS)) addEventListener(type, withdrawAtAction, true);
addEventListener("popstate", withdrawReply);

/** What to know before a download. These replace the last ones. @param {string[]} warnings */
export function showWarnings(warnings) {
  $("#warnings").replaceChildren(
    ...warnings.map((text) => make("p", { className: "banner" }, text)),
  );
}
