// The code editor's keyboard shortcuts: CodeMirror's defaults, without those that get in the way of
// typing.
import { defaultKeymap, historyKeymap, indentWithTab } from "@codemirror/commands";

/** On Windows, Ctrl+Alt acts as AltGr, with which many keyboards type characters such as `\`. */
const TYPES_A_CHARACTER = /(Mod|Ctrl)-Alt-.$/;

export const SHORTCUTS = [...defaultKeymap, ...historyKeymap, indentWithTab].filter(
  ({ key = "" }) => !TYPES_A_CHARACTER.test(key),
);
