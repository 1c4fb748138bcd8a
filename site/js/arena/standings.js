// A tournament's tables: the two leaderboards, and the heat map of pairings.
import { $, $$, make, tableRow } from "../shared/dom.js";

/** @param {string[]} head */
const heading = (head) =>
  make(
    "thead",
    {},
    make("tr", {}, ...head.map((it) => make("th", { scope: "col" }, make("span", {}, it)))),
  );

/** Three figures are enough for a map. @param {number | null} score */
const shortScore = (score) =>
  score === null ? "–" : score.toFixed(score >= 100 ? 0 : score >= 10 ? 1 : 2);

/** @param {Py.Standings} standings @param {(architect: string, solver: string) => void} choose */
export function showStandings({ summary, leaderboards, pairings, architects, solvers }, choose) {
  $("#summary").textContent = summary;
  $$("#boards table").forEach((table, at) => {
    const { title, head, rows } = leaderboards[at];
    table.replaceChildren(
      make("caption", {}, title),
      heading(head),
      make("tbody", {}, ...rows.map(tableRow)),
    );
  });
  const rows = architects.map((architect, row) => {
    const cells = solvers.map((solver, column) => {
      const { score, heat } = pairings[row][column];
      const ariaLabel = `${shortScore(score)}: ${architect.label} against ${solver.label}`;
      const button = make("button", { type: "button", ariaLabel }, shortScore(score));
      Object.assign(button.dataset, { architect: architect.name, solver: solver.name });
      button.style.setProperty("--heat", String(heat));
      button.onclick = () => choose(architect.name, solver.name);
      return button;
    });
    return tableRow([architect.label, ...cells]);
  });
  const head = heading(["Architect", ...solvers.map((it) => it.label)]);
  $("#heat").replaceChildren(head, make("tbody", {}, ...rows));
}

/** @param {string} architect @param {string} solver */
export function markPairing(architect, solver) {
  for (const button of $$("#heat button")) {
    button.ariaPressed = String(
      button.dataset.architect === architect && button.dataset.solver === solver,
    );
  }
}
