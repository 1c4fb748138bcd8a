// New lines are indented as the code around them is.
import { indentOnInput, indentUnit } from "@codemirror/language";

const IS_CODE = /^\s*[^\s#]/;
const OPENS_BLOCK = /^[^#]*:\s*(#|$)/;
const IS_STEP = /^( +|\t+)$/;

/** @param {string} line */
const marginOf = (line) => line.slice(0, line.search(/[^ \t]|$/));

/** Each block's opening line, that line's margin, and what its body adds to that. @param {import("@codemirror/state").Text} doc */
function blocksIn(doc) {
  const lines = [...doc.iterLines()]
    .map((text, at) => ({ text, number: at + 1, margin: marginOf(text) }))
    .filter(({ text }) => IS_CODE.test(text));
  return lines.flatMap(({ text, number, margin }, at) => {
    const step = lines[at + 1]?.margin.slice(margin.length) ?? "";
    return IS_STEP.test(step) && OPENS_BLOCK.test(text) ? [{ number, margin, step }] : [];
  });
}

/** The step of the block at the cursor, since pasted code may have another. Outside any, that of the first. @param {import("@codemirror/state").EditorState} state */
function stepAtCursor({ doc, selection }) {
  const [blocks, line] = [blocksIn(doc), doc.lineAt(selection.main.head)];
  const depth = marginOf(line.text).length;
  const around = blocks.findLast(
    ({ number, margin }) =>
      number === line.number || (number < line.number && margin.length < depth),
  );
  return (around ?? blocks[0])?.step;
}

/** @param {string} usual The step for code that has no block yet. */
export const indentation = (usual) => [
  indentUnit.compute(["doc", "selection"], (state) => stepAtCursor(state) ?? usual),
  indentOnInput(),
];
