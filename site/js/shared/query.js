// Converts between a form's values and an address's query. A field at its default value is left out
// of the query.

/** @typedef {Record<string, string>} Values The text of each field, by its name. */

/** Longer text is refused anyway, and would make an address that servers refuse. */
const MAX_VALUE_LENGTH = 200;
/** Matches the tracking parameters that other sites add to links, such as utm_source and fbclid. */
const TRACKER = /^utm_|clid$/;

/**
 * Return the query for some values.
 * @param {Values} values
 * @param {Values} defaults
 * @param {string[]} [required] Fields to include even at their defaults.
 */
export function queryOf(values, defaults, required = []) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const isIncluded = required.includes(name) || value !== defaults[name];
    if (isIncluded) query.set(name, value.slice(0, MAX_VALUE_LENGTH));
  }
  return query;
}

/**
 * Return every field's value from a query, or else its default.
 * @param {URLSearchParams} query
 * @param {Values} defaults
 * @returns {Values}
 */
export function valuesIn(query, defaults) {
  const names = Object.keys(defaults);
  return Object.fromEntries(names.map((name) => [name, query.get(name) ?? defaults[name]]));
}

/**
 * Normalise a typed name to the form that menus use.
 * @param {string} text
 */
export const asListed = (text) => text.trim().toLowerCase();

/**
 * Return the query's parameters that are not among the values in use, as "name=value".
 * @param {URLSearchParams} query
 * @param {Values} inUse
 */
export function ignoredParts(query, inUse) {
  const used = new Map(Object.entries(inUse).map(([name, value]) => [name, asListed(value)]));
  return [...query]
    .filter(([name, value]) => value && !TRACKER.test(name) && used.get(name) !== asListed(value))
    .map(([name, value]) => `${name}=${value}`);
}
