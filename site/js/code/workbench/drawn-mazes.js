// The workbench's menu of mazes that the visitor drew in the designer. The chosen maze also goes in
// the address, so that a link includes it.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// The "designer" is the page for drawing a maze by hand. A `link` is a maze encoded for the
// address.
import { showInFragment } from "../../shared/address.js";
import { $ } from "../../shared/dom.js";

/** @import { Drawn } from "./models/drawn-mazes.js" */

const menu = $("#drawn", HTMLSelectElement);

/**
 * Call a function with the id of the maze that the visitor chooses.
 * @param {(id: string) => void} choose
 */
export function onDrawnChosen(choose) {
  menu.onchange = () => choose(menu.value);
}

/**
 * Show either this menu, or the size and seed of a generated maze.
 * @param {boolean} isDrawn
 */
export function showDrawnField(isDrawn) {
  for (const name of ["size", "seed"]) $(`.field:has(#${name})`).hidden = isDrawn;
  $(".field:has(#drawn)").hidden = !isDrawn;
  if (!isDrawn) showInFragment("maze", "");
}

/**
 * Fill the menu. A maze that is only in the address is listed as "As linked".
 * @param {Drawn} drawn
 */
export function showDrawnMazes({ docs, link, place }) {
  menu.replaceChildren(...docs.map((it, at) => new Option(it.name, it.id, false, at === place)));
  if (link && place === null)
    menu.add(Object.assign(new Option("As linked", "", false, true), { disabled: true }));
  showInFragment("maze", link);
}
