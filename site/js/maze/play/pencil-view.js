// The controls for pencil notes in a Tally maze, where a player marks hidden cells as on or off the
// way. A tap on the fog changes a note, and a tap on a number highlights its row or column. For
// keyboards and screen readers, an invisible table has a button for each cell. models/pencil.js
// stores the notes.
//
// In Tally, a number beside each row and column (each "line") says how many of its cells are on the
// "way", the path to the end. `turn.overlay.left` has how many each still needs. The "fog" is the
// cells not yet visited, and the "thread" is the direct path from the start to the player.
import { Pencil } from "../models/pencil.js";
import { $, arrowOf, make, showText } from "../../shared/dom.js";
import { across, sideTowards, WAYS } from "../grid.js";
import { lineAt } from "../paint/tally.js";
import { Trail, UNSEEN } from "../trail.js";

/** A tap walks through an open doorway. A press that lasts this long pencils that cell instead. */
const LONG_PRESS_MS = 450;
const NOTE_LABELS = { way: "pencilled on the way", not: "pencilled off the way" };

/**
 * Add pencil notes to a game's view.
 * @param {import("./game-view.js").GameView} view
 */
export function wirePencil(view) {
  const { play, board, touch: walk } = view;
  const pencil = new Pencil(play.deps, play);
  const table = $("#cells", HTMLTableElement);
  // The cell that the keyboard is on, and when the pointer was last pressed.
  let [cursor, pressedAt] = [0, 0];
  /** @param {number} cell */
  const isFog = (cell) =>
    board.scene?.trail?.cells.includes(cell) === false && cell !== board.scene.end;

  /** Show the notes on the board and in the invisible table. */
  function paint() {
    const [game, { state }] = [play.state, pencil];
    table.hidden = state.tag === "off";
    if (game.tag !== "playing" || state.tag === "off" || !board.scene) return;
    const hasFocus = table.matches(":focus-within");
    board.show({ ...board.scene, notes: state.notes, cursor: hasFocus ? cursor : undefined });
    fillTable(table, game, state.notes);
    if (!hasFocus) cursor = game.turn.trail.cells.at(-1) ?? 0;
    cellsOf(table).forEach((it, cell) => (it.tabIndex = cell === cursor ? 0 : -1));
  }

  /**
   * Change the note on a hidden cell. For any other cell, move the player there.
   * @param {number} cell
   */
  const pencilOrWalk = (cell) =>
    pencil.state.tag === "on" && isFog(cell) ? pencil.cycle(cell) : walk(cell);
  /**
   * Replace the view's handler for a tap on a cell. The original, `walk`, moves the player there.
   * @param {number} cell
   */
  view.touch = (cell) => {
    const isTap = performance.now() - pressedAt < LONG_PRESS_MS;
    return isTap && isThroughDoorway(cell, board.scene?.trail) ? walk(cell) : pencilOrWalk(cell);
  };
  board.canvas.addEventListener("pointerdown", () => (pressedAt = performance.now()));
  // A tap on a line's number highlights that line, and a second tap removes the highlight.
  board.canvas.addEventListener("click", (event) => {
    const { scene } = board;
    const line = scene?.left && lineAt(board.locate(event), scene.size);
    if (scene && line !== undefined)
      board.show({ ...scene, picked: line === scene.picked ? undefined : line });
  });
  // Repaint after each move, but not for a mere tick of the clock.
  play.watch((state, before) => {
    if (state.tag === "playing" && !(before.tag === "playing" && before.turn === state.turn))
      paint();
  });
  pencil.watch(paint);
  // The keyboard: the focused button is the cursor, pressing it acts as a tap, and Escape leaves.
  table.addEventListener("focusin", ({ target }) => {
    cursor = cellsOf(table).findIndex((it) => it === target);
    paint();
  });
  table.addEventListener("focusout", () => setTimeout(paint));
  table.onclick = () => pencilOrWalk(cursor);
  table.onkeydown = (event) => {
    const arrow = arrowOf(event);
    if (arrow) {
      event.stopPropagation(); // Here the arrows move the pencil, and not the player.
      const size = table.rows.length - 1;
      cellsOf(table)[across(cursor, sideTowards(...arrow), size) ?? cursor].focus();
    } else if (event.key === "Escape") view.focus();
  };
}

/**
 * Return whether the player could step straight to a cell.
 * @param {number} cell
 * @param {Trail} [trail]
 */
function isThroughDoorway(cell, trail) {
  if (!trail) return false;
  const { position, seen, size } = trail;
  const sides = Object.keys(WAYS).map(Number);
  return sides.some((side) => seen[position] & side && across(position, side, size) === cell);
}

/** @param {HTMLTableElement} table */
const cellsOf = (table) => [...table.querySelectorAll("button")];

/**
 * Describe each line and cell in words. The table is rebuilt only for a new size, to keep its
 * focus.
 * @param {HTMLTableElement} table
 * @param {import("../models/game-types.js").Playing} game
 * @param {import("../models/pencil.js").Notes} notes
 */
function fillTable(table, { opening, turn }, notes) {
  const { size, end } = opening;
  if (table.rows.length !== size + 1) {
    /** @param {() => HTMLElement} part */
    const repeat = (part) => Array.from({ length: size }, part);
    const top = make("tr", {}, make("td", {}), ...repeat(() => make("th", { scope: "col" })));
    const cell = () => make("td", {}, make("button", { type: "button" }));
    const row = () => make("tr", {}, make("th", { scope: "row" }), ...repeat(cell));
    table.tBodies[0].replaceChildren(top, ...repeat(row));
  }
  // Python lists the lines with the rows first, and then the columns.
  const headings = ["row", "col"].flatMap((it) => [...table.querySelectorAll(`[scope=${it}]`)]);
  headings.forEach((it, at) => {
    const name = `${at < size ? "Row" : "Column"} ${(at % size) + 1}`;
    showText(it, `${name}, ${turn.overlay.left?.[at]} left`);
  });
  const trail = new Trail(size, turn.trail);
  cellsOf(table).forEach((it, cell) => {
    if (cell === end) showText(it, "E");
    else if (cell === trail.position) showText(it, "you");
    else if (trail.seen[cell] === UNSEEN) showText(it, NOTE_LABELS[notes[cell]] ?? "fog");
    else showText(it, trail.isTaut(cell) ? "thread" : "dead end");
  });
}
