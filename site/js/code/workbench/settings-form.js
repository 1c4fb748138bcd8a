// Connects the workbench's form, and the page's address, to the `Settings` model. The form's values
// go in the query. A hand-drawn maze goes in the fragment, as `#maze=...`, so a link includes it.
//
//     address --(1) Back, or a link--> form --(2) the visitor's change--> settings
//     address <-------(2), (3)-------- form <--(3) any other change------ settings
//
// This cannot loop, because `form.fill` and writing the address both call no listeners.
import * as address from "../../shared/address.js";
import { $ } from "../../shared/dom.js";
import { madeConsistent, usesDrawnMaze } from "./models/roles.js";

/** @import { Form } from "../../shared/form.js" */
/** @import { DrawnMazes } from "./models/drawn-mazes.js" */
/** @import { Values } from "./models/roles.js" */
/** @import { Settings } from "./models/settings.js" */

const drawnMenu = $("#drawn", HTMLSelectElement);

/**
 * Connect the form, and apply any settings that the page was opened with.
 * @param {Form<Values>} form
 * @param {Settings} settings
 */
export function connectForm(form, settings) {
  /**
   * Put the form's values in the query, and keep the rest of the address as it is.
   * @param {unknown} cause The control that changed. With null, no history entry is added.
   */
  function writeAddress(cause) {
    const { hash } = address.currentAddress();
    // The last argument keeps the editor's note of whether this tab wrote the fragment.
    address.showAddress(form.queryString + hash, cause, address.isOwnWorkAddress());
  }

  /** (1) The form has just been filled from the address. Pass that on to the settings. */
  function applyAddress() {
    form.fill(madeConsistent(settings.setup, form.values));
    settings.change(form.values, { link: address.fragment("maze") ?? "" });
  }

  // (2)
  form.changed = (cause) => {
    const field = form.fields.find((field) => field === cause);
    form.fill(madeConsistent(settings.setup, form.values, field?.name));
    writeAddress(cause);
    settings.change(form.values);
  };
  drawnMenu.onchange = () => settings.change(settings.values, { id: drawnMenu.value });
  address.onAddress(() => {
    form.readAddress();
    applyAddress();
  });

  // (3) For example, opening another kind of code changes who plays.
  settings.watch(({ values, drawn }, before) => {
    if (drawn) listDrawnMazes(drawn);
    if (values === before.values) return;
    const oldQuery = form.queryString;
    form.fill(values);
    if (form.queryString !== oldQuery) writeAddress(null);
    showMazeFields(usesDrawnMaze(settings.setup, values));
  });

  // Fill the form from the address. Anything typed before the script loaded is kept.
  form.begin();
  if (form.hasCustomValues) applyAddress();
}

/**
 * Show either the menu of drawn mazes, or the size and seed of a generated maze.
 * @param {boolean} isDrawn
 */
function showMazeFields(isDrawn) {
  for (const name of ["size", "seed"]) $(`.field:has(#${name})`).hidden = isDrawn;
  $(".field:has(#drawn)").hidden = !isDrawn;
  if (!isDrawn) address.showInFragment("maze", "");
}

/**
 * Fill the menu of drawn mazes. One that is only in the address is listed as "As linked".
 * @param {DrawnMazes} drawn
 */
function listDrawnMazes({ docs, link, index }) {
  const options = docs.map((doc, at) => new Option(doc.name, doc.id, false, at === index));
  drawnMenu.replaceChildren(...options);
  if (link && index === null)
    drawnMenu.add(Object.assign(new Option("As linked", "", false, true), { disabled: true }));
  address.showInFragment("maze", link);
}
