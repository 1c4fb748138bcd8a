// Fast painting for very large mazes. With thousands of cells in view, drawing each wall as a line
// takes half a second, so walls and paths are painted from bitmaps. At that scale they look the same.
//
// The canvas (`pen`) is scaled so that a cell is one unit, and `sight` is the range of cells in
// view. Cells are numbered row by row. `exits` has a bit mask of each cell's open sides.
import { blankCanvas } from "./pen.js";
import { DOWN, RIGHT } from "../grid.js";

/** @typedef {import("./scene.js").Brush} Brush */

/** The most cells in view that are drawn with lines. A whole maze of size 50 is within it. */
const MAX_CELLS_AS_LINES = 3000;
/** A pixel with every bit set. */
const SOLID = -1;

/**
 * Return whether so many cells are in view that bitmaps should be used.
 * @param {Brush} brush
 */
export const isCrowded = ({ sight }) =>
  (sight.right - sight.left) * (sight.bottom - sight.top) > MAX_CELLS_AS_LINES;

/**
 * Paint the inner walls. Each grid line is one row or column of a bitmap, scaled to a wall's width.
 * @param {Brush} brush
 * @param {Uint8Array} exits
 * @param {number} size
 * @param {number} width
 */
export function paintWallsAsBitmap({ pen, sight, colour }, exits, size, width) {
  const [below, right] = [DOWN, RIGHT].map((side) =>
    stencil(size, colour("wall"), (pixels) => {
      // Multiplying is faster than an `if`, whose outcome the processor could not predict.
      for (let cell = 0; cell < exits.length; cell++)
        pixels[cell] = SOLID * Number(!(exits[cell] & side));
    }),
  );
  pen.imageSmoothingEnabled = false;
  // `below` has a pixel for each cell with a wall below it. Stretch its row y - 1 along the grid
  // line y, and then do the same for the columns of `right`.
  for (let y = Math.max(1, sight.top); y < sight.bottom; y++)
    pen.drawImage(below, 0, y - 1, size, 1, 0, y - width / 2, size, width);
  for (let x = Math.max(1, sight.left); x < sight.right; x++)
    pen.drawImage(right, x - 1, 0, 1, size, x - width / 2, 0, width, size);
  pen.imageSmoothingEnabled = true;
}

/**
 * Paint a path half a cell wide. Its bitmap has a pixel for each cell, and one for each passage.
 * @param {Brush} brush
 * @param {number[]} path
 * @param {number} size
 * @param {string} colour
 */
export function paintPathAsBitmap({ pen }, path, size, colour) {
  // The cell at (x, y) is the pixel at (2x, 2y), in a bitmap that is 2 * size wide.
  /** @param {number} cell */
  const pixelOf = (cell) => 4 * cell - 2 * (cell % size);
  const band = stencil(2 * size, colour, (pixels) => {
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [pixelOf(path[step - 1]), pixelOf(path[step])];
      // The pixel halfway between two neighbouring cells is the passage that joins them.
      pixels[from] = pixels[(from + to) / 2] = pixels[to] = SOLID;
    }
  });
  // Each pixel is half a cell wide, so moving it by a quarter centres it in its cell.
  pen.drawImage(band, 0.25, 0.25, size, size);
}

/**
 * Return a square canvas that is coloured wherever `setPixels` writes SOLID, and clear elsewhere.
 * @param {number} side
 * @param {string} colour
 * @param {(pixels: Int32Array) => void} setPixels
 */
function stencil(side, colour, setPixels) {
  const image = new ImageData(side, side);
  setPixels(new Int32Array(image.data.buffer));
  const pen = blankCanvas(side, side);
  pen.putImageData(image, 0, 0);
  // In this mode, the fill colours only the pixels that are already opaque.
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);
  return pen.canvas;
}
