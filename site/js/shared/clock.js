import { pluralize } from "./models/words.js";

/** @param {number} time In milliseconds. */
export function clockText(time) {
  const seconds = Math.floor(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A countdown shows 0:00 only when nothing is left. @param {number} left In milliseconds. */
export const countdownText = (left) => clockText(Math.max(0, left) + 999);

/** In whole hours or, in the last, in minutes. @param {number} left In milliseconds. */
export function waitText(left) {
  const minutes = Math.ceil(left / 60_000);
  return minutes < 60 ? pluralize(minutes, "minute") : pluralize(Math.round(minutes / 60), "hour");
}
