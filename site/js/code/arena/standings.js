// A contest's tables: the two leaderboards, and the heat map of pairings.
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

/** @param {Py.Standings} standings @param {(architect: string, solver: string) => void} choose */
export function showStandings(standings, choose) {
  $("#summary").textContent = standings.summary;
  const [tables, notes] = [$$("#boards table"), $$("#boards p")];
  [...standings.leaderboards].reverse().forEach(({ title, head, rows, note }, at) => {
    tables[at].replaceChildren(
      make("caption", {}, title),
      tableHead(head),
      make("tbody", {}, ...rows.map(boardRow)),
    );
    notes[at].textContent = note;
  });
  heatMap = new HeatMap(standings, choose);
}

/** @param {string} architect @param {string} solver */
export function markPairing(architect, solver) {
  heatMap?.mark(architect, solver);
}
