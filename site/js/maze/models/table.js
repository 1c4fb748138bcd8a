// Lets a player move during the seconds that Python takes to load. A prepared maze comes with a
// table, made by Python, of where each step and each run leads from every cell. This file only
// looks moves up in it. Python checks them when it has loaded.
//
// A "step" moves one cell in a direction (a `way`), a "run" follows the corridor to the next fork,
// and a "walk" goes to a cell that was tapped. Moves are written as the letters U, D, L and R.
// `places` has the table's entry for each cell. A Turn is some moves, the cells that they pass
// through (`trail`), and what to paint (`overlay`) and say afterwards.
//
// For example, `runs.up` of "UUR" says that a run upwards from a cell makes those three moves, and
// `steps.U` is the cell that the first of them leads to. `most_steps` is the game's limit on moves,
// and `needs_python` is the message for an action that the table cannot answer.

/** @typedef {import("./game-events.js").Action | {kind: "moves", moves: string}} Action */

/**
 * Return what some actions add to a game, in the same form as the Python call `moves.play`.
 * @param {Py.MoveTable} table
 * @param {Py.Turn} before
 * @param {Action[]} actions
 * @returns {Py.Turn}
 */
export function playByTable({ places, most_steps, needs_python }, before, actions) {
  // The cells that these actions pass through, beginning with the one where the player stands.
  const cells = before.trail.cells.slice(-1);
  const here = () => places[cells[cells.length - 1]];
  let moves = "";
  let needsPython = false;
  for (const action of actions) {
    if (here().ending) break;
    const wanted = movesFor(action, here());
    needsPython ||= wanted === undefined;
    // Make the moves one by one, stopping at the game's limit.
    for (const move of (wanted ?? "").slice(0, most_steps - before.moves.length - moves.length)) {
      cells.push(here().steps[move]);
      moves += move;
    }
  }
  const { description, advice, ending, overlay } = here();
  return {
    moves,
    trail: { cells, exits: cells.map((cell) => places[cell].exits).join("") },
    description,
    // The line under the maze: why an action was ignored, or else the advice for the player's cell.
    advice: needsPython && !ending ? needs_python : moves ? advice : before.advice,
    // The game ends if this cell ends it, or with "steps" if the limit on moves has been reached.
    ending: ending ?? (before.moves.length + moves.length < most_steps ? null : "steps"),
    overlay,
  };
}

/**
 * Return the game so far with a turn added. A turn's trail begins where the one before it ended.
 * @param {Py.Turn} before
 * @param {Py.Turn} added
 * @returns {Py.Turn}
 */
export function joinTurns(before, added) {
  const cells = before.trail.cells.concat(added.trail.cells.slice(1));
  const exits = before.trail.exits + added.trail.exits.slice(1);
  return { ...added, moves: before.moves + added.moves, trail: { cells, exits } };
}

/**
 * Return the moves that an action makes from a cell, or undefined if only Python can tell.
 * @param {Action} action
 * @param {Py.TableCell} place
 */
function movesFor(action, { steps, runs }) {
  switch (action.kind) {
    case "moves":
      return action.moves;
    case "run":
      return runs[action.way] ?? "";
    case "step":
      // A step is the first move of the run in that direction. There is no run into a wall.
      return runs[action.way]?.[0] ?? "";
    case "walk":
      // The table can answer a tap only on a neighbouring cell.
      return Object.keys(steps).find((move) => steps[move] === action.cell);
  }
}
