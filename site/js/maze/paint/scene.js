// Paints a maze on a canvas, layer by layer: floor or fog, hints, the thread, walls and badges.
//
// A Scene says what to paint. Python supplies its `Overlay`, such as shaded cells and Tally's
// numbers (`left`). A Brush says where to paint: a canvas context, scaled so that a cell is one
// unit.
//
// The player unrolls a "thread" along their route (`trail`), and "fog" hides the cells that they
// have not visited. Tally is a maze with a number beside each row and column as a clue. Cells are
// numbered row by row, and a cell's open sides are a bit mask.
import { centreOf, DOWN, LEFT, RIGHT, UP } from "../grid.js";
import { paintExplanation } from "./explanation.js";
import { finePath, fineWalls, isCrowded } from "./fine.js";
import { paintFog, paintLight, paintVisited } from "./fog.js";
import { paintLabels, paintTints } from "./marks.js";
import { badge, fill, forEachRun, line, stroke } from "./pen.js";
import { paintMarkedLines, paintNotes, paintNumbers, paintRuledOut } from "./tally.js";
import { paintBall, paintThread } from "./thread.js";
import { UNSEEN } from "../trail.js";

/**
 * @typedef {Py.Overlay & Parts} Scene
 *
 * @typedef {object} Parts
 * @property {number} size
 * @property {number} start Below 0 while the maze has no ends.
 * @property {number} end
 * @property {Uint8Array} [exits] Every cell's open sides, once the fog is lifted.
 * @property {import("../trail.js").Trail} [trail]
 * @property {string} [colour] The theme's name for the colour of the thread.
 * @property {number} [pulled] How far the thread is pulled taut after a win, from 0 to 1.
 * @property {import("../models/pencil.js").Notes} [notes]
 * @property {number} [picked] The row or column whose number was tapped.
 * @property {number} [cursor] The cell that is selected by keyboard.
 * @property {import("./marks.js").Marks} [marks]
 * @property {boolean} [ruled] Whether to show the grid.
 *
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} pen
 * @property {number} pixel The size of a CSS pixel, in cells.
 * @property {(name: string) => string} colour Looks up a colour in the theme.
 * @property {{left: number, top: number, right: number, bottom: number}} sight The cells in view.
 */

/** The width of the frame around a maze, in pixels. */
const FRAME = 4;

/**
 * Paint a whole scene, from the bottom layer to the top.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintScene(brush, scene) {
  paintGround(brush, scene);
  if (scene.left) paintMarkedLines(brush, scene);
  if (scene.shaded) paintShading(brush, scene.shaded, scene.size);
  if (scene.marks) paintTints(brush, scene.marks, scene.size);
  if (scene.path?.length) paintPath(brush, scene.path, scene.size);
  if (scene.trail) paintThread(brush, scene, scene.trail);
  paintWalls(brush, scene);
  if (scene.marks) paintLabels(brush, scene.marks, scene.size);
  if (scene.imagined) paintExplanation(brush, scene);
  if (scene.left) paintNumbers(brush, scene);
  if (scene.left) paintNotes(brush, scene);
  if (scene.cursor !== undefined) paintCursor(brush, centreOf(scene.cursor, scene.size));
  if (scene.start < 0) return;
  badge(brush, centreOf(scene.start, scene.size), "S", "wall", { radius: 0.25 });
  badge(brush, centreOf(scene.end, scene.size), "E", "lamp", { ink: "wall" });
  if (scene.exits) stroke(brush, "wall", 1.5 * brush.pixel); // Outline it against the lit floor.
  if (scene.trail) paintBall(brush, scene, scene.trail);
  for (const cell of scene.crossed ?? []) badge(brush, centreOf(cell, scene.size), "✕", "rival");
}

/**
 * @param {Brush} brush
 * @param {[number, number]} centre
 */
function paintCursor(brush, [x, y]) {
  brush.pen.beginPath();
  brush.pen.rect(x - 0.4, y - 0.4, 0.8, 0.8);
  stroke(brush, "signal", 3 * brush.pixel);
}

/**
 * Paint the floor, which is lit where it has been visited. The rest is in fog, or in shade once the
 * fog has lifted.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintGround(brush, scene) {
  const { pen, sight, pixel, colour } = brush;
  const { size, exits, trail, ruled } = scene;
  if (exits) {
    pen.fillStyle = colour(trail ? "shade" : "floor");
    pen.fillRect(0, 0, size, size);
  } else paintFog(brush, size);
  if (scene.left) paintRuledOut(brush, scene);
  if ((ruled || !exits) && pixel < 1 / 7) {
    pen.beginPath();
    for (let y = sight.top; y < sight.bottom; y++) line(pen, 0, y, size, y);
    for (let x = sight.left; x < sight.right; x++) line(pen, x, 0, x, size);
    stroke(brush, "cloud", pixel, { opacity: scene.left ? 0.6 : 0.3 });
  }
  if (!exits) paintLight(brush, scene);
  if (trail) paintVisited(brush, trail);
}

/**
 * Tint some cells, and hatch them so that they do not depend on colour alone.
 * @param {Brush} brush
 * @param {number[]} cells
 * @param {number} size
 */
function paintShading(brush, cells, size) {
  const { pen, sight, pixel } = brush;
  const corners = cornersInSight(sight, cells, size);
  pen.beginPath();
  for (const [x, y] of corners) pen.rect(x, y, 1, 1);
  fill(brush, "signal", { opacity: 0.3 });
  pen.beginPath();
  for (const [x, y] of corners) {
    line(pen, x, y + 0.5, x + 0.5, y);
    line(pen, x, y + 1, x + 1, y);
    line(pen, x + 0.5, y + 1, x + 1, y + 0.5);
  }
  stroke(brush, "signal", pixel, { opacity: 0.8 });
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintWalls(brush, scene) {
  const { pen, pixel } = brush;
  const { size, exits } = scene;
  const width = Math.min(Math.max(0.12, pixel), 0.3, 6 * pixel);
  pen.beginPath();
  if (exits && isCrowded(brush)) fineWalls(brush, exits, size, width);
  else traceWalls(brush, scene);
  stroke(brush, "wall", width);
  const out = (FRAME * pixel - width / 2) / 2;
  pen.beginPath();
  pen.roundRect(-out, -out, size + 2 * out, size + 2 * out, 1.5 * FRAME * pixel);
  stroke(brush, "wall", FRAME * pixel + width / 2);
}

/**
 * Add the known inner walls that are in view to the current path.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function traceWalls({ pen, sight }, { size, exits, trail }) {
  const known = exits ?? trail?.seen ?? [];
  /**
   * @param {number} cell
   * @param {number} side
   */
  const hasWall = (cell, side) => known[cell] !== UNSEEN && !(known[cell] & side);
  for (let y = Math.max(1, sight.top); y < sight.bottom; y++) {
    const wall = (/** @type {number} */ x) =>
      hasWall(y * size + x, UP) || hasWall((y - 1) * size + x, DOWN);
    forEachRun(sight.left, sight.right, wall, (start, stop) => line(pen, start, y, stop, y));
  }
  for (let x = Math.max(1, sight.left); x < sight.right; x++) {
    const wall = (/** @type {number} */ y) =>
      hasWall(y * size + x, LEFT) || hasWall(y * size + x - 1, RIGHT);
    forEachRun(sight.top, sight.bottom, wall, (start, stop) => line(pen, x, start, x, stop));
  }
}

/**
 * Gild the floor along a path.
 * @param {Brush} brush
 * @param {number[]} path
 * @param {number} size
 */
function paintPath(brush, path, size) {
  const { pen, sight } = brush;
  pen.globalAlpha = 0.5;
  if (isCrowded(brush)) finePath(brush, path, size, brush.colour("lamp"));
  else {
    pen.beginPath();
    for (const [x, y] of cornersInSight(sight, path, size)) pen.rect(x, y, 1, 1);
    fill(brush, "lamp");
  }
  pen.globalAlpha = 1;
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
