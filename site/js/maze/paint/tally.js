// Paints the highlights and pencil notes of a Tally maze. In Tally, a number beside each row and
// column (clues.js) says how many more of its cells are on the path to the end. They are the scene's
// `left`.
//
// A "line" is a row or a column. In a maze of size 5, lines 0 to 4 are the rows and 5 to 9 the
// columns. Lengths are in cells, and colours are names in the theme (see pen.js).
import { centreOf } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { GUTTER } from "./clues.js";
import { disc, fill, line as segment, stroke } from "./pen.js";

/** @typedef {import("./scene.js").Brush} Brush */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Darken the cells that cannot be on the path. In fog, those are in a line with none left to find.
 * Once the maze is revealed (it has `exits`), they are the cells with no open side.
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
 * Start a new path around some lines, with their numbers.
 * @param {Brush} brush
 * @param {number[]} lines
 * @param {number} size
 */
export function traceLines({ pen, pixel }, lines, size) {
  pen.beginPath();
  const overhang = GUTTER + 6 * pixel;
  for (const line of lines)
    if (line < size) pen.rect(-overhang, line, size + overhang, 1);
    else pen.rect(line - size, -overhang, 1, size + overhang);
}

/**
 * Highlight the lines that a hint refers to (`marked`), and the one whose number was tapped (`picked`).
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintMarkedLines(brush, { size, marked = [], picked }) {
  traceLines(brush, picked === undefined ? marked : [...marked, picked], size);
  fill(brush, "lamp", { opacity: 0.3 });
  stroke(brush, "ochre", 2 * brush.pixel);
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
      segment(pen, x - 0.14, y - 0.14, x + 0.14, y + 0.14);
      segment(pen, x - 0.14, y + 0.14, x + 0.14, y - 0.14);
    }
    stroke(brush, note === "way" ? "lamp" : "shade", Math.max(0.05, 2 * pixel));
  }
}
