// Helpers for the square grid of a maze, in the form that Python sends it.
//
// A cell is one number: row × size + column. A side of a cell is one bit, and a cell's `exits` are
// the sum of its open sides. The rules of the game are in Python, not here.

export const [DOWN, UP, RIGHT, LEFT] = [1, 2, 4, 8];
export const SIDES = [DOWN, UP, RIGHT, LEFT];
/** @type {Record<number, number>} */
export const OPPOSITE = { [DOWN]: UP, [UP]: DOWN, [RIGHT]: LEFT, [LEFT]: RIGHT };
/**
 * The word for each direction.
 * @type {Record<number, string>}
 */
export const WAYS = { [DOWN]: "down", [UP]: "up", [RIGHT]: "right", [LEFT]: "left" };
/**
 * For each side, how many rows down and columns right the neighbouring cell is.
 * @type {Record<number, [number, number]>}
 */
export const STEPS = { [DOWN]: [1, 0], [UP]: [-1, 0], [RIGHT]: [0, 1], [LEFT]: [0, -1] };
/** The value of each hexadecimal digit, by its character code. A table is fast for large mazes. */
const HEX_VALUES = new Uint8Array(128).map((_, code) => parseInt(String.fromCharCode(code), 16));

/**
 * Return each cell's open sides, given as one hexadecimal digit for each cell.
 * @param {string} digits
 */
export const exitsOf = (digits) => new TextEncoder().encode(digits).map((code) => HEX_VALUES[code]);

/**
 * Return what a player knows of a maze before moving: its size, start and end.
 * @param {{size: number, start: number, end: number}} maze
 */
export const outlineOf = ({ size, start, end }) => ({ size, start, end });

/**
 * Return the x and y of a cell's centre, where a cell is one unit wide.
 * @param {number} cell
 * @param {number} size
 * @returns {[number, number]}
 */
export const centreOf = (cell, size) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];

/**
 * Return the number from `low` to `high` that is nearest to a value.
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Return the side that is closest in direction to an offset.
 * @param {number} dx
 * @param {number} dy
 */
export const sideTowards = (dx, dy) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

/**
 * Return the neighbouring cell on one side, or null at the border.
 * @param {number} cell
 * @param {number} side
 * @param {number} size
 */
export function across(cell, side, size) {
  const [down, right] = STEPS[side];
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : null;
}
