// Paints the night-blue fog that hides a maze. Its clouds are painted once, on a small bitmap that is
// then stretched over the maze. "fog", "cloud" and "ruled-out" are colours in the theme (see pen.js).
import { blankCanvas, glow } from "./pen.js";

/** @import { Brush } from "./pen.js" */

/** The width and height of the clouds' bitmap, in pixels. The browser blurs it as it enlarges it. */
const CLOUD_PIXELS = 160;
const CLOUD_COUNT = 46;

/**
 * The clouds' bitmap for each colour of fog.
 * @type {Record<string, HTMLCanvasElement>}
 */
const clouds = {};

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
  // Make the bitmap one unit wide. Tilt the round glows by 0.15 and squash them to 0.6 of their
  // height, so that they look like drifting clouds. After that, y must run to 1.9 to cover it all.
  pen.setTransform(CLOUD_PIXELS, -0.15 * CLOUD_PIXELS, 0, 0.6 * CLOUD_PIXELS, 0, 0);
  for (let seed = 1; seed <= CLOUD_COUNT; seed++) {
    const [x, y] = [scatter(seed), 1.9 * scatter(seed + 0.3)];
    const radius = 0.12 + 0.25 * scatter(seed + 0.6);
    // Every third cloud is dark, in the colour of a cell that is ruled out.
    glow({ ...brush, pen }, [x, y], radius, seed % 3 ? "cloud" : "ruled-out", 0.3);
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
