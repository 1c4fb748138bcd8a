// Paints the argument of a Tally hint over the maze: the steps that it imagines, the row or column
// that then fails, and the cells that it counts. Python chooses them (see aids/explanations.py).
import { centreOf } from "../grid.js";
import { badge, fill, line, stroke } from "./pen.js";
import { traceLines } from "./tally.js";

/** @import { Brush, Scene } from "./scene.js" */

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
  counted.forEach((cell, at) =>
    badge(brush, centreOf(cell, size), `${at + 1}`, "floor", { ink: "wall", radius: 0.24 }),
  );
}

/**
 * Paint a dotted arrow through some cells. Its dark edge lets it show on both fog and floor.
 * @param {Brush} brush
 * @param {number[]} cells
 * @param {number} size
 * @param {string} colour
 */
function paintArrow(brush, cells, size, colour) {
  const { pen } = brush;
  const points = cells.map((cell) => centreOf(cell, size));
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [dx, dy] = [0.17 * Math.sign(x - fromX), 0.17 * Math.sign(y - fromY)];
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.setLineDash([0.05, 0.2]);
  stroke(brush, "wall", 0.17);
  stroke(brush, colour, 0.11);
  pen.setLineDash([]);
  pen.beginPath();
  line(pen, x - dx - dy, y - dy - dx, x + dx / 3, y + dy / 3);
  pen.lineTo(x - dx + dy, y - dy + dx);
  stroke(brush, "wall", 0.17);
  stroke(brush, colour, 0.11);
}
