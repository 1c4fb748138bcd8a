// Dates in ISO 8601, which belong to no zone.

/** @param {string} date @param {number} days */
export const dayFrom = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** From 1 for Monday. @param {string} date */
export const weekdayOf = (date) => new Date(date).getUTCDay() || 7;

/** @param {string} date @param {Intl.DateTimeFormatOptions} options */
export const written = (date, options) =>
  new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
