// Paints the ways of picking out cells in a maze: shading, a path and the keyboard's cursor. Lengths
// are in cells, and "signal" and "lamp" are colours in the theme (see pen.js).
import { centreOf } from "../grid.js";
import { isCrowded, paintPathAsBitmap } from "./bitmaps.js";
import { fill, line, stroke } from "./pen.js";

/** @import { Brush } from "./pen.js" */

/**
 * @param {Brush} brush
 * @param {number} cell
 * @param {number} size
 */
export function paintCursor(brush, cell, size) {
  const [x, y] = centreOf(cell, size);
  brush.pen.beginPath();
  brush.pen.rect(x - 0.4, y - 0.4, 0.8, 0.8);
  stroke(brush, "signal", 3 * brush.pixel);
}

/**
 * Tint some cells, and hatch them so that they do not depend on colour alone.
 * @param {Brush} brush
 * @param {number[]} cells
 * @param {number} size
 */
export function paintShading(brush, cells, size) {
  const { pen, sight, pixel } = brush;
  const corners = cornersInSight(sight, cells, size);
  fillCells(brush, corners, "signal", { opacity: 0.3 });
  pen.beginPath();
  for (const [x, y] of corners) {
    line(pen, x, y + 0.5, x + 0.5, y);
    line(pen, x, y + 1, x + 1, y);
    line(pen, x + 0.5, y + 1, x + 1, y + 0.5);
  }
  stroke(brush, "signal", pixel, { opacity: 0.8 });
}

/**
 * Tint the floor gold along a path.
 * @param {Brush} brush
 * @param {number[]} path
 * @param {number} size
 */
export function paintPath(brush, path, size) {
  const { pen, sight } = brush;
  pen.globalAlpha = 0.5;
  if (isCrowded(brush)) paintPathAsBitmap(brush, path, size, brush.colour("lamp"));
  else fillCells(brush, cornersInSight(sight, path, size), "lamp");
  pen.globalAlpha = 1;
}

/**
 * @param {Brush} brush
 * @param {number[][]} corners The top left corner of each cell.
 * @param {string} colour
 * @param {{opacity?: number}} [options]
 */
function fillCells(brush, corners, colour, options) {
  brush.pen.beginPath();
  for (const [x, y] of corners) brush.pen.rect(x, y, 1, 1);
  fill(brush, colour, options);
}

/**
 * Return the top left corner of each of these cells that is in view.
 * @param {Brush["sight"]} sight
 * @param {number[]} cells
 * @param {number} size
 */
const cornersInSight = ({ left, top, right, bottom }, cells, size) =>
  cells
    .map((cell) => [cell % size, Math.floor(cell / size)])
    .filter(([x, y]) => x >= left && x < right && y >= top && y < bottom);
