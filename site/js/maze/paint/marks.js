// Paints a bot's debugging marks: the colour and the short text that a solver may put on any cell.
// Also paints the row and column numbers that the workbench shows around a maze.
//
// A "solver" is a program that walks a maze, and the "workbench" is the page on which a visitor
// writes one. The canvas (`pen`) is scaled so that a cell is one unit, and `pixel` is one pixel in
// that unit. Cells are numbered row by row.

/** @typedef {Map<number, [text: string, colour: string]>} Marks */
/** @typedef {import("./scene.js").Brush} Brush */

/** The theme's own shade for each of the common colour names. */
const THEMED = { red: "thread", blue: "blue", green: "green", yellow: "ochre", grey: "soft" };
/** The smallest cell in which a label can be read, in pixels. */
const MIN_LABELLED_CELL = 11;

/**
 * Paint the marks' colours.
 * @param {Brush} brush
 * @param {Marks} marks
 * @param {number} size
 */
export function paintTints({ pen, colour }, marks, size) {
  const themed = new Map(Object.entries(THEMED).map(([name, ours]) => [name, colour(ours)]));
  pen.globalAlpha = 0.4;
  for (const [cell, [, name]] of marks) {
    if (!name) continue;
    pen.fillStyle = String(themed.get("grey")); // The canvas keeps this if the next is invalid.
    pen.fillStyle = themed.get(name) ?? name;
    pen.fillRect(cell % size, Math.floor(cell / size), 1, 1);
  }
  pen.globalAlpha = 1;
}

/**
 * Paint the marks' texts, outlined so that they can be read over the thread.
 * @param {Brush} brush
 * @param {Marks} marks
 * @param {number} size
 */
export function paintLabels(brush, marks, size) {
  const { pen, pixel, colour } = brush;
  const side = 1 / pixel;
  if (side < MIN_LABELLED_CELL) return;
  inPixels(brush, Math.min(15, 0.55 * side), () => {
    Object.assign(pen, { fillStyle: colour("wall"), strokeStyle: colour("floor"), lineWidth: 5 });
    for (const [cell, [text]] of marks) {
      const [x, y] = [((cell % size) + 0.5) * side, (Math.floor(cell / size) + 0.5) * side];
      pen.strokeText(text, x, y, 0.86 * side);
      pen.fillText(text, x, y, 0.86 * side);
    }
  });
}

/**
 * Number the rows and columns in the margin, skipping some if they would overlap.
 * @param {Brush} brush
 * @param {number} size
 */
export function paintNumbers(brush, size) {
  const { pen, pixel, colour } = brush;
  const every = [1, 2, 5, 10, 20, 50].find((it) => it / pixel >= (size > 100 ? 24 : 16)) ?? 100;
  inPixels(brush, 11, () => {
    pen.fillStyle = colour("soft");
    for (let at = 0; at < size; at += every) {
      pen.fillText(String(at), (at + 0.5) / pixel, -10);
      pen.fillText(String(at), -12, (at + 0.5) / pixel);
    }
  });
}

/**
 * Call `write` with the canvas scaled to pixels. Browsers round font sizes, so cells would not do.
 * @param {Brush} brush
 * @param {number} fontSize
 * @param {() => void} write
 */
function inPixels({ pen, pixel }, fontSize, write) {
  pen.save();
  pen.scale(pixel, pixel);
  pen.font = `${fontSize}px system-ui, sans-serif`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  write();
  pen.restore();
}
