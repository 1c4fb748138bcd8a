// Finds the hand-drawn mazes that the workbench can use: those that the visitor has saved in the
// designer, and one that came in the address.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// The "designer" is the page for drawing a maze by hand. A `link` is a maze encoded for the
// address.
//
// Each saved maze is a document (`Doc`). To "set aside" a damaged one is to move it to another key
// in storage, so that it is not lost.
import { current } from "../../../shared/shelf/models/documents.js";
import { documentsOf, setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Doc } from "../../../shared/shelf/models/documents.js" */

/**
 * @typedef {object} Drawn
 * @property {Doc[]} docs
 * @property {string} link The chosen maze, encoded for the address, or "".
 * @property {number | null} place Its index in `docs`, if it is there.
 */

/**
 * List the saved mazes, and choose one. A damaged one is set aside, and the choice is made again.
 * @param {Dependencies} deps
 * @param {{link: string} | {id: string}} choice If it names no maze, the latest is chosen.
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
  const found = docs.findIndex((it) => "id" in choice && it.id === choice.id);
  const place = Math.max(0, found);
  const linkOf = (/** @type {string} */ maze) => deps.ask("workbench.link", { maze });
  const link = await unlessRefused(linkOf(mazes[place]));
  if (link) return { docs, link, place };
  await setAsideRefused(deps.store, docs[place], linkOf);
  return drawnMazes(deps, choice);
}
