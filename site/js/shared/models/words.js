// Wording that several pages share.

/**
 * Return a count with its noun, as in "1 step" and "1,024 steps".
 * @param {number} number
 * @param {string} one
 */
export const pluralize = (number, one, several = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : several}`;
