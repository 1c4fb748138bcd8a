// Small strokes that all the layers of a maze are made of.

/** @typedef {import("./scene.js").Brush} Brush */

/** A letter on a disc. @param {Brush} brush @param {[number, number]} at @param {string} letter @param {string} colour */
export function badge(brush, at, letter, colour) {
  const { pen, pixel } = brush;
  const radius = Math.max(0.36, 7 * pixel);
  disc(brush, at, radius);
  pen.fillStyle = brush.colour(colour);
  pen.fill();
  write(brush, letter, at, 1.25 * radius, "sheet");
}

/** @param {Brush} brush @param {string} text @param {[number, number]} centre @param {number} height @param {string} ink */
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

/** @param {Brush} brush @param {[number, number]} at @param {number} radius */
export function disc({ pen }, at, radius) {
  pen.beginPath();
  pen.arc(...at, radius, 0, 2 * Math.PI);
}

/** @param {CanvasPath} pen @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function line(pen, x1, y1, x2, y2) {
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
}

/** @param {Brush} brush @param {string} colour @param {number} width */
export function stroke({ pen }, colour, width) {
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
