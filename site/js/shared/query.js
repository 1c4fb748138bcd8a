// Fields as a query, and back. A field's default is what a query means by leaving it out.

/** @typedef {Record<string, string>} Values The text of each field, by its name. */

/** Longer text is refused anyway, and would make an address that servers refuse. */
const LONGEST = 200;
/** Other sites add these to the links that they pass on. */
const TRACKER = /^utm_|clid$/;

/** @param {Values} values @param {Values} defaults @param {string[]} [required] Named even at their defaults. */
export function queryOf(values, defaults, required = []) {
  const named = Object.entries(values).filter(
    ([name, value]) => required.includes(name) || value !== defaults[name],
  );
  return new URLSearchParams(named.map(([name, value]) => [name, value.slice(0, LONGEST)]));
}

/** @param {URLSearchParams} query @param {Values} defaults @returns {Values} */
export const valuesIn = (query, defaults) =>
  Object.fromEntries(
    Object.entries(defaults).map(([name, usual]) => [name, query.get(name) ?? usual]),
  );

/** A name as a menu lists it, however it was typed. @param {string} text */
export const asListed = (text) => text.trim().toLowerCase();

/** The parts of a query that did not come to be among the values in use. @param {URLSearchParams} query @param {Values} inUse */
export function ignoredParts(query, inUse) {
  const used = new Map(Object.entries(inUse).map(([name, value]) => [name, asListed(value)]));
  return [...query]
    .filter(([name, value]) => value && !TRACKER.test(name) && used.get(name) !== asListed(value))
    .map(([name, value]) => `${name}=${value}`);
}
