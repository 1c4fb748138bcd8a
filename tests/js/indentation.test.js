import assert from "node:assert/strict";
import { test } from "node:test";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { indentation } from "../../site/js/code/editor/indentation.js";

/** The code after some keys are typed at its "|". */
function typed(code, keys) {
  let state = EditorState.create({
    doc: code.replace("|", ""),
    selection: { anchor: code.indexOf("|") },
    extensions: [pythonLanguage, indentation("    ")],
  });
  const dispatch = (change) => (state = change.state);
  for (const key of keys) {
    // An editor parses for a few milliseconds at a time, which a busy machine can use up.
    ensureSyntaxTree(state, state.doc.length, Infinity);
    dispatch(state.update());
    if (key === "\n") insertNewlineAndIndent({ state, dispatch });
    else dispatch(state.update(state.replaceSelection(key), { userEvent: "input.type" }));
  }
  return state.doc.toString();
}

test("new lines take the code's own step, and else and its like move out", () => {
  const before = "def f():  # Why\n\n>x = 1|\n>return x\n";
  const keys = "\nif x:\ntry:\na\nexcept E:\nb\nelif y:\nc\nelse:\nd";
  const after = "\n>if x:\n>>try:\n>>>a\n>>except E:\n>>>b\n>elif y:\n>>c\n>else:\n>>d";
  for (const step of [" ", "  ", "   ", "    ", "\t"]) {
    const indented = (text) => text.replaceAll(">", step);
    assert.equal(typed(indented(before), keys), indented(before.replace("|", after)));
  }
});

test("each function keeps its step, a new one takes the first, and the very first the usual", () => {
  for (const [code, keys, added] of [
    ["def f():\n    a\ndef g():\n  b|", "\nc", "\n  c"],
    ["def f():\n    a\ndef g():|\n  b", "\nc", "\n  c"],
    ["def f():\n  a\ndef g():\n    b|", "\nc", "\n    c"],
    ["x = [1,\n     2]\ndef f():\n\ta\n|", "def g():\nb", "def g():\n\tb"],
    ["def f():\n \ta\n|", "x", "x"],
    ["|", "def f():\na", "def f():\n    a"],
  ])
    assert.equal(typed(code, keys), code.replace("|", added));
});
