// Paints a maze on a canvas, layer by layer: floor or fog, hints, the thread, walls and badges.
//
// A Scene says what to paint. Python supplies its `Overlay`, such as shaded cells and Tally's
// numbers (`left`). A Brush says where to paint: a canvas context, scaled so that a cell is one
// unit.
import { centreOf, DOWN, LEFT, RIGHT, UP } from "../grid.js";
import { paintMist } from "./mist.js";
import { finePath, fineWalls, isCrowded } from "./fine.js";
import { paintLabels, paintTints } from "./marks.js";
import { badge, disc, fill, line, stroke } from "./pen.js";
import { paintLines, paintNotes, paintNumbers } from "./tally.js";
import { SLACK, TAUT, UNSEEN } from "../trail.js";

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
 * @property {import("../models/pencil.js").Notes} [notes]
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

/**
 * Paint a whole scene, from the bottom layer to the top.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintScene(brush, scene) {
  paintGround(brush, scene);
  if (scene.left) paintLines(brush, scene);
  if (scene.shaded) paintShading(brush, scene.shaded, scene.size);
  if (scene.marks) paintTints(brush, scene.marks, scene.size);
  if (scene.path?.length) paintShortestPath(brush, scene.path, scene.size);
  if (scene.trail) paintThread(brush, scene.trail, scene.colour ?? "thread");
  paintWalls(brush, scene);
  if (scene.marks) paintLabels(brush, scene.marks, scene.size);
  if (scene.left) paintNumbers(brush, scene);
  if (scene.left) paintNotes(brush, scene);
  if (scene.cursor !== undefined) paintCursor(brush, centreOf(scene.cursor, scene.size));
  if (scene.start < 0) return;
  badge(brush, centreOf(scene.start, scene.size), "S", "soft");
  badge(brush, centreOf(scene.end, scene.size), "E", "ink");
  if (scene.trail) paintWalker(brush, scene, scene.trail);
  for (const cell of scene.crossed ?? []) badge(brush, centreOf(cell, scene.size), "✕", "blue");
}

/**
 * @param {Brush} brush
 * @param {[number, number]} centre
 */
function paintCursor(brush, [x, y]) {
  brush.pen.beginPath();
  brush.pen.rect(x - 0.4, y - 0.4, 0.8, 0.8);
  stroke(brush, "thread", 3 * brush.pixel);
}

/**
 * Paint the player or bot, with the thread that leads from the last cell to it.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {import("../trail.js").Trail} trail
 */
function paintWalker(brush, { size, colour = "thread" }, trail) {
  const { pen, pixel } = brush;
  pen.beginPath();
  line(pen, ...centreOf(trail.position, size), ...trail.point);
  stroke(brush, colour, Math.max(0.16, pixel * 1.5));
  disc(brush, trail.point, Math.max(0.3, 4 * pixel));
  fill(brush, colour);
  stroke(brush, "sheet", 0.06);
}

/**
 * Call `found` for each unbroken run of positions that pass a test, so that one line can draw it.
 * @param {number} from
 * @param {number} to
 * @param {(at: number) => unknown} test
 * @param {(start: number, stop: number) => void} found
 */
function forEachRun(from, to, test, found) {
  for (let at = from; at < to; at++) {
    const start = at;
    while (at < to && test(at)) at++;
    if (at > start) found(start, at);
  }
}

/**
 * Paint the floor. In a hidden maze, only visited cells have one, and the rest is fog.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintGround(brush, { size, exits, trail, ruled }) {
  const { pen, sight, pixel, colour } = brush;
  if (exits) {
    pen.fillStyle = colour("sheet");
    pen.fillRect(0, 0, size, size);
  } else paintMist(brush, size, trail);
  if ((ruled || !exits) && pixel < 1 / 7) {
    pen.beginPath();
    for (let y = sight.top; y < sight.bottom; y++) line(pen, 0, y, size, y);
    for (let x = sight.left; x < sight.right; x++) line(pen, x, 0, x, size);
    stroke(brush, exits ? "faint" : "fog-grid", pixel);
  }
  if (exits || !trail) return;
  pen.beginPath();
  for (let y = sight.top; y < sight.bottom; y++) {
    const seen = (/** @type {number} */ x) => trail.seen[y * size + x] !== UNSEEN;
    forEachRun(sight.left, sight.right, seen, (start, stop) => pen.rect(start, y, stop - start, 1));
  }
  fill(brush, "floor");
}

/**
 * Tint some cells, and hatch them so that they do not depend on colour alone.
 * @param {Brush} brush
 * @param {number[]} cells
 * @param {number} size
 */
function paintShading(brush, cells, size) {
  const { pen, sight, pixel } = brush;
  const corners = cells
    .map((cell) => [cell % size, Math.floor(cell / size)])
    .filter(([x, y]) => x >= sight.left && x < sight.right && y >= sight.top && y < sight.bottom);
  pen.beginPath();
  for (const [x, y] of corners) pen.rect(x, y, 1, 1);
  fill(brush, "blue", { opacity: 0.3 });
  pen.beginPath();
  for (const [x, y] of corners) {
    line(pen, x, y + 0.5, x + 0.5, y);
    line(pen, x, y + 1, x + 1, y);
    line(pen, x + 0.5, y + 1, x + 1, y + 0.5);
  }
  pen.globalAlpha = 0.55;
  stroke(brush, "blue", pixel);
  pen.globalAlpha = 1;
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintWalls(brush, scene) {
  const { pen, pixel } = brush;
  const { size, exits } = scene;
  const width = Math.min(Math.max(0.09, pixel), 0.3, 5 * pixel);
  pen.beginPath();
  pen.rect(0, 0, size, size);
  if (exits && isCrowded(brush)) fineWalls(brush, exits, size, width);
  else traceWalls(brush, scene);
  stroke(brush, "ink", width);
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
 * Paint the thread: thick where it leads back to the start, and thin where it was walked back.
 * @param {Brush} brush
 * @param {import("../trail.js").Trail} trail
 * @param {string} colour
 */
function paintThread(brush, { size, below, right }, colour) {
  const { pen, sight, pixel } = brush;
  for (const [state, width] of [
    [SLACK, Math.max(0.045, pixel * 0.7)],
    [TAUT, Math.max(0.16, pixel * 1.5)],
  ]) {
    pen.beginPath();
    for (let y = sight.top; y < sight.bottom; y++) {
      for (let x = sight.left; x < sight.right; x++) {
        if (below[y * size + x] === state) line(pen, x + 0.5, y + 0.5, x + 0.5, y + 1.5);
        if (right[y * size + x] === state) line(pen, x + 0.5, y + 0.5, x + 1.5, y + 0.5);
      }
    }
    stroke(brush, colour, width);
  }
}

/**
 * Paint the shortest path as a broad, pale band.
 * @param {Brush} brush
 * @param {number[]} path
 * @param {number} size
 */
function paintShortestPath(brush, path, size) {
  const { pen } = brush;
  pen.globalAlpha = 0.35;
  if (isCrowded(brush)) finePath(brush, path, size, brush.colour("ochre"));
  else {
    tracePath(brush, path, size);
    stroke(brush, "ochre", 0.55);
  }
  pen.globalAlpha = 1;
}

/**
 * Start a path through some cells. There may be 100,000, so those out of view are left out.
 * @param {Brush} brush
 * @param {number[]} path
 * @param {number} size
 */
function tracePath({ pen, sight }, path, size) {
  const inSight = (/** @type {number} */ step) => {
    const [x, y] = centreOf(path[step], size);
    return x > sight.left && x < sight.right && y > sight.top && y < sight.bottom;
  };
  pen.beginPath();
  forEachRun(0, path.length, inSight, (start, stop) => {
    pen.moveTo(...centreOf(path[start], size));
    for (const cell of path.slice(start + 1, stop)) pen.lineTo(...centreOf(cell, size));
  });
}
