// Basic canvas operations that the layers of a maze are painted with. Lengths are in cells, and a
// colour is the name of a CSS variable in the theme, such as "ink".
import { make } from "../../shared/dom.js";

/** @typedef {import("./scene.js").Brush} Brush */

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
 */
export function badge(brush, at, letter, colour) {
  const radius = Math.max(0.36, 7 * brush.pixel);
  disc(brush, at, radius);
  fill(brush, colour);
  write(brush, letter, at, 1.25 * radius, "sheet");
}

/**
 * Paint bold text, centred on a point.
 * @param {Brush} brush
 * @param {string} text
 * @param {[number, number]} centre
 * @param {number} height
 * @param {string} ink
 */
export function write({ pen, colour }, text, centre, height, ink) {
  // Browsers round font sizes, so the text is set large and scaled down.
  pen.save();
  pen.translate(...centre);
  pen.scale(height / 20, height / 20);
  pen.font = "700 20px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillStyle = colour(ink);
  pen.fillText(text, 0, 7);
  pen.restore();
}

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
 */
export function stroke({ pen, colour }, name, width) {
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour(name);
  pen.lineWidth = width;
  pen.stroke();
}
