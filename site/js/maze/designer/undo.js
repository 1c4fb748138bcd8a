// The designer's Undo and Redo buttons, and their keys. `draft` is the model of the maze being edited.
import { $, isBehindDialog, isTyping } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { allows } from "../../shared/needs.js";
import { REDO, UNDO } from "./models/commands.js";

/** @import { Draft } from "./models/draft.js" */

/** @param {Draft} draft */
export function wireUndo(draft) {
  $("#undo").onclick = () => draft.perform(UNDO).catch(report);
  $("#redo").onclick = () => draft.perform(REDO).catch(report);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || isBehindDialog()) return;
    const direction = { z: event.shiftKey ? REDO : UNDO, y: REDO }[event.key.toLowerCase()];
    if (!direction) return;
    event.preventDefault();
    if (allows("python")) draft.perform(direction).catch(report);
  });
}

/**
 * Enable each button if it has something to do. An edit can be undone before Python has applied it.
 * @param {Draft} draft
 */
export function updateUndoButtons(draft) {
  $("#undo", HTMLButtonElement).disabled = !draft.pendingEdits.length && !draft.versionAfter(UNDO);
  $("#redo", HTMLButtonElement).disabled = !draft.versionAfter(REDO);
}
