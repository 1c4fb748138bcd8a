// Basic canvas operations that the layers of a maze are painted with. Lengths are in cells, and a
// colour is the name of a CSS variable in the theme, such as "ink".
import { make } from "../../shared/dom.js";

/**
 * Where to paint.
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} pen A canvas context, scaled so that a cell is one unit.
 * @property {number} pixel The size of a CSS pixel, in cells.
 * @property {(name: string) => string} colour Looks up a CSS variable: a colour, or the font "serif".
 * @property {{left: number, top: number, right: number, bottom: number}} sight The cells in view.
 */

/**
 * Return the context of a new, off-screen canvas.
 * @param {number} width
 * @param {number} height
 */
export const blankCanvas = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));

/**
 * Paint a letter on a disc, such as the S that marks the start.
 * @param {Brush} brush
 * @param {[number, number]} at
 * @param {string} letter
 * @param {string} colour
 * @param {{ink?: string, radius?: number, outlined?: boolean}} [style] `ink` colours the letter.
 */
export function badge(brush, at, letter, colour, { ink = "floor", radius = 0.34, outlined } = {}) {
  const shown = Math.max(radius, 7 * brush.pixel); // Any smaller, and the letter is unreadable.
  disc(brush, at, shown);
  fill(brush, colour);
  if (outlined) stroke(brush, ink, 1.5 * brush.pixel);
  write(brush, letter, at, 1.25 * shown, ink);
}

/**
 * Paint a round patch of colour that fades towards its edge.
 * @param {Brush} brush
 * @param {[number, number]} at
 * @param {number} radius
 * @param {string} name A colour.
 * @param {number} opacity At the centre.
 */
export function glow(brush, at, radius, name, opacity) {
  const { pen, colour } = brush;
  const fading = pen.createRadialGradient(...at, 0, ...at, radius);
  // These are alpha values, to add to a colour of the form #rrggbb.
  const alphas = ["ff", "b4", "50", "16", "00"];
  alphas.forEach((alpha, stop) => fading.addColorStop(stop / 4, colour(name) + alpha));
  pen.save();
  disc(brush, at, radius);
  Object.assign(pen, { fillStyle: fading, globalAlpha: opacity }).fill();
  pen.restore();
}

/**
 * Paint bold text, centred on a point.
 * @param {Brush} brush
 * @param {string} text
 * @param {[number, number]} centre
 * @param {number} height
 * @param {string} ink
 * @param {"" | "italic"} [style]
 */
export function write({ pen, colour }, text, centre, height, ink, style = "") {
  // Browsers round font sizes, so the text is set large and scaled down.
  pen.save();
  pen.translate(...centre);
  pen.scale(height / 20, height / 20);
  pen.font = `${style} 650 20px ${colour("serif")}`;
  Object.assign(pen, { textAlign: "center", fillStyle: colour(ink) });
  pen.fillText(text, 0, 7); // The baseline is half a capital's height below the centre.
  pen.restore();
}

/**
 * Return the square that a whole maze covers.
 * @param {number} size
 */
export const mazeSquare = (size) => new Path2D(`M0 0H${size}V${size}H0Z`);

/**
 * Start a new path that is a circle.
 * @param {Brush} brush
 * @param {[number, number]} at
 * @param {number} radius
 */
export function disc({ pen }, at, radius) {
  pen.beginPath();
  pen.arc(...at, radius, 0, 2 * Math.PI);
}

/**
 * Add a straight line to a path.
 * @param {CanvasPath} pen
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 */
export function line(pen, x1, y1, x2, y2) {
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
}

/**
 * Fill the current path.
 * @param {Brush} brush
 * @param {string} name A colour.
 */
export function fill({ pen, colour }, name, { opacity = pen.globalAlpha } = {}) {
  pen.save();
  Object.assign(pen, { fillStyle: colour(name), globalAlpha: opacity }).fill();
  pen.restore();
}

/**
 * Draw the current path with round ends and corners.
 * @param {Brush} brush
 * @param {string} name A colour.
 * @param {number} width
 * @param {{opacity?: number}} [options]
 */
export function stroke({ pen, colour }, name, width, { opacity = pen.globalAlpha } = {}) {
  pen.lineCap = pen.lineJoin = "round";
  pen.save();
  pen.lineWidth = width;
  Object.assign(pen, { strokeStyle: colour(name), globalAlpha: opacity }).stroke();
  pen.restore();
}

/**
 * Call `found` for each unbroken run of positions that pass a test, so that one line can draw it.
 * @param {number} from
 * @param {number} to
 * @param {(at: number) => unknown} test
 * @param {(start: number, stop: number) => void} found
 */
export function forEachRun(from, to, test, found) {
  for (let at = from; at < to; at++) {
    const start = at;
    while (at < to && test(at)) at++;
    if (at > start) found(start, at);
  }
}
