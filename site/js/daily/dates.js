// Dates and times as the player's own clock has them, in ISO 8601.

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {Date} moment */
const dateOf = (moment) =>
  `${String(moment.getFullYear()).padStart(4, "0")}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

export const today = () => dateOf(new Date());

/** Noon, which no change of the clocks moves to another day. @param {string} date */
export const noonOf = (date) => new Date(`${date}T12:00`);

/** @param {string} date @param {number} days */
export function dayFrom(date, days) {
  const noon = noonOf(date);
  noon.setDate(noon.getDate() + days);
  return dateOf(noon);
}

/** The time, with the offset of its zone. */
export function now() {
  const moment = new Date();
  const east = -moment.getTimezoneOffset();
  const offset = `${twoDigits(Math.floor(Math.abs(east) / 60))}:${twoDigits(Math.abs(east) % 60)}`;
  return `${dateOf(moment)}T${moment.toTimeString().slice(0, 8)}${east < 0 ? "-" : "+"}${offset}`;
}
