// How Python's answers name cells and sides: cells count row by row, and a side is a bit.

export const [DOWN, UP, RIGHT, LEFT] = [1, 2, 4, 8];
/** @type {Record<number, number>} */
export const OPPOSITE = { [DOWN]: UP, [UP]: DOWN, [RIGHT]: LEFT, [LEFT]: RIGHT };
/** @type {Record<number, string>} */
export const WAYS = { [DOWN]: "down", [UP]: "up", [RIGHT]: "right", [LEFT]: "left" };
/** Rows down and columns right. @type {Record<number, [number, number]>} */
const STEPS = { [DOWN]: [1, 0], [UP]: [-1, 0], [RIGHT]: [0, 1], [LEFT]: [0, -1] };
/** What each character's code means as a digit. */
const VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  parseInt(String.fromCharCode(code), 16),
);

/** A hexadecimal digit for each cell, as numbers. @param {string} digits */
export const exitsOf = (digits) => new TextEncoder().encode(digits).map((code) => VALUES[code]);

/** @param {{size: number, start: number, end: number}} maze */
export const outlineOf = ({ size, start, end }) => ({ size, start, end });

/** @param {number} cell @param {number} size @returns {[number, number]} */
export const centreOf = (cell, size) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];

/** The side that an offset points at most. @param {number} dx @param {number} dy */
export const sideTowards = (dx, dy) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

/** The cell beyond a side, unless that is the border. @param {number} cell @param {number} side @param {number} size */
export function across(cell, side, size) {
  const [down, right] = STEPS[side];
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : null;
}
