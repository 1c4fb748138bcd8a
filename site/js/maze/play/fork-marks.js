// Shows how a finished game went at each fork on the path to the end: a tick if the player went the
// right way, a cross for a wrong turn, or a dot if they never got past it.
import { $, $$, make, makeButton } from "../../shared/dom.js";

/** More marks than this would not fit. */
const MAX_MARKS = 40;
const SIGNS = { right: "✓", wrong: "✕", unreached: "·" };

/**
 * Return the list item for one fork.
 * @param {Py.GameResult["forks"][number]} mark
 */
export const markFor = (mark) =>
  make("li", { ariaLabel: mark, title: mark }, make("span", { className: mark }, SIGNS[mark]));

/**
 * Show the count of right forks, and the row of marks, in which each cross is a button.
 * @param {Py.GameResult} result
 * @param {(step: number) => void} explain Takes the number of a wrong step.
 */
export function showForks({ forks, wrong_turns, own, overlay: { path = [] } }, explain) {
  $("#forks").textContent = `${forks.filter((mark) => mark === "right").length} of ${forks.length}`;
  $("#forks-counter").hidden = !forks.length;
  // A row of nothing but dots would say nothing.
  const hasRow = forks.length <= MAX_MARKS && forks.some((mark) => mark !== "unreached");
  $("#marks").replaceChildren(...(hasRow ? forks.map(markFor) : []));

  // `wrong_turns` has the wrong steps in order of time, but the crosses are in order along the path.
  // So go along the path, and take the first wrong step from each cell that has one.
  const stepFrom = (/** @type {number} */ cell) =>
    wrong_turns.find((step) => own.trail.cells[step] === cell) ?? [];
  const steps = hasRow ? path.flatMap(stepFrom) : [];
  const look = { className: "wrong", ariaLabel: "Wrong: see why" };
  for (const [nth, cross] of $$("#marks .wrong").entries())
    cross.replaceWith(makeButton(SIGNS.wrong, () => explain(steps[nth]), look));
}
