// The mazes from the designer: those on the shelf, and one that came in the address.
import { current } from "../../../shared/shelf/models/documents.js";
import { documentsOf, setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";

/**
 * @typedef {object} Drawn
 * @property {import("../../../shared/shelf/models/documents.js").Doc[]} docs
 * @property {string} link Of the maze that is chosen, if there is one.
 * @property {number | null} place Its place among the documents.
 */

/**
 * @param {import("../../../shared/models/model.js").Dependencies} deps
 * @param {{link: string} | {id: string}} choice With no link and no such document, the latest is chosen.
 * @returns {Promise<Drawn>}
 */
export async function drawnMazes(deps, choice) {
  const docs = await documentsOf(deps, "maze");
  const mazes = docs.map((it) => current(it).text);
  if ("link" in choice && choice.link) {
    const { link } = choice;
    return { docs, link, place: await deps.ask("workbench.place_of", { link, mazes }) };
  }
  if (!docs.length) return { docs, link: "", place: null };
  const place = Math.max(
    0,
    docs.findIndex((it) => "id" in choice && it.id === choice.id),
  );
  const linkOf = (/** @type {string} */ maze) => deps.ask("workbench.link", { maze });
  const link = await unlessRefused(linkOf(mazes[place]));
  if (link) return { docs, link, place };
  await setAsideRefused(deps.store, docs[place], linkOf);
  return drawnMazes(deps, choice);
}
