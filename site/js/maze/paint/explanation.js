// Paints the picture that goes with a hint. For example, "Going left leaves the 2nd row needing 3
// cells, with only 2 in reach" has an arrow for that step, the row in red, and those two cells
// numbered. Python puts these parts in the scene:
//
// - `imagined`: the cells of a white arrow, for the steps that the hint supposes.
// - `trip`: the cells of a gold arrow, for a further journey that those steps would make necessary.
// - `failing`: the rows and columns whose clues could then not be met.
// - `counted`: cells to number 1, 2, 3 and so on.
//
// Lengths are in cells, and "yarn", "lamp" and the like are colours in the theme (see pen.js).
import { centreOf } from "../grid.js";
import { badge, fill, line, stroke } from "./pen.js";
import { traceLines } from "./tally.js";

/** @import { Brush, Scene } from "./scene.js" */

/** How far an arrowhead's barbs are behind the last cell's centre, and to each side of it. */
const BARB = 0.17;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintExplanation(brush, { size, failing = [], imagined, trip, counted = [] }) {
  traceLines(brush, failing, size);
  fill(brush, "yarn", { opacity: 0.3 });
  stroke(brush, "thread", 4 * brush.pixel);
  if (trip?.length) paintArrow(brush, trip, size, "lamp");
  if (imagined) paintArrow(brush, imagined, size, "floor");
  for (const [index, cell] of counted.entries())
    badge(brush, centreOf(cell, size), `${index + 1}`, "floor", { ink: "wall", radius: 0.24 });
}

/**
 * Paint a dotted arrow through some cells.
 * @param {Brush} brush
 * @param {number[]} cells
 * @param {number} size
 * @param {string} colour
 */
function paintArrow(brush, cells, size, colour) {
  const { pen } = brush;
  const points = cells.map((cell) => centreOf(cell, size));
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.setLineDash([0.05, 0.2]);
  strokeWithDarkEdge(brush, colour);
  pen.setLineDash([]);
  traceArrowhead(pen, points.slice(-2));
  strokeWithDarkEdge(brush, colour);
}

/**
 * Start a path for the head of an arrow, at the end of one step along a row or column.
 *
 *             barb
 *                 \
 *     from ······ to tip
 *                 /
 *             barb
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} step The centres of its two cells.
 */
function traceArrowhead(pen, [[fromX, fromY], [x, y]]) {
  // (dx, dy) points along the step. One of them is 0, so (dy, dx) points across it.
  const [dx, dy] = [BARB * Math.sign(x - fromX), BARB * Math.sign(y - fromY)];
  const [backX, backY] = [x - dx, y - dy];
  pen.beginPath();
  line(pen, backX - dy, backY - dx, x + dx / 3, y + dy / 3);
  pen.lineTo(backX + dy, backY + dx);
}

/**
 * Draw the current path so that it shows on both the dark fog and the pale floor.
 * @param {Brush} brush
 * @param {string} colour
 */
function strokeWithDarkEdge(brush, colour) {
  stroke(brush, "wall", 0.17);
  stroke(brush, colour, 0.11);
}
