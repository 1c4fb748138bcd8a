// Lets the visitor draw a maze by keyboard, with a cursor on one cell of the designer's board.
//
//     arrow            moves the cursor
//     Shift + arrow    builds or removes the wall on that side of it
//     S, E             puts the start or the end there
import { $, arrowOf } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { askLatest } from "../../shared/python/client.js";
import { across, sideTowards } from "../grid.js";

/** @type {Record<string, "start" | "end" | undefined>} */
const PLACED_BY_KEY = { s: "start", e: "end" };

/** @param {string} text */
const announce = (text) => ($("#cursor").textContent = text);
/** Has Python describe a cell, for a screen reader. */
const describe = askLatest("designer.describe", announce, report);

/**
 * @param {import("./drawing-board.js").DrawingBoard} board
 * @param {import("./models/draft.js").Draft} draft The model of the maze.
 * @param {(edits: import("./models/commands.js").Edit[]) => void} commit
 */
export function wireKeyboard(board, draft, commit) {
  board.canvas.onkeydown = async (event) => {
    if (!board.scene || event.ctrlKey || event.metaKey) return;
    let cell = board.scene.cursor ?? board.scene.start;
    const arrow = arrowOf(event);
    const placed = PLACED_BY_KEY[event.key.toLowerCase()];
    if (placed) commit([{ kind: placed, cell }]);
    else if (arrow) cell = pressArrow(cell, sideTowards(...arrow), event);
    else return;
    board.moveCursor(cell);
    describe({ maze: (await draft.settled()).maze, cell });
  };

  /**
   * Handle an arrow key, and return the cursor's new cell.
   * @param {number} cell
   * @param {number} side
   * @param {KeyboardEvent} event
   */
  function pressArrow(cell, side, { shiftKey }) {
    const neighbour = across(cell, side, board.size);
    if (neighbour === null) return cell;
    if (!shiftKey) return neighbour;
    commit([{ kind: "wall", cell, side, built: board.isOpen({ cell, side }) }]);
    return cell;
  }
}
