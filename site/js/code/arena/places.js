// The standings as the arena opens on them: a sentence, and a bar for each bot.
import { ROLES } from "../../shared/shelf/models/documents.js";
import { $, make, tableRow } from "../../shared/dom.js";

/** @param {Py.BotPlace} bot */
function placeRow({ place, name, score, share, is_visitor }) {
  const heading = make("span", {}, place ? `${place}. ` : "", make("bdi", {}, name));
  const row = tableRow([heading, score]);
  row.style.setProperty("--share", String(share));
  row.classList.toggle("own", is_visitor);
  return row;
}

/** @param {Py.Places} places */
export function showPlaces(places) {
  $("#headline").textContent = places.headline;
  for (const role of ROLES) $(`#${role}-places`).replaceChildren(...places[role].map(placeRow));
}

/** What there is to say of the visitor's bot, if anything. @param {string} text @param {string[]} offers The buttons beside it. */
export function showRank(text, ...offers) {
  $("#rank").textContent = text;
  $("#rank-line").hidden = !text;
  for (const id of ["to-games", "enter"]) $(`#${id}`).hidden = !offers.includes(id);
}
