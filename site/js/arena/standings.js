// A tournament's tables: the two leaderboards, and the heat map of pairings.
import { $, $$, make, tableRow } from "../shared/dom.js";

/**
 * @typedef {object} Tournament
 * @property {string} said
 * @property {{title: string, head: string[], rows: string[][]}[]} boards
 * @property {{head: string[], rows: string[][], heat: number[][]}} pairings
 * @property {string[]} architects Best first, as in the tables.
 * @property {string[]} solvers
 * @property {import("./replay-viewer.js").Result[]} games
 * @property {string} markdown
 */

/** @param {string[]} head */
const heading = (head) =>
  make(
    "thead",
    {},
    make("tr", {}, ...head.map((it) => make("th", { scope: "col" }, make("span", {}, it)))),
  );

/** Three figures are enough for a map. @param {string} score */
function short(score) {
  const value = Number(score.replaceAll(",", ""));
  return Number.isNaN(value) ? score : value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

/** @param {Tournament} tournament @param {(architect: string, solver: string) => void} choose */
export function showStandings({ said, boards, pairings, architects, solvers }, choose) {
  $("#said").textContent = said;
  $$("#boards table").forEach((table, at) => {
    const { title, head, rows } = boards[at];
    table.replaceChildren(
      make("caption", {}, title),
      heading(head),
      make("tbody", {}, ...rows.map(tableRow)),
    );
  });
  const rows = pairings.rows.map(([name, ...scores], row) => {
    const cells = scores.map((score, column) => {
      const [architect, solver] = [architects[row], solvers[column]];
      const ariaLabel = `${short(score)}: ${name} against ${pairings.head[column + 1]}`;
      const button = make("button", { type: "button", ariaLabel }, short(score));
      Object.assign(button.dataset, { architect, solver });
      button.style.setProperty("--heat", String(pairings.heat[row][column]));
      button.onclick = () => choose(architect, solver);
      return button;
    });
    return tableRow([name, ...cells]);
  });
  $("#heat").replaceChildren(heading(pairings.head), make("tbody", {}, ...rows));
}

/** @param {string} architect @param {string} solver */
export function markPairing(architect, solver) {
  for (const button of $$("#heat button")) {
    button.ariaPressed = String(
      button.dataset.architect === architect && button.dataset.solver === solver,
    );
  }
}
