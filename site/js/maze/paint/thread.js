// Paints the thread that a player or a bot unrolls, and the ball of thread that stands for them.
//
// A `trail` is their route through the maze. Its arrays `right` and `below` give the state of the
// passage on that side of each cell: TAUT if it is on the direct path back to the start, or SLACK
// if it was walked and then walked back. After a win the thread is pulled tight, as `pulled` goes
// from 0 to 1: the slack parts fade, and the rest cuts the corners.
//
// Lengths are in cells, which are numbered row by row. pen.js describes the `brush`.
import { centreOf } from "../grid.js";
import { SLACK, TAUT } from "../trail.js";
import { isCrowded } from "./bitmaps.js";
import { disc, fill, line, stroke } from "./pen.js";
import { pullTight } from "./pull-tight.js";

/** @import { Brush, Scene } from "./scene.js" */
/** @import { Trail } from "../trail.js" */

/** The strands on a ball of radius 1, in two bands that cross. */
const STRANDS = new Path2D(
  "M-.99 -.05Q0 .15 .2 .98M-.92 -.38Q.25 -.15 .52 .85M-.74 -.67Q.5 -.42 .8 .6M-.45 -.9Q.7 -.65 .96 .26" +
    "M0 -.72L.2 -.98M.3 -.56L.52 -.85M.56 -.34L.78 -.63M-.66 .06L-.88 .46M-.38 .2L-.66 .74M-.13 .4L-.36 .93",
);

/**
 * Return 0.15 of a cell, but no less than 1.5 pixels and no more than 6.
 * @param {Brush} brush
 */
const threadWidth = ({ pixel }) => Math.max(Math.min(0.15, 6 * pixel), 1.5 * pixel);

/**
 * Paint the thread: thick where it leads back to the start, and thin where it was walked back.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Trail} trail
 */
export function paintThread(brush, { size, colour = "yarn", pulled = 0 }, trail) {
  tracePassages(brush, trail, SLACK);
  const slackWidth = Math.max(threadWidth(brush) / 3.5, 0.7 * brush.pixel);
  stroke(brush, colour, slackWidth, { opacity: 1 - pulled });
  if (pulled && !isCrowded(brush)) traceThrough(brush, pullTight(trail.cells, size, pulled));
  else tracePassages(brush, trail, TAUT);
  // The ball may be part of the way to the next cell.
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
  // x and y are the centre of each cell in view.
  for (let y = sight.top + 0.5; y < sight.bottom; y++) {
    for (let x = sight.left + 0.5; x < sight.right; x++) {
      const cell = Math.floor(y) * size + Math.floor(x);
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
 * Start a path through some points, with round corners.
 * @param {Brush} brush
 * @param {number[][]} points
 */
function traceThrough({ pen }, points) {
  pen.beginPath();
  points.forEach(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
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
