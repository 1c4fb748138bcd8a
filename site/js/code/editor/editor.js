// A Python code editor: CodeMirror, with our options. Its colours are in css/parts/editor.css.
import { history } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  highlightWhitespace,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { indentation } from "./indentation.js";
import { lineMarks } from "./line-marks.js";
import { SHORTCUTS } from "./shortcuts.js";

/** @import { ChangeSet } from "@codemirror/state" */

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
  #whitespace = new Compartment();
  #showsWhitespace = false;

  /**
   * @param {HTMLElement} parent
   * @param {{onEdit: (text: string, isTyping: boolean) => void, onRun: () => void}} hooks
   */
  constructor(parent, { onEdit, onRun }) {
    this.extensions = [
      history(),
      lineNumbers(),
      lineMarks,
      highlightSpecialChars(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentation(" ".repeat(Number(parent.dataset.indent))),
      // Only a line feed ends a line, so that the text is kept, and counted, just as it came.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...SHORTCUTS]),
      EditorView.updateListener.of(
        ({ docChanged, changes }) => docChanged && onEdit(this.text, isTyping(changes)),
      ),
    ];
    parent.replaceChildren();
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Show other code, and start a new undo history.
   * @param {string} doc
   */
  open(doc) {
    const extensions = [this.extensions, this.#whitespace.of([])];
    this.view.setState(EditorState.create({ doc, extensions }));
    this.showWhitespace(this.#showsWhitespace);
  }

  /**
   * Replace the code as an edit, which can be undone.
   * @param {string} insert
   */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /**
   * Turn the marks for spaces and tabs on or off.
   * @param {boolean} shown
   */
  showWhitespace(shown) {
    this.#showsWhitespace = shown;
    this.view.dispatch({
      effects: this.#whitespace.reconfigure(shown ? highlightWhitespace() : []),
    });
  }
}
