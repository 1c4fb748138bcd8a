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
 * Return the design that an address asks for.
 * @param {URLSearchParams} query
 * @param {Purposes} purposes
 * @returns {Values}
 */
export function designIn(query, purposes) {
  const purpose = purposeFor(query, purposes);
  const { defaults, styles } = purposes[purpose];
  // As in the command, `?style=plot` has no page. `?for=plot` has that purpose's usual page, and so
  // does an address that asks for landscape.
  const hasUsualPage = choiceIn(query, "for") || isLandscape(query);
  const page = hasUsualPage ? defaults.page : "";
  return { ...valuesIn(query, { ...defaults, style: styles[0].name, page }), for: purpose };
}

/**
 * Return the name of the purpose that suits an address. It must offer the address's style, if any.
 *
 *     ?for=cut                 cut
 *     ?page=A3                 poster, since it has a page
 *     ?for=poster&style=plot   plot, the first purpose that offers that style
 *
 * @param {URLSearchParams} query
 * @param {Purposes} purposes
 */
function purposeFor(query, purposes) {
  const style = choiceIn(query, "style");
  const all = Object.keys(purposes);
  const suitable = all.filter((name) => !style || styleNamed(style, purposes[name]));
  const requested = choiceIn(query, "for");
  if (suitable.includes(requested)) return requested;
  if (suitable.includes("poster") && (query.get("page") || isLandscape(query))) return "poster";
  return suitable[0] ?? all[0];
}

/**
 * Return a parameter's value as a menu spells it, trimmed and in lower case, or "" if it is absent.
 * @param {URLSearchParams} query
 * @param {string} parameter
 */
const choiceIn = (query, parameter) => asListed(query.get(parameter) ?? "");

/** @param {URLSearchParams} query */
const isLandscape = (query) => choiceIn(query, "orientation") === "landscape";

/**
 * @param {string} name
 * @param {Py.Purpose} purpose
 */
const styleNamed = (name, { styles }) => styles.find((style) => style.name === name);

/**
 * Return only those fields of a design that its purpose and style use.
 * @param {Values} design
 * @param {Purposes} purposes
 * @returns {Values}
 */
export function inUse(design, purposes) {
  const style = styleNamed(asListed(design.style), purposes[design.for]);
  // Python will refuse an unknown style. Meanwhile, keep all the purpose's fields.
  const fields = style?.fields ?? purposes[design.for].styles.flatMap((it) => it.fields);
  const used = new Set(["degree", "for", "style", ...fields]);
  // Colours for the separate strands replace the single colour of `ink`.
  if (used.has("strands") && design.strands) used.delete("ink");
  return Object.fromEntries(Object.entries(design).filter(([name]) => used.has(name)));
}
