// Paints the light in a maze's fog: the floor of the visited cells, the beams that spill through their
// open doorways, and the glow around the player and the end.
//
// Lengths are in cells, which are numbered row by row, and colours are names in the theme (see
// pen.js). A `trail` is the player's route. Its `seen` has each visited cell's open sides, as bits.
import { across, centreOf, SIDES, STEPS } from "../grid.js";
import { UNSEEN } from "../trail.js";
import { fill, forEachRun, glow, mazeSquare } from "./pen.js";

/** @import { Brush, Scene } from "./scene.js" */
/** @import { Trail } from "../trail.js" */

/** A beam of light that leaves the cell centred on (0, 0) by its right side. */
const BEAM = new Path2D("M.49 -.45L1.45 -.5V.5L.49 .45Z");

/**
 * Return whether cells are large enough, at over 7 pixels, for details such as grid lines and beams.
 * @param {Brush} brush
 */
export const isDetailed = ({ pixel }) => pixel < 1 / 7;

/**
 * Paint the light that falls on the fog.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintLight(brush, { size, end, trail }) {
  const { pen, pixel } = brush;
  pen.save();
  pen.clip(mazeSquare(size));
  // Each glow has a radius in cells, and a least radius in pixels.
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
function paintBeams({ pen, sight, colour }, trail) {
  // The beam fades along its length. The hex digits after a colour are its opacity.
  const light = pen.createLinearGradient(0.5, 0, 1.45, 0);
  light.addColorStop(0, colour("floor"));
  light.addColorStop(0.35, `${colour("lamp")}b0`);
  light.addColorStop(0.7, `${colour("lamp")}38`);
  light.addColorStop(1, `${colour("lamp")}00`);
  pen.fillStyle = light;
  for (let y = sight.top; y < sight.bottom; y++)
    for (let x = sight.left; x < sight.right; x++)
      for (const side of SIDES) {
        if (!opensIntoFog(trail, y * trail.size + x, side)) continue;
        // Move to the cell's centre, and turn the beam to face this side.
        pen.save();
        pen.translate(x + 0.5, y + 0.5);
        pen.rotate(Math.atan2(...STEPS[side]));
        pen.fill(BEAM);
        pen.restore();
      }
}

/**
 * @param {Trail} trail
 * @param {number} cell
 * @param {number} side
 */
function opensIntoFog({ size, seen }, cell, side) {
  const neighbour = seen[cell] & side ? across(cell, side, size) : null;
  return neighbour !== null && seen[neighbour] === UNSEEN;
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
