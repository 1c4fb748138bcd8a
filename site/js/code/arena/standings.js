// Shows a tournament's standings: a leaderboard for the solvers and one for the architects, and the
// heat map of their pairings. The arena and the contest page share it. Its HTML is in
// templates/standings.html.
//
// An "architect" is a bot that builds mazes, and a "solver" is one that walks through them. A
// "pairing" is one architect against one solver. Python has already ranked the bots and formatted
// their figures.
import { $, $$, make, tableRow } from "../../shared/dom.js";
import { HeatMap, tableHead } from "./heat-map.js";

/** @type {HeatMap | undefined} */
let heatMap;

/** @param {Py.LeaderboardRow} row */
function boardRow({ place, name, url, byline, figures }) {
  const label = make("bdi", {}, url ? make("a", { href: url, rel: "nofollow ugc" }, name) : name);
  const heading = make("span", {}, place ? `${place}. ` : "", label, make("small", {}, byline));
  return tableRow([heading, ...figures]);
}

/**
 * Fill the leaderboards and the heat map.
 * @param {Py.Standings} standings
 * @param {(architect: string, solver: string) => void} choose Called when the visitor presses a
 *   pairing.
 */
export function showStandings(standings, choose) {
  $("#summary").textContent = standings.summary;
  const [tables, notes] = [$$("#boards table"), $$("#boards p")];
  // Python lists the architects first, but the page shows the solvers first.
  [...standings.leaderboards].reverse().forEach(({ title, head, rows, note }, at) => {
    const body = make("tbody", {}, ...rows.map(boardRow));
    tables[at].replaceChildren(make("caption", {}, title), tableHead(head), body);
    notes[at].textContent = note;
  });
  heatMap = new HeatMap(standings, choose);
}

/**
 * Highlight a pairing in the heat map.
 * @param {string} architect
 * @param {string} solver
 */
export const markPairing = (architect, solver) => heatMap?.mark(architect, solver);

/** @param {Py.BotPlace} bot */
function placeRow({ place, name, score, share, is_visitor }) {
  const heading = make("span", {}, place ? `${place}. ` : "", make("bdi", {}, name));
  const row = tableRow([heading, score]);
  row.style.setProperty("--share", String(share));
  row.classList.toggle("own", is_visitor);
  return row;
}

/**
 * Show the arena's short standings: a headline, and a bar for each bot.
 * @param {Py.Places} places
 */
export function showPlaces(places) {
  $("#headline").textContent = places.headline;
  $("#solver-places").replaceChildren(...places.solver.map(placeRow));
  $("#architect-places").replaceChildren(...places.architect.map(placeRow));
}
