// Formats lengths of time for display.
import { pluralize } from "./models/words.js";

/**
 * Format a time as minutes and seconds, such as "1:05".
 * @param {number} time In milliseconds.
 */
export function clockText(time) {
  const seconds = Math.floor(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Like `clockText`, but rounded up, so that it shows 0:00 only when no time is left.
 * @param {number} left In milliseconds.
 */
export const countdownText = (left) => clockText(Math.max(0, left) + 999);

/**
 * Format a wait as "3 hours" or, if it is under an hour, as "20 minutes".
 * @param {number} left In milliseconds.
 */
export function waitText(left) {
  const minutes = Math.ceil(left / 60_000);
  return minutes < 60 ? pluralize(minutes, "minute") : pluralize(Math.round(minutes / 60), "hour");
}
