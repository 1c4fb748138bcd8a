// Paints the thread that a player or a bot unrolls, and the ball of thread that stands for them.
//
// A `trail` is their route through the maze. Its arrays `right` and `below` give the state of the
// passage on that side of each cell: TAUT if it is on the direct path back to the start, or SLACK
// if it was walked and then walked back.
//
// A "brush" holds the canvas context (`pen`), scaled so that a cell is one unit, with the size of a
// `pixel` in that unit, the theme's colours by name, and the range of cells in view (`sight`).
// Cells are numbered row by row.
import { centreOf } from "../grid.js";
import { SLACK, TAUT } from "../trail.js";
import { isCrowded } from "./fine.js";
import { disc, fill, line, stroke } from "./pen.js";

/** @import { Brush, Scene } from "./scene.js" */
/** @import { Trail } from "../trail.js" */

/** How far a pulled thread can slide from the middle of a doorway, in cells. */
const MAX_SLIDE = 0.2;
/** The thread looks straight after this many rounds of pulling. */
const PULLS = 80;
/** The strands on a ball of radius 1, in two bands that cross. */
const STRANDS = new Path2D(
  "M-.99 -.05Q0 .15 .2 .98M-.92 -.38Q.25 -.15 .52 .85M-.74 -.67Q.5 -.42 .8 .6M-.45 -.9Q.7 -.65 .96 .26" +
    "M0 -.72L.2 -.98M.3 -.56L.52 -.85M.56 -.34L.78 -.63M-.66 .06L-.88 .46M-.38 .2L-.66 .74M-.13 .4L-.36 .93",
);

/** @param {Brush} brush */
const threadWidth = ({ pixel }) => Math.max(Math.min(0.15, 6 * pixel), 1.5 * pixel);

/**
 * Paint the thread: thick where it leads back to the start, and thin where it was walked back.
 * Pulling it takes up the thin part.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Trail} trail
 */
export function paintThread(brush, { size, colour = "yarn", pulled = 0 }, trail) {
  tracePassages(brush, trail, SLACK);
  const slackWidth = Math.max(threadWidth(brush) / 3.5, 0.7 * brush.pixel);
  stroke(brush, colour, slackWidth, { opacity: 1 - pulled });
  if (pulled && !isCrowded(brush)) tracePulled(brush, trail, pulled);
  else tracePassages(brush, trail, TAUT);
  line(brush.pen, ...centreOf(trail.position, size), ...trail.point);
  stroke(brush, colour, threadWidth(brush));
}

/**
 * Start a path along the passages in view that are in one state, with round corners.
 * @param {Brush} brush
 * @param {Trail} trail
 * @param {number} state
 */
function tracePassages({ pen, sight }, { size, below, right }, state) {
  pen.beginPath();
  for (let y = sight.top + 0.5, row = sight.top * size; y < sight.bottom; y++, row += size) {
    for (let x = sight.left + 0.5, cell = row + sight.left; x < sight.right; x++, cell++) {
      // How far the thread reaches from the cell's centre towards each side: half a cell, or 0.
      const west = halfIf(right[cell - 1] === state);
      const east = halfIf(right[cell] === state);
      const north = halfIf(below[cell - size] === state);
      const south = halfIf(below[cell] === state);
      // Exactly one horizontal and one vertical arm make a corner, which is drawn as a curve.
      if (west !== east && north !== south) {
        pen.moveTo(x + east - west, y);
        pen.quadraticCurveTo(x, y, x, y + south - north);
      } else {
        if (west || east) line(pen, x - west, y, x + east, y);
        if (north || south) line(pen, x, y - north, x, y + south);
      }
    }
  }
}

/** @param {boolean} condition */
const halfIf = (condition) => (condition ? 0.5 : 0);

/**
 * Start a path along the thread as it lies when pulled, so that it hugs the corners. The thread
 * crosses each doorway at one point, which slides until it is in line with its two neighbours.
 * @param {Brush} brush
 * @param {Trail} trail
 * @param {number} pulled How hard, from 0 to 1.
 */
function tracePulled({ pen }, { cells, size }, pulled) {
  /** @type {number[]} */
  const way = [];
  // `way` is the route without its dead ends: a step back cancels the step before it.
  for (const cell of cells) cell === way.at(-2) ? way.pop() : way.push(cell);
  const centres = way.map((cell) => centreOf(cell, size));
  // The middle of each doorway, halfway between two cells' centres. The first is the start itself.
  const doors = centres.map(([x, y], at) => {
    const [lastX, lastY] = centres[at - 1] ?? [x, y];
    return [(x + lastX) / 2, (y + lastY) / 2];
  });
  // Where the thread actually passes. These begin at the doors, and end at the last cell's centre.
  const points = [...doors, centres[centres.length - 1]].map((it) => [...it]);
  const limit = MAX_SLIDE * pulled;
  for (let pull = 0; pull < PULLS; pull++) {
    for (let at = 1; at < doors.length; at++) {
      // A point slides `along` its doorway. These are axes: 0 for x, and 1 for y.
      const [along, through] = Math.abs(way[at] - way[at - 1]) === 1 ? [1, 0] : [0, 1];
      const [from, door, to] = [points[at - 1], doors[at], points[at + 1]];
      // Find where a straight line between the two neighbouring points would cross this doorway,
      // and move the point there, but no further than `limit` from the middle.
      const share = (door[through] - from[through]) / (to[through] - from[through]);
      const slide = from[along] + share * (to[along] - from[along]) - door[along];
      points[at][along] = door[along] + Math.min(Math.max(slide, -limit), limit);
    }
  }
  pen.beginPath();
  points.forEach(([x, y], at) => {
    const [nextX, nextY] = points[at + 1] ?? [x, y];
    pen.arcTo(x, y, nextX, nextY, 0.3);
  });
}

/**
 * Paint the ball of thread, which turns as it rolls.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Trail} trail
 */
export function paintBall(brush, { colour = "yarn" }, { point, shown }) {
  const { pen, pixel } = brush;
  const radius = Math.max(0.34, 5 * pixel);
  pen.save();
  pen.translate(...point);
  pen.scale(radius, radius);
  disc(brush, [0.08, 0.16], 1.04);
  fill(brush, "wall", { opacity: 0.25 });
  disc(brush, [0, 0], 1);
  fill(brush, colour);
  pen.clip();
  pen.rotate(1.3 * shown);
  Object.assign(pen, { strokeStyle: brush.colour("floor"), lineWidth: 0.075 }).stroke(STRANDS);
  pen.restore();
}
