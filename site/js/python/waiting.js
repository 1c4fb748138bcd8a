// Says, beside its field, that a call waits for Python. `waits` in templates/macros.html makes the notes.
import { $$, showText } from "../shared/dom.js";

/** @type {Set<{name: string}>} */
const waiting = new Set();

function updateNotes() {
  for (const note of $$(".waits")) {
    const { calls = "", says = "" } = note.dataset;
    const text = [...waiting].some(({ name }) => calls.split(" ").includes(name)) ? says : "";
    showText(note, text);
  }
}

/** @param {string} name @param {Promise<undefined>} until */
export function sayWaiting(name, until) {
  const call = { name };
  waiting.add(call);
  updateNotes();
  return until.finally(() => {
    waiting.delete(call);
    updateNotes();
  });
}
