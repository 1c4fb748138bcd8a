// Paints a maze on a canvas, layer by layer: floor or fog, highlights, the thread, walls and badges.
// A Scene says what to paint, and a Brush (see pen.js) says where.
//
// The player unrolls a thread along their route, and fog hides the cells that they have not visited.
// Cells are numbered row by row. Strings such as "wall" and "lamp" are colours in the theme.
import { centreOf } from "../grid.js";
import { isTally, paintClues } from "./clues.js";
import { paintExplanation } from "./explanation.js";
import { paintFog } from "./fog.js";
import { paintCursor, paintPath, paintShading } from "./highlights.js";
import { isDetailed, paintLight, paintVisited } from "./light.js";
import { paintLabels, paintTints } from "./marks.js";
import { badge, line, stroke } from "./pen.js";
import { paintMarkedLines, paintNotes, paintRuledOut } from "./tally.js";
import { paintBall, paintThread } from "./thread.js";
import { paintWalls } from "./walls.js";

/** @typedef {import("./pen.js").Brush} Brush */

/**
 * @typedef {Parts & Py.Overlay} Scene
 *   The Overlay comes from Python. Among other things it has a `path` to highlight, `shaded` cells,
 *   `crossed` cells (wrong turns), and `imagined` steps, which a hint asks the player to suppose.
 *
 * @typedef {object} Parts
 * @property {number} size
 * @property {number} start Below 0 while the maze has no ends.
 * @property {number} end
 * @property {Uint8Array} [exits] Every cell's open sides. Without them, the maze is in fog.
 * @property {import("../trail.js").Trail} [trail] The player's route.
 * @property {string} [colour] The colour of the thread.
 * @property {number} [pulled] How far the thread is pulled taut after a win, from 0 to 1.
 * @property {import("../models/pencil.js").Notes} [notes] The player's notes in a Tally.
 * @property {number} [picked] The row or column of a Tally whose number was tapped.
 * @property {number} [cursor] The cell that is selected by keyboard.
 * @property {import("./marks.js").Marks} [marks] A bot's colours and labels on cells.
 * @property {boolean} [ruled] Whether to show the grid even with no fog.
 */

/**
 * Paint a whole scene, from the bottom layer to the top.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintScene(brush, scene) {
  const { size, trail, marks } = scene;
  paintGround(brush, scene);
  if (isTally(scene)) paintMarkedLines(brush, scene);
  if (scene.shaded) paintShading(brush, scene.shaded, size);
  if (marks) paintTints(brush, marks, size);
  if (scene.path?.length) paintPath(brush, scene.path, size);
  if (trail) paintThread(brush, scene, trail);
  paintWalls(brush, scene);
  if (marks) paintLabels(brush, marks, size);
  if (scene.imagined) paintExplanation(brush, scene);
  if (isTally(scene)) paintClues(brush, scene);
  if (scene.notes) paintNotes(brush, scene);
  if (scene.cursor !== undefined) paintCursor(brush, scene.cursor, size);
  if (scene.start < 0) return;
  badge(brush, centreOf(scene.start, size), "S", "wall", { radius: 0.25 });
  // With no fog behind it, the pale E needs an outline.
  badge(brush, centreOf(scene.end, size), "E", "lamp", { ink: "wall", outlined: !!scene.exits });
  if (trail) paintBall(brush, scene, trail);
  for (const cell of scene.crossed ?? []) badge(brush, centreOf(cell, size), "✕", "rival");
}

/**
 * Paint the floor, which is lit where it has been visited. The rest is in fog, or in shade once the
 * fog has lifted.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintGround(brush, scene) {
  const { size, trail, ruled } = scene;
  const hasFog = !scene.exits;
  brush.pen.fillStyle = brush.colour(trail ? "shade" : "floor");
  if (hasFog) paintFog(brush, size);
  else brush.pen.fillRect(0, 0, size, size);
  if (isTally(scene)) paintRuledOut(brush, scene);
  if ((ruled || hasFog) && isDetailed(brush)) paintGrid(brush, scene);
  if (hasFog) paintLight(brush, scene);
  if (trail) paintVisited(brush, trail);
}

/**
 * Paint the grid's lines. They are stronger in a Tally, whose player must follow rows and columns.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintGrid(brush, scene) {
  const { pen, sight, pixel } = brush;
  pen.beginPath();
  for (let y = sight.top; y < sight.bottom; y++) line(pen, 0, y, scene.size, y);
  for (let x = sight.left; x < sight.right; x++) line(pen, x, 0, x, scene.size);
  stroke(brush, "cloud", pixel, { opacity: isTally(scene) ? 0.6 : 0.3 });
}
