// Which purpose an address means, and which fields matter to it.
import { asListed, valuesIn } from "../shared/query.js";

/** @typedef {import("../shared/query.js").Values} Values */
/** @typedef {Record<string, Py.Purpose>} Purposes The usual one comes first. */

/**
 * An address may name a style or a page and no purpose, as the command does. A style wins over a
 * purpose that lacks it.
 * @param {URLSearchParams} query @param {Purposes} purposes @returns {Values}
 */
export function designIn(query, purposes) {
  const named = asListed(query.get("for") ?? "");
  const style = asListed(query.get("style") ?? "");
  const names = Object.keys(purposes);
  const suited = names.filter(
    (name) => !style || purposes[name].styles.some((it) => it.name === style),
  );
  const wanted = [named, query.get("page") ? "poster" : ""];
  const name = wanted.find((it) => suited.includes(it)) ?? suited[0] ?? names[0];
  const { defaults, styles } = purposes[name];
  // The command has no page unless it is given one, so only a named purpose brings its own.
  const page = named ? defaults.page : "";
  return { ...valuesIn(query, { ...defaults, style: styles[0].name, page }), for: name };
}

/** @param {Values} design @param {Purposes} purposes @returns {Values} */
export function inUse(design, purposes) {
  const style = purposes[design.for].styles.find((it) => it.name === asListed(design.style));
  // Python will refuse an unknown style. Until then, all that was asked for is kept.
  const fields = style?.fields ?? purposes[design.for].styles.flatMap((it) => it.fields);
  const used = new Set(["degree", "for", "style", ...fields]);
  if (used.has("strands") && design.strands) used.delete("ink");
  return Object.fromEntries(Object.entries(design).filter(([name]) => used.has(name)));
}
