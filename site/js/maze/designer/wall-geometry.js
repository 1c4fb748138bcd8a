// Works out which walls the pointer touches as it moves over the designer's grid.
//
// Points are [x, y], measured in cells, so the grid's lines are at whole numbers. Each wall joins
// two corners:
//
//     (0, 0) +───────+ (1, 0)
//            │       │
//            │       ● (1, 0.5) is the middle of the wall on the right side of cell 0
//            │       │
//     (0, 1) +───────+ (1, 1)
import { across, sideTowards, STEPS } from "../grid.js";

/** @typedef {{cell: number, side: number}} Wall */

/** How far the pointer must move from a corner to draw a wall to the next one. */
const SNAP_DISTANCE = 0.65;
/** How near a wall the eraser must pass. */
const ERASER_RADIUS = 0.22;
/** The eraser does nothing this near a corner, where any of four walls could be meant. */
const CORNER_RADIUS = 1.5 * ERASER_RADIUS;

/**
 * Return the wall nearest to a point, or null if that is the border or the point is outside it.
 * @param {number[]} point
 * @param {number} size
 * @returns {Wall | null}
 */
export function wallNear([x, y], size) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return null;
  // The nearest side of the cell is the one towards which the point lies from its centre.
  const side = sideTowards((x % 1) - 0.5, (y % 1) - 0.5);
  const cell = Math.floor(y) * size + Math.floor(x);
  return across(cell, side, size) === null ? null : { cell, side };
}

/**
 * Go along the grid's lines from a corner, one wall at a time, until the pointer is close. Return
 * the middle of each wall on the way, and the corner that was reached.
 * @param {number[]} corner
 * @param {number[]} pointer
 */
export function followGrid([x, y], [toX, toY]) {
  const middles = [];
  while (Math.max(Math.abs(toX - x), Math.abs(toY - y)) >= SNAP_DISTANCE) {
    const [down, right] = STEPS[sideTowards(toX - x, toY - y)];
    middles.push([x + right / 2, y + down / 2]);
    [x, y] = [x + right, y + down];
  }
  return { middles, corner: [x, y] };
}

/**
 * Return the points at which the eraser touches a wall, as it moves in a straight line.
 * @param {number[]} from
 * @param {number[]} to
 */
export function erasedPoints([x, y], [toX, toY]) {
  const count = Math.ceil(Math.hypot(toX - x, toY - y) / ERASER_RADIUS);
  const shares = Array.from({ length: count }, (_, index) => (index + 1) / count);
  return shares.map((share) => [x + (toX - x) * share, y + (toY - y) * share]).filter(isOnWall);
}

/**
 * Return whether a point is close to one of the grid's lines, but not to a corner.
 * @param {number[]} point
 */
function isOnWall(point) {
  const distances = point.map((at) => Math.abs(at - Math.round(at)));
  return Math.min(...distances) < ERASER_RADIUS && Math.max(...distances) > CORNER_RADIUS;
}
