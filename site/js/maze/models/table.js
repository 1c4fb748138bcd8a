// Moving in a maze before Python has arrived, by the table that Python made of it.

/** @typedef {import("./game-types.js").Action | {kind: "moves", moves: string}} Action */

/**
 * What some actions add to a game, as `moves.play` would say.
 * @param {Py.MoveTable} table @param {Py.Turn} before @param {Action[]} actions @returns {Py.Turn}
 */
export function playByTable({ places, most_steps, needs_python }, before, actions) {
  const cells = before.trail.cells.slice(-1);
  const here = () => places[cells[cells.length - 1]];
  let [moves, isRefused] = ["", false];
  for (const action of actions) {
    if (here().ending) break;
    const wanted = movesFor(action, here());
    isRefused ||= wanted === undefined;
    for (const move of (wanted ?? "").slice(0, most_steps - before.moves.length - moves.length)) {
      cells.push(here().steps[move]);
      moves += move;
    }
  }
  const { description, advice, ending, overlay } = here();
  return {
    moves,
    trail: { cells, exits: cells.map((it) => places[it].exits).join("") },
    description,
    advice: isRefused && !ending ? needs_python : moves ? advice : before.advice,
    ending: ending ?? (before.moves.length + moves.length < most_steps ? null : "steps"),
    overlay,
  };
}

/** Undefined if the table does not say. @param {Action} action @param {Py.TableCell} place */
function movesFor(action, { steps, runs }) {
  switch (action.kind) {
    case "moves":
      return action.moves;
    case "run":
      return runs[action.way] ?? "";
    case "step":
      return runs[action.way]?.[0] ?? "";
    case "walk":
      return Object.keys(steps).find((move) => steps[move] === action.cell);
  }
}
