// Paints the fog that hides the unvisited part of a maze: a flat colour with pale patches
// ("drifts"), which fades out next to visited cells. The drifts and the fade are tiny bitmaps,
// which the browser blurs as it enlarges them.
import { blankCanvas } from "./pen.js";
import { UNSEEN } from "../trail.js";

/** The width and height of the drifts' bitmap, in pixels. */
const DRIFTS = 32;
/** The bitmap is painted twice. In each layer, one of its pixels covers this many cells. */
const LAYERS = [3.1, 1.3];

/** @type {HTMLCanvasElement | undefined} */
let drifts;
/**
 * The fog that was last painted for each board.
 * @type {WeakMap<HTMLCanvasElement, {key: string, pen: CanvasRenderingContext2D}>}
 */
const fogs = new WeakMap();

/** Return a bitmap of white noise. */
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
 * Return a picture of the fog that is as large as the board. It is cached until the view or the
 * theme changes, because without a graphics card it takes longer than a frame to paint.
 * @param {import("./scene.js").Brush} brush
 * @param {number} size
 */
function fog({ pen: board, colour }, size) {
  const { canvas } = board;
  const view = board.getTransform();
  const key = [canvas.width, canvas.height, view, size, colour("fog"), colour("drifts")].join();
  const cached = fogs.get(canvas);
  if (cached?.key === key) return cached.pen.canvas;
  const pen = cached?.pen ?? blankCanvas(0, 0);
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

/**
 * Paint fog over the whole maze, and fade it around the cells that the trail has visited.
 * @param {import("./scene.js").Brush} brush
 * @param {number} size
 * @param {import("../trail.js").Trail} [trail]
 */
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
