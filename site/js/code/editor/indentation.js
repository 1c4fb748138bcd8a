// A CodeMirror extension that indents new lines of Python as the surrounding code is indented,
// whether that is by tabs or any number of spaces. A line's "margin" is its leading whitespace, and
// a "step" is the extra whitespace of a block's body.
import { indentOnInput, indentUnit } from "@codemirror/language";

/** @import { EditorState, Text } from "@codemirror/state" */

const IS_CODE = /^\s*[^\s#]/;
const OPENS_BLOCK = /^[^#]*:\s*(#|$)/;
const IS_STEP = /^( +|\t+)$/;

/** @param {string} line */
const marginOf = (line) => line.slice(0, line.search(/[^ \t]|$/));

/**
 * List the code's blocks, each with the number and margin of its opening line, and its step.
 * @param {Text} doc
 */
function blocksIn(doc) {
  const lines = [...doc.iterLines()]
    .map((text, at) => ({ text, number: at + 1, margin: marginOf(text) }))
    .filter(({ text }) => IS_CODE.test(text));
  return lines.flatMap(({ text, number, margin }, at) => {
    // A line opens a block if it ends in a colon and the next line of code is indented further.
    const step = lines[at + 1]?.margin.slice(margin.length) ?? "";
    return IS_STEP.test(step) && OPENS_BLOCK.test(text) ? [{ number, margin, step }] : [];
  });
}

/**
 * Return the step of the block around the cursor, or else of the first block. Blocks may differ, as
 * when code has been pasted.
 * @param {EditorState} state
 */
function stepAtCursor({ doc, selection }) {
  const [blocks, line] = [blocksIn(doc), doc.lineAt(selection.main.head)];
  const depth = marginOf(line.text).length;
  // The block that the cursor's line opens, or else the last one above it with a shallower margin.
  const opensCursorsBlock = (/** @type {(typeof blocks)[number]} */ { number, margin }) =>
    number === line.number || (number < line.number && margin.length < depth);
  return (blocks.findLast(opensCursorsBlock) ?? blocks[0])?.step;
}

/**
 * Return the extension.
 * @param {string} usual The step for code that has no block yet.
 */
export const indentation = (usual) => [
  indentUnit.compute(["doc", "selection"], (state) => stepAtCursor(state) ?? usual),
  indentOnInput(),
];
