// The geometry of the knot's flat preview, which is seen through a square frame.
//
// A `Sight` is a square in the knot's own units: [left, top, width, height]. A `Camera` {k, x, y}
// puts the knot's point (u, v) at the frame's pixel (x + k·u, y + k·v). For example, in a frame 400
// pixels wide, the camera {k: 2, x: -100, y: 0} shows the sight [50, 0, 200, 200].
//
//     +-------------+
//     |  +-------+  |    A picture covers more than the frame shows,
//     |  | frame |  |    so that a short pan needs no new one.
//     |  +-------+  |
//     +-- picture --+

/** @typedef {import("../shared/zoom.js").Camera} Camera */
/** @typedef {Py.Knot["fitted"]} Sight */

/** How far a picture reaches past each edge of the frame, as a share of the frame. */
const OVERSCAN = 0.3;
/** How far outside the frame the paper is cut off, in pixels. This hides its shadow. */
const PAPER_OVERHANG = 10;

/**
 * Return the sight that a picture for this camera should cover.
 * @param {Camera} camera
 * @param {number} frameWidth
 * @returns {Sight}
 */
export function sightAround({ k, x, y }, frameWidth) {
  const visible = frameWidth / k;
  const side = visible * (1 + 2 * OVERSCAN);
  return [-x / k - OVERSCAN * visible, -y / k - OVERSCAN * visible, side, side];
}

/**
 * Return whether a picture is still usable for a camera: it is enlarged less than twice, and the frame is
 * not within a tenth of the spare room from any of its edges.
 * @param {{sight: Sight, scale: number}} picture `scale` is the `k` for which it was drawn.
 * @param {Camera} camera
 * @param {number} frameWidth
 */
export function isStillUsable({ sight: [left, top, side], scale }, { k, x, y }, frameWidth) {
  const spare = side - frameWidth / k;
  const margins = [-x / k - left, -y / k - top];
  return k < 2 * scale && margins.every((margin) => margin > 0.1 * spare && margin < 0.9 * spare);
}

/**
 * Return the CSS `inset` that places the paper, the knot's background. Zoomed in, it would be
 * millions of pixels wide, which browsers cannot lay out, so it is cut off outside the frame.
 * @param {number[]} paper Its left, top, width and height, in the knot's units.
 * @param {Camera} camera
 * @param {number} frameWidth
 */
export function insetOf(paper, { k, x, y }, frameWidth) {
  const [left, top, width, height] = paper.map((length) => length * k);
  const gaps = [y + top, frameWidth - x - left - width, frameWidth - y - top - height, x + left];
  return gaps.map((gap) => `${Math.max(gap, -PAPER_OVERHANG)}px`).join(" ");
}
