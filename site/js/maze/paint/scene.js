// Paints a maze, in layers. The context comes scaled so that a cell is one unit.
import { centreOf, DOWN, LEFT, RIGHT, UP } from "../grid.js";
import { paintMist } from "./mist.js";
import { finePath, fineWalls, isCrowded } from "./fine.js";
import { paintLabels, paintTints } from "./marks.js";
import { badge, disc, line, stroke } from "./pen.js";
import { paintLines, paintNotes, paintNumbers } from "./tally.js";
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
 * @property {import("../models/pencil.js").Notes} [notes]
 * @property {number} [cursor] The cell that the keyboard would pencil.
 * @property {import("./marks.js").Marks} [marks]
 * @property {boolean} [ruled] Whether to show the grid.
 *
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} pen
 * @property {number} pixel The size of a CSS pixel, in cells.
 * @property {(name: string) => string} colour
 * @property {{left: number, top: number, right: number, bottom: number}} sight The cells in view.
 */

/** @param {Brush} brush @param {Scene} scene */
export function paintScene(brush, scene) {
  ground(brush, scene);
  if (scene.left) paintLines(brush, scene);
  if (scene.shaded) shade(brush, scene.shaded, scene.size);
  if (scene.marks) paintTints(brush, scene.marks, scene.size);
  if (scene.path?.length) shortestPath(brush, scene.path, scene.size);
  if (scene.trail) thread(brush, scene.trail, brush.colour(scene.colour ?? "thread"));
  walls(brush, scene);
  if (scene.marks) paintLabels(brush, scene.marks, scene.size);
  if (scene.left) paintNumbers(brush, scene);
  if (scene.left) paintNotes(brush, scene);
  if (scene.start < 0) return;
  badge(brush, centreOf(scene.start, scene.size), "S", "soft");
  badge(brush, centreOf(scene.end, scene.size), "E", "ink");
  if (scene.trail) walker(brush, scene, scene.trail);
  for (const cell of scene.crossed ?? []) badge(brush, centreOf(cell, scene.size), "✕", "blue");
}

/** @param {Brush} brush @param {Scene} scene @param {import("../trail.js").Trail} trail */
function walker(brush, { size, colour = "thread" }, trail) {
  const { pen, pixel } = brush;
  pen.beginPath();
  line(pen, ...centreOf(trail.position, size), ...trail.point);
  stroke(brush, brush.colour(colour), Math.max(0.16, pixel * 1.5));
  disc(brush, trail.point, Math.max(0.3, 4 * pixel));
  pen.fillStyle = brush.colour(colour);
  pen.fill();
  stroke(brush, brush.colour("sheet"), 0.06);
}

/**
 * Call `found` for each unbroken run of positions that pass a test: one stroke then does for all.
 * @param {number} from @param {number} to @param {(at: number) => unknown} test
 * @param {(start: number, stop: number) => void} found
 */
function runs(from, to, test, found) {
  for (let at = from; at < to; at++) {
    const start = at;
    while (at < to && test(at)) at++;
    if (at > start) found(start, at);
  }
}

/** @param {Brush} brush @param {Scene} scene */
function ground(brush, { size, exits, trail, ruled }) {
  const { pen, sight, pixel, colour } = brush;
  if (exits) {
    pen.fillStyle = colour("sheet");
    pen.fillRect(0, 0, size, size);
  } else paintMist(brush, size, trail);
  if ((ruled || !exits) && pixel < 1 / 7) {
    pen.beginPath();
    for (let y = sight.top; y < sight.bottom; y++) line(pen, 0, y, size, y);
    for (let x = sight.left; x < sight.right; x++) line(pen, x, 0, x, size);
    stroke(brush, colour(exits ? "faint" : "fog-grid"), pixel);
  }
  if (exits || !trail) return;
  pen.beginPath();
  for (let y = sight.top; y < sight.bottom; y++) {
    const seen = (/** @type {number} */ x) => trail.seen[y * size + x] !== UNSEEN;
    runs(sight.left, sight.right, seen, (start, stop) => pen.rect(start, y, stop - start, 1));
  }
  pen.fillStyle = colour("floor");
  pen.fill();
}

/** Tinted, and struck through so that colour is not all that marks it. @param {Brush} brush @param {number[]} cells @param {number} size */
function shade(brush, cells, size) {
  const { pen, sight, pixel, colour } = brush;
  const corners = cells
    .map((cell) => [cell % size, Math.floor(cell / size)])
    .filter(([x, y]) => x >= sight.left && x < sight.right && y >= sight.top && y < sight.bottom);
  pen.beginPath();
  for (const [x, y] of corners) pen.rect(x, y, 1, 1);
  pen.globalAlpha = 0.3;
  pen.fillStyle = colour("blue");
  pen.fill();
  pen.beginPath();
  for (const [x, y] of corners) {
    line(pen, x, y + 0.5, x + 0.5, y);
    line(pen, x, y + 1, x + 1, y);
    line(pen, x + 0.5, y + 1, x + 1, y + 0.5);
  }
  pen.globalAlpha = 0.55;
  stroke(brush, colour("blue"), pixel);
  pen.globalAlpha = 1;
}

/** @param {Brush} brush @param {Scene} scene */
function walls(brush, scene) {
  const { pen, pixel } = brush;
  const { size, exits } = scene;
  const width = Math.min(Math.max(0.09, pixel), 0.3, 5 * pixel);
  pen.beginPath();
  pen.rect(0, 0, size, size);
  if (exits && isCrowded(brush)) fineWalls(brush, exits, size, width);
  else traceWalls(brush, scene);
  stroke(brush, brush.colour("ink"), width);
}

/** @param {Brush} brush @param {Scene} scene */
function traceWalls({ pen, sight }, { size, exits, trail }) {
  const known = exits ?? trail?.seen ?? [];
  /** @param {number} cell @param {number} side */
  const shut = (cell, side) => known[cell] !== UNSEEN && !(known[cell] & side);
  for (let y = Math.max(1, sight.top); y < sight.bottom; y++) {
    const wall = (/** @type {number} */ x) =>
      shut(y * size + x, UP) || shut((y - 1) * size + x, DOWN);
    runs(sight.left, sight.right, wall, (start, stop) => line(pen, start, y, stop, y));
  }
  for (let x = Math.max(1, sight.left); x < sight.right; x++) {
    const wall = (/** @type {number} */ y) =>
      shut(y * size + x, LEFT) || shut(y * size + x - 1, RIGHT);
    runs(sight.top, sight.bottom, wall, (start, stop) => line(pen, x, start, x, stop));
  }
}

/** Thick where it leads back to the start, thin where it was walked back. @param {Brush} brush @param {import("../trail.js").Trail} trail @param {string} colour */
function thread(brush, { size, below, right }, colour) {
  const { pen, sight, pixel } = brush;
  for (const [state, width] of [
    [2, Math.max(0.045, pixel * 0.7)],
    [1, Math.max(0.16, pixel * 1.5)],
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

/** A broad pale band, to lie under a thread. @param {Brush} brush @param {number[]} path @param {number} size */
function shortestPath(brush, path, size) {
  const { pen } = brush;
  pen.globalAlpha = 0.35;
  if (isCrowded(brush)) finePath(brush, path, size, brush.colour("ochre"));
  else {
    tracePath(brush, path, size);
    stroke(brush, brush.colour("ochre"), 0.55);
  }
  pen.globalAlpha = 1;
}

/** Only the parts in sight, of what may be 100,000 steps. @param {Brush} brush @param {number[]} path @param {number} size */
function tracePath({ pen, sight }, path, size) {
  const inSight = (/** @type {number} */ step) => {
    const [x, y] = centreOf(path[step], size);
    return x > sight.left && x < sight.right && y > sight.top && y < sight.bottom;
  };
  pen.beginPath();
  runs(0, path.length, inSight, (start, stop) => {
    pen.moveTo(...centreOf(path[start], size));
    for (const cell of path.slice(start + 1, stop)) pen.lineTo(...centreOf(cell, size));
  });
}
