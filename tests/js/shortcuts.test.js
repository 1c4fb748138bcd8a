import assert from "node:assert/strict";
import { test } from "node:test";
import { EditorState } from "@codemirror/state";
import { keymap, runScopeHandlers } from "@codemirror/view";
import { SHORTCUTS } from "../../site/js/code/editor/shortcuts.js";

function isShortcut(event) {
  const state = EditorState.create({ doc: "x", extensions: keymap.of(SHORTCUTS) });
  return runScopeHandlers({ state, dispatch() {} }, event, "editor");
}

test("no character typed with Ctrl+Alt is taken for a shortcut", () => {
  assert.ok(isShortcut({ key: "Tab" }));
  for (let code = 33; code < 127; code++) {
    const key = String.fromCharCode(code);
    for (const shiftKey of [false, true])
      assert.ok(!isShortcut({ key, ctrlKey: true, altKey: true, shiftKey }), key);
  }
});
