// What makes the fog look like fog: pale drifts, and a thinning where it meets the known cells.
// Both are tiny pictures, which the browser blurs as it scales them up.
import { UNSEEN } from "./trail.js";

/** Pixels along each side of the drifts' picture, and the cells that one covers in each layer. */
const [DRIFTS, LAYERS] = [32, [3.1, 1.3]];

/** @type {HTMLCanvasElement | undefined} */
let drifts;

/** @param {number} width @param {number} height */
function smallCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

function makeDrifts() {
  const pen = smallCanvas(DRIFTS, DRIFTS);
  pen.fillStyle = "#fff";
  for (let at = 0; at < DRIFTS ** 2; at++) {
    pen.globalAlpha = Math.abs(Math.sin(at) * 43758.5) % 1; // Irregular, yet the same at each visit.
    pen.fillRect(at % DRIFTS, Math.floor(at / DRIFTS), 1, 1);
  }
  return pen.canvas;
}

/** @param {import("./paint.js").Brush} brush @param {number} size @param {import("./trail.js").Trail} [trail] */
export function paintMist({ pen, sight, colour }, size, trail) {
  const pattern = /** @type {CanvasPattern} */ (
    pen.createPattern((drifts ??= makeDrifts()), "repeat")
  );
  pen.save();
  pen.globalAlpha = Number(colour("drifts"));
  for (const [layer, cells] of LAYERS.entries()) {
    pattern.setTransform(new DOMMatrix().rotate(25 + 40 * layer).scale(cells * 1.5, cells));
    pen.fillStyle = pattern;
    pen.fillRect(0, 0, size, size);
  }
  const [width, height] = [sight.right - sight.left, sight.bottom - sight.top];
  if (trail && width && height) {
    const known = smallCanvas(width, height);
    known.fillStyle = colour("floor");
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (trail.seen[(sight.top + y) * size + sight.left + x] !== UNSEEN)
          known.fillRect(x, y, 1, 1);
      }
    }
    pen.globalAlpha = 1;
    pen.drawImage(known.canvas, sight.left, sight.top);
  }
  pen.restore();
}
