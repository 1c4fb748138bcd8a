// The menu of mazes from the designer: those on the shelf, and one that came in the address.
import { ask } from "../python/client.js";
import { fragment, showInFragment } from "../shared/address.js";
import { $ } from "../shared/dom.js";
import { current } from "../shelf/documents.js";
import { documentsOf } from "../shelf/open-document.js";

const menu = $("#drawn", HTMLSelectElement);
/** The mazes on the shelf, as the menu lists them. @type {string[]} */
let mazes = [];
/** The link of the maze that is chosen. */
let link = fragment("maze") ?? "";

export function readDrawnFromAddress() {
  link = fragment("maze") ?? "";
}

/** @param {() => void} changed */
export function onDrawnChosen(changed) {
  menu.onchange = async () => {
    link = await ask("workbench.link", { maze: mazes[menu.selectedIndex] });
    changed();
  };
}

/** List the mazes, and give the link of the chosen one. @param {boolean} isWanted */
export async function drawnMaze(isWanted) {
  if (isWanted) {
    const docs = await documentsOf("maze");
    mazes = docs.map((it) => current(it).text);
    if (!link && docs.length) link = await ask("workbench.link", { maze: mazes[0] });
    const at = link ? await ask("workbench.place_of", { link, mazes }) : null;
    menu.replaceChildren(...docs.map((it, place) => new Option(it.name, "", false, place === at)));
    if (link && at === null)
      menu.add(Object.assign(new Option("As linked", "", false, true), { disabled: true }));
  }
  showInFragment("maze", isWanted ? link : "");
  return isWanted ? link : "";
}
