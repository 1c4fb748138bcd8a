// What makes the fog look like fog: pale drifts, and a thinning where it meets the known cells.
// Both are tiny pictures, which the browser blurs as it scales them up.
import { make } from "../../shared/dom.js";
import { UNSEEN } from "../trail.js";

/** Pixels along each side of the drifts' picture, and the cells that one covers in each layer. */
const [DRIFTS, LAYERS] = [32, [3.1, 1.3]];

/** @type {HTMLCanvasElement | undefined} */
let drifts;
/** Each board's last fog. @type {WeakMap<HTMLCanvasElement, {key: string, pen: CanvasRenderingContext2D}>} */
const fogs = new WeakMap();

/** @param {number} width @param {number} height */
function blankCanvas(width, height) {
  const canvas = make("canvas", { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

function makeDrifts() {
  const pen = blankCanvas(DRIFTS, DRIFTS);
  pen.fillStyle = "#fff";
  for (let at = 0; at < DRIFTS ** 2; at++) {
    pen.globalAlpha = Math.abs(Math.sin(at) * 43758.5) % 1; // Irregular, yet the same at each visit.
    pen.fillRect(at % DRIFTS, Math.floor(at / DRIFTS), 1, 1);
  }
  return pen.canvas;
}

/**
 * The fog with its drifts, as large as the brush's canvas. Without a graphics card the drifts take
 * longer than a frame to paint, so the picture is kept until the view or the theme changes.
 * @param {import("./scene.js").Brush} brush @param {number} size
 */
function fog({ pen: board, colour }, size) {
  const { canvas } = board;
  const view = board.getTransform();
  const key = [canvas.width, canvas.height, view, size, colour("fog"), colour("drifts")].join();
  const kept = fogs.get(canvas);
  if (kept?.key === key) return kept.pen.canvas;
  const pen = kept?.pen ?? blankCanvas(0, 0);
  fogs.set(canvas, { key, pen });
  pen.canvas.oncontextrestored = () => fogs.delete(canvas);
  Object.assign(pen.canvas, { width: canvas.width, height: canvas.height }); // That also wipes it.
  pen.setTransform(view);
  pen.fillStyle = colour("fog");
  pen.fillRect(0, 0, size, size);
  const pattern = /** @type {CanvasPattern} */ (
    pen.createPattern((drifts ??= makeDrifts()), "repeat")
  );
  pen.globalAlpha = Number(colour("drifts"));
  for (const [layer, cells] of LAYERS.entries()) {
    pattern.setTransform(new DOMMatrix().rotate(25 + 40 * layer).scale(cells * 1.5, cells));
    pen.fillStyle = pattern;
    pen.fillRect(0, 0, size, size);
  }
  return pen.canvas;
}

/** @param {import("./scene.js").Brush} brush @param {number} size @param {import("../trail.js").Trail} [trail] */
export function paintMist(brush, size, trail) {
  const { pen, sight, colour } = brush;
  if (!pen.canvas.width || !pen.canvas.height) return; // An empty canvas cannot be copied.
  const picture = fog(brush, size);
  pen.save();
  pen.resetTransform();
  pen.drawImage(picture, 0, 0);
  pen.restore();
  const [width, height] = [sight.right - sight.left, sight.bottom - sight.top];
  if (trail && width && height) {
    const known = blankCanvas(width, height);
    known.fillStyle = colour("floor");
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (trail.seen[(sight.top + y) * size + sight.left + x] !== UNSEEN)
          known.fillRect(x, y, 1, 1);
      }
    }
    pen.drawImage(known.canvas, sight.left, sight.top);
  }
}
