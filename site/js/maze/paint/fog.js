// Paints the night-blue fog that hides a maze, and the light in it: the floor of the visited cells,
// the light that spills through their open doorways, and the glow around the player and the end.
//
// A "brush" holds the canvas context (`pen`), scaled so that a cell is one unit, with the size of a
// `pixel` in that unit, the theme's colours by name, and the range of cells in view (`sight`).
// Cells are numbered row by row. A `trail` is the player's route: `point` is where they are, and
// `seen` has each visited cell's open sides as a bit mask.
import { across, centreOf, SIDES } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { blankCanvas, fill, forEachRun, glow } from "./pen.js";

/** @import { Brush, Scene } from "./scene.js" */
/** @import { Trail } from "../trail.js" */

/** The width and height of the clouds' bitmap, in pixels. The browser blurs it as it enlarges it. */
const CLOUD_PIXELS = 160;
const CLOUD_COUNT = 46;
/** A beam of light that leaves the cell at (0, 0) by its right side. */
const BEAM = new Path2D("M.49 -.45L1.45 -.5V.5L.49 .45Z");

/**
 * The clouds' bitmap for each colour of fog.
 * @type {Record<string, HTMLCanvasElement>}
 */
const clouds = {};

/**
 * Return whether cells are large enough, at over 7 pixels, for details such as grid lines and beams.
 * @param {Brush} brush
 */
export const isDetailed = ({ pixel }) => pixel < 1 / 7;

/**
 * Return a number from 0 to 1 that looks random, but is always the same for one seed.
 * @param {number} seed
 */
export const scatter = (seed) => Math.abs(Math.sin(seed) * 43758.5) % 1;

/**
 * Return a bitmap of fog, with paler and darker clouds in it.
 * @param {Brush} brush
 */
function makeClouds(brush) {
  const pen = blankCanvas(CLOUD_PIXELS, CLOUD_PIXELS);
  pen.fillStyle = brush.colour("fog");
  pen.fillRect(0, 0, CLOUD_PIXELS, CLOUD_PIXELS);
  // Squash and tilt the round glows, so that they look like drifting clouds.
  pen.setTransform(CLOUD_PIXELS, -0.15 * CLOUD_PIXELS, 0, 0.6 * CLOUD_PIXELS, 0, 0);
  for (let at = 1; at <= CLOUD_COUNT; at++) {
    const [x, y, radius] = [scatter(at), 1.9 * scatter(at + 0.3), 0.12 + 0.25 * scatter(at + 0.6)];
    // Every third cloud is dark, in the colour of a cell that is ruled out.
    glow({ ...brush, pen }, [x, y], radius, at % 3 ? "cloud" : "ruled-out", 0.3);
  }
  return pen.canvas;
}

/**
 * Cover the whole maze in fog.
 * @param {Brush} brush
 * @param {number} size
 */
export const paintFog = (brush, size) =>
  brush.pen.drawImage((clouds[brush.colour("fog")] ??= makeClouds(brush)), 0, 0, size, size);

/**
 * Paint the light that falls on the fog.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintLight(brush, { size, end, trail }) {
  const { pen, pixel } = brush;
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, size, size);
  pen.clip();
  glow(brush, centreOf(end, size), Math.max(1.5, 36 * pixel), "lamp", 0.85);
  if (trail) glow(brush, trail.point, Math.max(1.9, 40 * pixel), "lamp", 0.5);
  pen.restore();
  if (trail && isDetailed(brush)) paintBeams(brush, trail);
}

/**
 * Paint a beam through each doorway that leads from a visited cell into the fog.
 * @param {Brush} brush
 * @param {Trail} trail
 */
function paintBeams({ pen, sight, colour }, { size, seen }) {
  const light = pen.createLinearGradient(0.5, 0, 1.45, 0);
  light.addColorStop(0, colour("floor"));
  light.addColorStop(0.35, `${colour("lamp")}b0`);
  light.addColorStop(0.7, `${colour("lamp")}38`);
  light.addColorStop(1, `${colour("lamp")}00`);
  pen.fillStyle = light;
  for (let y = sight.top; y < sight.bottom; y++) {
    for (let x = sight.left; x < sight.right; x++) {
      const cell = y * size + x;
      for (const side of SIDES) {
        const beyond = seen[cell] & side ? across(cell, side, size) : null;
        if (beyond === null || seen[beyond] !== UNSEEN) continue;
        const [dx, dy] = [(beyond % size) - x, Math.floor(beyond / size) - y];
        pen.save();
        // Move to the cell's centre, and turn the beam to face this doorway.
        pen.transform(dx, dy, -dy, dx, x + 0.5, y + 0.5);
        pen.fill(BEAM);
        pen.restore();
      }
    }
  }
}

/**
 * Paint the lit floor of the cells that have been visited.
 * @param {Brush} brush
 * @param {Trail} trail
 */
export function paintVisited(brush, { size, seen }) {
  const { pen, sight } = brush;
  pen.beginPath();
  for (let y = sight.top; y < sight.bottom; y++) {
    const isSeen = (/** @type {number} */ x) => seen[y * size + x] !== UNSEEN;
    forEachRun(sight.left, sight.right, isSeen, (from, to) => pen.rect(from, y, to - from, 1));
  }
  fill(brush, "floor");
}
