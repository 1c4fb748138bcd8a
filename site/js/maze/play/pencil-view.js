// The controls for pencil notes in a Tally, a maze with a number beside each row and column as a
// clue. The player can note whether each cell in the fog (not yet visited) is on the path to the
// end. models/pencil.js stores the notes, and cell-table.js is their interface for the keyboard.
//
//     cell                             tap            long press, or its button in the table
//     visited, or the end              walk there     walk there
//     in the fog, one step away        walk there     pencil it
//     in the fog, further away         pencil it      pencil it
import { across, SIDES } from "../grid.js";
import { Pencil } from "../models/pencil.js";
import { clueAt, isTally } from "../paint/clues.js";
import { fillTable, focusedCell, table } from "./cell-table.js";

/** @import { Board } from "../paint/board.js" */

const LONG_PRESS_MS = 450;

/**
 * Add pencil notes to a game's view. They stay off in any maze but a Tally.
 * @param {import("./game-view.js").GameView} view
 */
export function wirePencil(view) {
  const { play, board } = view;
  const pencil = new Pencil(play.deps, play);
  let pressedAt = 0;

  board.canvas.addEventListener("pointerdown", () => (pressedAt = performance.now()));
  view.onTap = (cell) => press(cell, { isTap: performance.now() - pressedAt < LONG_PRESS_MS });
  board.canvas.addEventListener("click", (event) => toggleHighlight(board, event));
  // The board's cursor follows the table's focus. After "focusout", that has yet to arrive anywhere.
  table.addEventListener("focusin", showNotes);
  table.addEventListener("focusout", () => setTimeout(showNotes));
  table.onkeydown = ({ key }) => void (key === "Escape" && view.focus());
  pencil.watch(showNotes);
  // Repaint after each move, but not for a mere tick of the clock.
  play.watch((screen, before) => screen.progress !== before.progress && showNotes());

  /**
   * Change a cell's note or walk there, as in the table above.
   * @param {number} cell
   */
  function press(cell, { isTap = false } = {}) {
    const { trail, end } = board.scene ?? {};
    const isInFog = trail && !trail.cells.includes(cell) && cell !== end;
    const isNote = pencil.state.tag === "on" && isInFog && !(isTap && isOneStepAway(cell, trail));
    if (isNote) pencil.cycle(cell);
    else play.act({ kind: "walk", cell });
  }

  function showNotes() {
    table.hidden = pencil.state.tag === "off";
    if (play.state.tag !== "playing" || pencil.state.tag === "off" || !board.scene) return;
    const { notes } = pencil.state;
    board.show({ ...board.scene, notes, cursor: focusedCell() });
    fillTable(play.state, notes, press);
  }
}

/**
 * If a click is on the number of a row or column, highlight that line or remove its highlight.
 * @param {Board} board
 * @param {MouseEvent} event
 */
function toggleHighlight(board, event) {
  const { scene } = board;
  const line = scene && isTally(scene) ? clueAt(board.locate(event), scene.size) : undefined;
  if (!scene || line === undefined) return;
  board.show({ ...scene, picked: line === scene.picked ? undefined : line });
}

/**
 * Return whether a cell is just beyond an open side of the player's.
 * @param {number} cell
 * @param {import("../trail.js").Trail} trail The player's route. `seen` has each cell's open sides.
 */
const isOneStepAway = (cell, { position, seen, size }) =>
  SIDES.some((side) => seen[position] & side && across(position, side, size) === cell);
