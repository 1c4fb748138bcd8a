// Turns the knot page's address into a design: the text of each field in the form.
//
// A purpose is a choice in the "Made for" menu, such as a poster or a laser cutter. Each purpose
// has its own styles, and each style uses only some of the fields. Python declares them all.
//
// The `clew knot` command takes the same options, so an address may also be written in its terms.
import { asListed, valuesIn } from "../shared/query.js";

/** @typedef {import("../shared/query.js").Values} Values */
/** @typedef {Record<string, Py.Purpose>} Purposes The default purpose comes first. */

/** The command's flags, each with the field that it sets to the flag's own name. */
const FLAGS = { mirror: "weave", landscape: "orientation" };

/**
 * Return a query with its flags written as fields, so that `?mirror` becomes `?weave=mirror`.
 * @param {URLSearchParams} query
 */
export function withoutFlags(query) {
  const result = new URLSearchParams(query);
  for (const [flag, field] of Object.entries(FLAGS)) {
    const value = query.get(flag) ?? "no";
    // A flag that is on sets its field. Any value that we understand is then removed from the
    // query.
    if (/^(|1|true|yes|on)$/i.test(value)) result.set(field, flag);
    if (/^(|1|true|yes|on|0|false|no|off)$/i.test(value)) result.delete(flag);
  }
  return result;
}

/**
 * Return the design that an address asks for. An address may give a style or a page without a
 * purpose, as the command does, and a purpose that suits them is then chosen. If the named purpose
 * does not offer the named style, the style wins.
 * @param {URLSearchParams} query
 * @param {Purposes} purposes
 * @returns {Values}
 */
export function designIn(query, purposes) {
  const named = asListed(query.get("for") ?? "");
  const style = asListed(query.get("style") ?? "");
  const isLandscape = asListed(query.get("orientation") ?? "") === "landscape";
  const names = Object.keys(purposes);
  const withStyle = names.filter(
    (name) => !style || purposes[name].styles.some((it) => it.name === style),
  );
  // Among the purposes that offer the style, take the named one, or else "poster" if a page or
  // landscape is asked for, or else the first. For example, `?page=A3` gives a poster.
  const preferred = [named, query.get("page") || isLandscape ? "poster" : ""];
  const name = preferred.find((it) => withStyle.includes(it)) ?? withStyle[0] ?? names[0];
  const { defaults, styles } = purposes[name];
  // Like the command, an address with no `page` means no page at all. The exceptions are when it
  // names a purpose or asks for landscape: then the purpose's default page is used.
  const page = named || isLandscape ? defaults.page : "";
  return { ...valuesIn(query, { ...defaults, style: styles[0].name, page }), for: name };
}

/**
 * Return only those fields of a design that its purpose and style use.
 * @param {Values} design
 * @param {Purposes} purposes
 * @returns {Values}
 */
export function inUse(design, purposes) {
  const style = purposes[design.for].styles.find((it) => it.name === asListed(design.style));
  // Python will refuse an unknown style. Meanwhile, keep all the purpose's fields.
  const fields = style?.fields ?? purposes[design.for].styles.flatMap((it) => it.fields);
  const used = new Set(["degree", "for", "style", ...fields]);
  // Colours for the separate strands replace the single colour of `ink`.
  if (used.has("strands") && design.strands) used.delete("ink");
  return Object.fromEntries(Object.entries(design).filter(([name]) => used.has(name)));
}
