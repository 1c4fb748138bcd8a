// Opens a maze in the designer from a file or from pasted text. Python reads the formats.
//
// `draft` is the model of the maze being edited. Each imported maze becomes a new saved document,
// so that earlier work is kept.
import { $, isTyping } from "../../shared/dom.js";
import { acceptFiles, base64Of } from "../../shared/files.js";
import { bringIntoView, report, showProblem } from "../../shared/messages.js";
import { allows } from "../../shared/needs.js";
import { UserError } from "../../shared/python/errors.js";
import { LIMITS } from "../../shared/shelf/models/documents.js";

/** @import { Draft } from "./models/draft.js" */

const textBox = $("#pasted", HTMLTextAreaElement);
const errorNote = $("#open-problem");
/** Reading one byte past the limit is enough for Python to see that a file is too large. */
const READ_LIMIT = Number($("#file").dataset.largest) + 1;

/** @param {Draft} draft */
export function wireImport(draft) {
  draft.watch(() => showProblem(errorNote, ""));
  acceptFiles($("#file", HTMLInputElement), async (file) => {
    const base64 = await base64Of(file.slice(0, READ_LIMIT));
    const name = file.name.slice(0, LIMITS.name);
    const opening = draft.createFrom("designer.from_file", { base64 }, { name });
    opening.catch((error) => showError(error, `${file.name}: `));
  });
  wireTextBox(draft);
  // A paste anywhere else on the page is treated as a paste into the box.
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event) || !allows("python")) return;
    textBox.value = text.slice(0, READ_LIMIT);
    textBox.dispatchEvent(new Event("input"));
  });
}

/**
 * Open text that is pasted or dropped into the box as a new document. If the visitor then types to
 * correct it, update that same document. Otherwise every key press would create another.
 * @param {Draft} draft
 */
function wireTextBox(draft) {
  /** What `draft.openCount` was when the box's text was last opened. */
  let countAtImport = -1;
  textBox.oninput = (event) => {
    const text = textBox.value.slice(0, READ_LIMIT);
    showProblem(errorNote, "");
    if (!text.trim()) return;
    const isTyped = event instanceof InputEvent && !event.inputType.startsWith("insertFrom");
    if (isTyped && draft.openCount === countAtImport) return draft.rewrite(text).catch(showError);
    const opening = draft.createFrom("designer.from_text", { text });
    opening.then(() => (countAtImport = draft.openCount), showError);
  };
}

/**
 * Say why a maze could not be opened. The message stays until the draft or the text changes.
 * @param {unknown} error
 */
function showError(error, prefix = "") {
  if (!(error instanceof UserError)) return report(error);
  showProblem(errorNote, prefix + error.message);
  bringIntoView(errorNote);
}
