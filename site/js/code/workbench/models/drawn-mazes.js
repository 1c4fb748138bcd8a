// Finds the hand-drawn mazes that the workbench can use: those that the visitor has saved in the
// maze designer, and one that came in the address. A `link` is a maze encoded for the address.
import { current } from "../../../shared/shelf/models/documents.js";
import { documentsOf, setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Doc } from "../../../shared/shelf/models/documents.js" */

/**
 * A maze, by its link or by the id of its saved document. With neither, it is the latest saved.
 * @typedef {{link?: string, id?: string}} DrawnChoice
 */
/**
 * @typedef {object} DrawnMazes
 * @property {Doc[]} docs The saved mazes.
 * @property {string} link The chosen maze, or "" if there is none.
 * @property {number | null} index Its index in `docs`, if it is there.
 */

/**
 * List the saved mazes, and find the chosen one. If Python cannot read it, it is moved to another
 * key in storage ("set aside"), and the choice is made again.
 * @param {Dependencies} deps
 * @param {DrawnChoice} choice
 * @returns {Promise<DrawnMazes>}
 */
export async function drawnMazes(deps, { link, id }) {
  const docs = await documentsOf(deps, "maze");
  const mazes = docs.map((doc) => current(doc).text);
  if (link) return { docs, link, index: await deps.ask("workbench.place_of", { link, mazes }) };
  if (!docs.length) return { docs, link: "", index: null };
  const chosen = docs.find((doc) => doc.id === id) ?? docs[0];
  const linkOf = (/** @type {string} */ maze) => deps.ask("workbench.link", { maze });
  const chosenLink = await unlessRefused(linkOf(current(chosen).text));
  if (chosenLink) return { docs, link: chosenLink, index: docs.indexOf(chosen) };
  await setAsideRefused(deps.store, chosen, linkOf);
  return drawnMazes(deps, { id });
}
