// CodeMirror decorations that link a run to the code. One shows an error under its line. The other
// highlights the line that chose the move on screen.
//
// The code is a bot that walks through a maze, and the page replays its game beside the editor.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { make } from "../../shared/dom.js";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** An error message, shown as a block between lines of code. */
class Message extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return make("p", { className: "mistake" }, this.text);
  }
}

/** Create a set of decorations, which its `set` effect replaces and any edit clears. */
function layer() {
  /** @type {StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (marks, { docChanged, effects }) =>
      effects.findLast((it) => it.is(set))?.value ?? (docChanged ? Decoration.none : marks),
    provide: (it) => EditorView.decorations.from(it),
  });
  return { set, field };
}

const [mistakes, chosen] = [layer(), layer()];
export const lineMarks = [mistakes.field, chosen.field];

/**
 * @param {EditorView} view
 * @param {number} number
 */
const lineAt = ({ state: { doc } }, number) => doc.line(Math.min(number, doc.lines));

/**
 * Show an error, or with null clear it. One with no line number goes below the last line.
 * @param {EditorView} view
 * @param {Py.Diagnostic | null} mistake
 */
export function markMistake(view, mistake) {
  if (!mistake) return view.dispatch({ effects: mistakes.set.of(Decoration.none) });
  const { from, to } = lineAt(view, mistake.line || Infinity);
  const widget = new Message(mistake.text);
  const marks = [Decoration.widget({ widget, block: true, side: 1 }).range(to)];
  if (mistake.line) marks.push(Decoration.line({ class: "at-fault" }).range(from));
  const scroll = EditorView.scrollIntoView(to, { y: "nearest", yMargin: 120 });
  view.dispatch({ effects: [mistakes.set.of(Decoration.set(marks, true)), scroll] });
}

/**
 * Highlight a line.
 * @param {EditorView} view
 * @param {number} line Counted from 1. With 0, the highlight is removed.
 */
export function markChosen(view, line) {
  const marks = line ? [Decoration.line({ class: "chosen" }).range(lineAt(view, line).from)] : [];
  view.dispatch({ effects: chosen.set.of(Decoration.set(marks)) });
}
