// A Python code editor: CodeMirror, with our options. See also css/parts/editor.css.
import { history } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import * as cm from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { indentation } from "./indentation.js";
import { lineMarks } from "./line-marks.js";
import { SHORTCUTS } from "./shortcuts.js";

/** @import { ChangeSet, Extension } from "@codemirror/state" */

const SYNTAX_COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--thread)" },
  { tag: [tags.string, tags.escape], color: "var(--green)" },
  { tag: [tags.number, tags.bool], color: "var(--blue)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

/**
 * Return whether an edit removes at most one character, as ordinary typing does. A paste that
 * overwrites nothing counts too, because the point is to notice an edit that could lose work.
 * @param {ChangeSet} changes
 */
function isTyping(changes) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed <= 1;
}

/** An editor that replaces an element's content, and calls `onEdit` after each change. */
export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {{onEdit: (text: string, isTyping: boolean) => void, onRun: () => void}} hooks
   * @param {Extension} [extension] Anything more for CodeMirror.
   */
  constructor(parent, { onEdit, onRun }, extension = []) {
    this.extensions = [
      history(),
      cm.lineNumbers(),
      lineMarks,
      cm.highlightSpecialChars(),
      pythonLanguage,
      syntaxHighlighting(SYNTAX_COLOURS),
      extension,
      indentation(" ".repeat(Number(parent.dataset.indent))),
      // Only a line feed ends a line, so that the text is kept, and counted, just as it came.
      EditorState.lineSeparator.of("\n"),
      cm.EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      cm.keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...SHORTCUTS]),
      cm.EditorView.updateListener.of(
        ({ docChanged, changes }) => docChanged && onEdit(this.text, isTyping(changes)),
      ),
    ];
    parent.replaceChildren();
    this.view = new cm.EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Show other code, and start a new undo history.
   * @param {string} doc
   */
  open(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /**
   * Replace the code as an edit, which can be undone.
   * @param {string} insert
   */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }
}
