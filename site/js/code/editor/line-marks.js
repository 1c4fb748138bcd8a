// What a run has to say about single lines: a mistake, and where the move on show was chosen.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { make } from "../../shared/dom.js";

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

/** Marks that are set all at once, and go with the first edit. */
function layer() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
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

/** @param {EditorView} view @param {number} number */
const lineAt = ({ state: { doc } }, number) => doc.line(Math.min(number, doc.lines));

/** A mistake with no line of its own stands below the last. @param {EditorView} view @param {Py.Mistake | null} mistake */
export function markMistake(view, mistake) {
  if (!mistake) return view.dispatch({ effects: mistakes.set.of(Decoration.none) });
  const { from, to } = lineAt(view, mistake.line || Infinity);
  const marks = [
    ...(mistake.line ? [Decoration.line({ class: "at-fault" }).range(from)] : []),
    Decoration.widget({ widget: new Message(mistake.text), block: true, side: 1 }).range(to),
  ];
  const scroll = EditorView.scrollIntoView(to, { y: "nearest", yMargin: 120 });
  view.dispatch({ effects: [mistakes.set.of(Decoration.set(marks, true)), scroll] });
}

/** @param {EditorView} view @param {number} line None if it is 0. */
export function markChosen(view, line) {
  const marks = line ? [Decoration.line({ class: "chosen" }).range(lineAt(view, line).from)] : [];
  view.dispatch({ effects: chosen.set.of(Decoration.set(marks)) });
}
