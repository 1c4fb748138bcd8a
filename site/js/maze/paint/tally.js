// Paints the extra parts of a Tally maze. In Tally, a number beside each row and column says how
// many of its cells are on the way to the end, and the player may pencil notes on hidden cells.
//
// A "line" is a row or a column (but the imported `line` draws a stroke). In a maze of size 5, lines
// 0 to 4 are the rows and 5 to 9 the columns. Coordinates are in cells, from the maze's top left
// corner, and `brush.pixel` is one pixel in those units. These fields of the scene are used:
//
// - `left`: how many cells each line has left to find. A line with none left is "full".
// - `exits`: every cell's open sides. It is set only once the maze has been revealed.
// - `marked`: the lines that a hint refers to.
// - `picked`: the line whose number the player has tapped.
// - `failing`: the lines that a hint gives as the reason why a step is wrong.
// - `changed`: the lines whose numbers a hint only imagines, as if some steps had been taken.
//
// Colours are names in the theme. "ink" is text, "sheet" its background, "edge" grey and "thread"
// red. The others are the maze's own, such as "wall", "floor", "fog", and "lamp" for its light.
import { centreOf } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { disc, fill, line, stroke, write } from "./pen.js";

/** @typedef {import("./scene.js").Brush} Brush */
/** @typedef {import("./scene.js").Scene} Scene */

/** Cells of room for the numbers, above the maze and on its left. */
export const GUTTER = 0.7;

/** @param {Scene | null} scene */
export const isTally = (scene) => Boolean(scene?.left);

/**
 * Return a line's rectangle, as x, y, width and height. `overhang` extends it over its number.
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
    // Revealed: a cell with no open side. Still hidden: a cell whose row or column is full.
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
  // Rows' numbers are at x < 0 and columns' at y < 0, so exactly one of those must hold. If both do,
  // the point is in the empty corner, and if neither does, it is on the maze.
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
 * Paint each line's number. The first case that applies gives its look:
 *
 *     number                      disc                     text colour   text size
 *     imagined (in `changed`)     "wall", edged "floor"    "floor"       italic; small if negative
 *     positive                    none                     "ink"         large
 *     zero, marked or failing     none                     "ink"         large
 *     negative (too many cells)   "thread"                 "sheet"       small
 *     any other zero              none                     "edge"        small
 *
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintClues(brush, { size, left = [], marked = [], failing = [], changed = [] }) {
  left.forEach((count, at) => {
    const [x, y] = boxOf(at, size);
    // The middle of the gutter: the x of a row's number, or the y of a column's.
    const out = -GUTTER / 2 - 5 * brush.pixel;
    /** @type {[number, number]} */
    const centre = at < size ? [out, y + 0.5] : [x + 0.5, out];
    const isImagined = changed.includes(at);
    // This only traces the disc. It shows if one of the next two lines paints it.
    disc(brush, centre, Math.min(0.33, 16 * brush.pixel));
    if (isImagined || count < 0) fill(brush, isImagined ? "wall" : "thread");
    if (isImagined) stroke(brush, "floor", 1.5 * brush.pixel);
    const isLarge = count > 0 || (!count && [...marked, ...failing, ...changed].includes(at));
    const height = Math.min(isLarge ? 0.58 : 0.42, (isLarge ? 28 : 19) * brush.pixel);
    const ink = isImagined ? "floor" : isLarge ? "ink" : count ? "sheet" : "edge";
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
