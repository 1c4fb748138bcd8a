// Paints the clues of a Tally maze: a number beside each row and column, which says how many more of
// its cells are on the path to the end. They are listed rows first, so with size 3 their indexes are:
//
//        3  4  5
//     0  ·  ·  ·
//     1  ·  ·  ·
//     2  ·  ·  ·
//
// Lengths are in cells, from the maze's top left corner. Colours are names in the theme (see pen.js).
import { disc, fill, stroke, write } from "./pen.js";

/** Cells of room for the numbers, above the maze and on its left. */
export const GUTTER = 0.7;

/** @param {import("./scene.js").Scene | null} scene */
export const isTally = (scene) => Boolean(scene?.left);

/**
 * Return the index of the clue at a point, if there is one.
 * @param {number[]} point
 * @param {number} size
 */
export function clueAt([x, y], size) {
  if (x < 0 && y >= 0 && y < size) return Math.floor(y);
  return y < 0 && x >= 0 && x < size ? size + Math.floor(x) : undefined;
}

/**
 * @param {import("./scene.js").Brush} brush
 * @param {import("./scene.js").Scene} scene `left` has the numbers. A hint may refer to some clues
 *   (`marked` and `failing`), and may show others as they would be after some steps (`changed`).
 */
export function paintClues(brush, { size, left = [], marked = [], failing = [], changed = [] }) {
  const { pixel } = brush;
  const inGutter = -GUTTER / 2 - 5 * pixel; // The 5 pixels clear the maze's frame.
  left.forEach((count, index) => {
    /** @type {[number, number]} */
    const centre = index < size ? [inGutter, index + 0.5] : [index - size + 0.5, inGutter];
    const look = lookOf(count, changed.includes(index), [...marked, ...failing].includes(index));
    disc(brush, centre, Math.min(0.33, 16 * pixel));
    if (look.disc) fill(brush, look.disc);
    if (look.outline) stroke(brush, look.outline, 1.5 * pixel);
    const height = look.isLarge ? Math.min(0.58, 28 * pixel) : Math.min(0.42, 19 * pixel);
    write(brush, String(count).replace("-", "−"), centre, height, look.ink, look.style);
  });
}

/**
 * Return how to paint a number: the colour of its text (`ink`), and of any disc behind it.
 * @param {number} count
 * @param {boolean} isImagined
 * @param {boolean} isInHint
 * @returns {{ink: string, isLarge?: boolean, style?: "italic", disc?: string, outline?: string}}
 */
function lookOf(count, isImagined, isInHint) {
  if (isImagined)
    return { ink: "floor", isLarge: count >= 0, style: "italic", disc: "wall", outline: "floor" };
  // White on red, since the player has used too many cells.
  if (count < 0) return { ink: "sheet", disc: "thread" };
  // A zero is small and grey, unless a hint refers to it.
  return count > 0 || isInHint ? { ink: "ink", isLarge: true } : { ink: "edge" };
}
