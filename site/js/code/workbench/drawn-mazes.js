// The menu of mazes from the designer, and the chosen one's link in the address.
import { showInFragment } from "../../shared/address.js";
import { $ } from "../../shared/dom.js";

const menu = $("#drawn", HTMLSelectElement);

/** @param {(id: string) => void} choose */
export function onDrawnChosen(choose) {
  menu.onchange = () => choose(menu.value);
}

/** @param {boolean} isDrawn */
export function showDrawnField(isDrawn) {
  for (const name of ["size", "seed"]) $(`.field:has(#${name})`).hidden = isDrawn;
  $(".field:has(#drawn)").hidden = !isDrawn;
  if (!isDrawn) showInFragment("maze", "");
}

/** @param {import("./models/drawn-mazes.js").Drawn} drawn */
export function showDrawnMazes({ docs, link, place }) {
  menu.replaceChildren(...docs.map((it, at) => new Option(it.name, it.id, false, at === place)));
  if (link && place === null)
    menu.add(Object.assign(new Option("As linked", "", false, true), { disabled: true }));
  showInFragment("maze", link);
}
