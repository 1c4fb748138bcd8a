// Paints the extra parts of a Tally maze. In Tally, a number beside each row and column says how
// many of its cells are on the way to the end, and the player may pencil notes on hidden cells.
//
// A "line" is a row or a column. Lines are indexed with the rows first. `scene.left` holds how many
// cells each line still needs, and a line that needs none is "full".
import { centreOf } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { disc, fill, line, stroke, write } from "./pen.js";

/** @typedef {import("./scene.js").Brush} Brush */
/** @typedef {import("./scene.js").Scene} Scene */

/** Cells of room for the numbers, above the maze and on its left. */
export const GUTTER = 0.7;

/**
 * Return a line's rectangle, as left, top, width and height.
 * @param {number} at
 * @param {number} size
 * @returns {[number, number, number, number]}
 */
const boxOf = (at, size, overhang = 0) =>
  at < size ? [-overhang, at, size + overhang, 1] : [at - size, -overhang, 1, size + overhang];

/**
 * Darken the cells of full lines. Once the maze is revealed, fill in the cells that have no opening.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintRuledOut(brush, { size, left = [], exits }) {
  brush.pen.beginPath();
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (exits ? !exits[cell] : Math.min(left[y], left[size + x]) <= 0) brush.pen.rect(x, y, 1, 1);
  }
  fill(brush, exits ? "fog" : "ruled-out", { opacity: exits ? 1 : 0.85 });
}

/**
 * Return the line whose number is at a point, if there is one.
 * @param {number[]} point
 * @param {number} size
 */
export function lineAt([x, y], size) {
  if (x < 0 === y < 0 || Math.max(x, y) >= size) return undefined;
  return Math.floor(x < 0 ? y : size + x);
}

/**
 * Start a new path around some lines, with their numbers.
 * @param {Brush} brush
 * @param {number[]} lines
 * @param {number} size
 */
export function traceLines({ pen, pixel }, lines, size) {
  pen.beginPath();
  for (const at of lines) pen.rect(...boxOf(at, size, GUTTER + 6 * pixel));
}

/**
 * Highlight the lines that a hint refers to, and the one whose number was tapped.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintMarkedLines(brush, { size, marked = [], picked }) {
  traceLines(brush, picked === undefined ? marked : [...marked, picked], size);
  fill(brush, "lamp", { opacity: 0.3 });
  stroke(brush, "ochre", 2 * brush.pixel);
}

/**
 * Paint each line's number. A zero is small and grey unless a hint is about it, and
 * a negative number is on a red disc. A number that a hint imagines is in italics on a dark disc,
 * in the colours of the hint's arrow.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintNumbers(brush, { size, left = [], marked = [], failing = [], changed = [] }) {
  left.forEach((count, at) => {
    const [x, y] = boxOf(at, size);
    const out = -GUTTER / 2 - 5 * brush.pixel;
    /** @type {[number, number]} */
    const centre = at < size ? [out, y + 0.5] : [x + 0.5, out];
    const isImagined = changed.includes(at);
    disc(brush, centre, Math.min(0.33, 16 * brush.pixel));
    if (isImagined || count < 0) fill(brush, isImagined ? "wall" : "thread");
    if (isImagined) stroke(brush, "floor", 1.5 * brush.pixel);
    const isBold = count > 0 || (!count && [...marked, ...failing, ...changed].includes(at));
    const height = Math.min(isBold ? 0.58 : 0.42, (isBold ? 28 : 19) * brush.pixel);
    const ink = isImagined ? "floor" : isBold ? "ink" : count ? "sheet" : "edge";
    write(brush, String(count).replace("-", "−"), centre, height, ink, isImagined ? "italic" : "");
  });
}

/**
 * Paint the pencil notes in the fog: a ring for "on the way", and a cross for "not".
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintNotes(brush, { size, notes = {}, trail }) {
  const { pen, pixel } = brush;
  for (const [cell, note] of Object.entries(notes)) {
    if (trail?.seen[Number(cell)] !== UNSEEN) continue;
    const [x, y] = centreOf(Number(cell), size);
    if (note === "way") disc(brush, [x, y], 0.16);
    else {
      pen.beginPath();
      line(pen, x - 0.14, y - 0.14, x + 0.14, y + 0.14);
      line(pen, x - 0.14, y + 0.14, x + 0.14, y - 0.14);
    }
    stroke(brush, note === "way" ? "lamp" : "shade", Math.max(0.05, 2 * pixel));
  }
}
