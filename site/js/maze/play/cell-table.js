// An invisible table that stands in for a Tally's canvas, for keyboards and screen readers. It has a
// button for each cell, which says what is there. The arrow keys move the focus between them.
//
// In Tally, each row and column has a number: how many more of its cells are on the path to the end.
// Those are the table's headings. The player may pencil notes on the cells that are still in fog.
import { $, $$, arrowOf, make, makeButton, showText } from "../../shared/dom.js";
import { across, sideTowards } from "../grid.js";
import { Trail, UNSEEN } from "../trail.js";

/** @import { Notes } from "../models/pencil.js" */

const NOTE_LABELS = { way: "pencilled on the way", not: "pencilled off the way" };

export const table = $("#cells", HTMLTableElement);
/** Return the buttons, row by row, so that a button's index is its cell's number. */
const buttons = () => $$("button", table);

/** Return the number of the cell whose button has the focus, if any. */
export function focusedCell() {
  const cell = buttons().findIndex((button) => button === document.activeElement);
  return cell < 0 ? undefined : cell;
}

/**
 * Describe each row, column and cell in words.
 * @param {import("../models/game-state.js").Playing} game
 * @param {Notes} notes
 * @param {(cell: number) => void} onPress
 */
export function fillTable({ puzzle: { size, end }, progress }, notes, onPress) {
  // Building the table again would lose its focus.
  if (buttons().length !== size * size) build(size, onPress);
  // `left` has the rows' numbers, and then the columns'.
  const { left = [] } = progress.overlay;
  const [rows, columns] = [$$("[scope=row]", table), $$("[scope=col]", table)];
  rows.forEach((heading, y) => showText(heading, `Row ${y + 1}, ${left[y]} left`));
  columns.forEach((heading, x) => showText(heading, `Column ${x + 1}, ${left[size + x]} left`));
  const trail = new Trail(size, progress.trail);
  // Tab enters the table at the player's cell, and then leaves it in one press.
  const tabStop = focusedCell() ?? trail.position;
  buttons().forEach((button, cell) => {
    showText(button, cell === end ? "E" : describe(cell, trail, notes));
    button.tabIndex = cell === tabStop ? 0 : -1;
  });
}

/**
 * @param {number} size
 * @param {(cell: number) => void} onPress
 */
function build(size, onPress) {
  const indexes = [...Array(size).keys()];
  const headings = indexes.map(() => make("th", { scope: "col" }));
  table.tBodies[0].replaceChildren(make("tr", {}, make("td", {}), ...headings));
  for (const y of indexes) {
    const cells = indexes.map((x) => make("td", {}, cellButton(y * size + x, size, onPress)));
    table.tBodies[0].append(make("tr", {}, make("th", { scope: "row" }), ...cells));
  }
}

/**
 * @param {number} cell
 * @param {number} size
 * @param {(cell: number) => void} onPress
 */
function cellButton(cell, size, onPress) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const arrow = arrowOf(event);
    if (!arrow) return;
    event.stopPropagation(); // Otherwise the key would move the player too.
    buttons()[across(cell, sideTowards(...arrow), size) ?? cell].focus();
  }
  return makeButton("", () => onPress(cell), { onkeydown });
}

/**
 * @param {number} cell
 * @param {Trail} trail The player's route.
 * @param {Notes} notes
 */
function describe(cell, trail, notes) {
  if (cell === trail.position) return "you";
  if (trail.seen[cell] === UNSEEN) return NOTE_LABELS[notes[cell]] ?? "fog";
  // The thread is taut along the direct path from the start to the player.
  return trail.isTaut(cell) ? "thread" : "dead end";
}
