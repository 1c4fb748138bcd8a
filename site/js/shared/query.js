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
  const named = Object.entries(values).filter(
    ([name, value]) => required.includes(name) || value !== defaults[name],
  );
  return new URLSearchParams(
    named.map(([name, value]) => [name, value.slice(0, MAX_VALUE_LENGTH)]),
  );
}

/**
 * Return every field's value from a query, or else its default.
 * @param {URLSearchParams} query
 * @param {Values} defaults
 * @returns {Values}
 */
export const valuesIn = (query, defaults) =>
  Object.fromEntries(
    Object.entries(defaults).map(([name, usual]) => [name, query.get(name) ?? usual]),
  );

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
