// Paints walls and a path from bitmaps, where so many cells are in sight that lines would take
// half a second. At that scale nobody can see a line's round ends.
import { make } from "../../shared/dom.js";
import { DOWN, RIGHT } from "../grid.js";

/** @typedef {import("./scene.js").Brush} Brush */

/** Cells in sight beyond which lines are too slow. A whole maze of size 50 is still drawn in lines. */
const CROWD = 3000;
/** A pixel with every bit set. */
const SOLID = -1;

/** @param {Brush} brush */
export const isCrowded = ({ sight }) =>
  (sight.right - sight.left) * (sight.bottom - sight.top) > CROWD;

/**
 * The inner walls. Each line of them is one row or column of a bitmap, squeezed to a wall's width.
 * @param {Brush} brush @param {Uint8Array} exits @param {number} size @param {number} width
 */
export function fineWalls({ pen, sight, colour }, exits, size, width) {
  const [below, right] = [DOWN, RIGHT].map((side) =>
    stencil(size, colour("ink"), (pixels) => {
      // A product, since a processor cannot predict a branch on a maze's walls.
      for (let cell = 0; cell < exits.length; cell++)
        pixels[cell] = SOLID * Number(!(exits[cell] & side));
    }),
  );
  pen.imageSmoothingEnabled = false;
  for (let y = Math.max(1, sight.top); y < sight.bottom; y++)
    pen.drawImage(below, 0, y - 1, size, 1, 0, y - width / 2, size, width);
  for (let x = Math.max(1, sight.left); x < sight.right; x++)
    pen.drawImage(right, x - 1, 0, 1, size, x - width / 2, 0, width, size);
  pen.imageSmoothingEnabled = true;
}

/**
 * A band half a cell wide. Its bitmap has a pixel for each cell, and one between each two.
 * @param {Brush} brush @param {number[]} path @param {number} size @param {string} colour
 */
export function finePath({ pen }, path, size, colour) {
  /** @param {number} cell */
  const pixelOf = (cell) => 4 * cell - 2 * (cell % size);
  const band = stencil(2 * size, colour, (pixels) => {
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [pixelOf(path[step - 1]), pixelOf(path[step])];
      pixels[from] = pixels[(from + to) / 2] = pixels[to] = SOLID;
    }
  });
  pen.drawImage(band, 0.25, 0.25, size, size);
}

/**
 * A square picture that has a colour wherever `cut` makes a pixel solid.
 * @param {number} side @param {string} colour @param {(pixels: Int32Array) => void} cut
 */
function stencil(side, colour, cut) {
  const image = new ImageData(side, side);
  cut(new Int32Array(image.data.buffer));
  const canvas = make("canvas", { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.putImageData(image, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);
  return canvas;
}
