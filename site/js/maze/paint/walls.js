// Paints a maze's walls: those that the player knows of, and the frame around the whole maze.
// Lengths are in cells, and `brush.pixel` is one pixel in that unit (see pen.js).
import { DOWN, LEFT, RIGHT, UP } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { isCrowded, paintWallsAsBitmap } from "./bitmaps.js";
import { forEachRun, line, stroke } from "./pen.js";

/** @import { Brush, Scene } from "./scene.js" */

/** An inner wall's usual width, and its limits. It is at least one pixel, if those allow. */
const WALL = { cells: 0.12, mostCells: 0.3, mostPixels: 6 };
const FRAME_PIXELS = 4;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintWalls(brush, scene) {
  const { pen, pixel } = brush;
  const { size, exits } = scene;
  const width = Math.min(Math.max(WALL.cells, pixel), WALL.mostCells, WALL.mostPixels * pixel);
  pen.beginPath();
  if (exits && isCrowded(brush)) paintWallsAsBitmap(brush, exits, size, width);
  else traceInnerWalls(brush, scene);
  stroke(brush, "wall", width);

  // The frame reaches outside the maze's edge, and as far inside it as any wall does. It is drawn
  // as one line, whose middle is `offset` beyond the edge.
  const outside = FRAME_PIXELS * pixel;
  const inside = width / 2;
  const offset = (outside - inside) / 2;
  pen.beginPath();
  pen.roundRect(-offset, -offset, size + 2 * offset, size + 2 * offset, 1.5 * outside);
  stroke(brush, "wall", outside + inside);
}

/**
 * Add the known walls that are in view to the current path. Neighbouring walls become one line.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function traceInnerWalls({ pen, sight }, { size, exits, trail }) {
  // Each cell's open sides, as a bit mask. In fog, only those of the visited cells are known.
  const known = exits ?? trail?.seen ?? [];
  /**
   * @param {number} cell
   * @param {number} side
   */
  const hasWall = (cell, side) => known[cell] !== UNSEEN && !(known[cell] & side);
  for (let y = Math.max(1, sight.top); y < sight.bottom; y++) {
    const isWallAbove = (/** @type {number} */ x) =>
      hasWall(y * size + x, UP) || hasWall((y - 1) * size + x, DOWN);
    forEachRun(sight.left, sight.right, isWallAbove, (from, to) => line(pen, from, y, to, y));
  }
  for (let x = Math.max(1, sight.left); x < sight.right; x++) {
    const isWallOnLeft = (/** @type {number} */ y) =>
      hasWall(y * size + x, LEFT) || hasWall(y * size + x - 1, RIGHT);
    forEachRun(sight.top, sight.bottom, isWallOnLeft, (from, to) => line(pen, x, from, x, to));
  }
}
