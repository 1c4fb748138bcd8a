// The front page's script. It runs a small maze without Python, by looking each move up in a table
// that the build made (see maze/models/table.js), and paints the pictures on the dailies' cards.
//
// The player is a ball of thread, in a maze whose walls are hidden by fog. A `turn` is the game so
// far, a `trail` is its route, a `way` is a direction such as "up", and `par` is the fewest steps
// that solve the maze. The "dailies" are the two mazes that change each day.
import { exitsOf, outlineOf, sideTowards, WAYS } from "../maze/grid.js";
import { joinTurns, playByTable } from "../maze/models/table.js";
import { Board } from "../maze/paint/board.js";
import { PlayerBoard } from "../maze/paint/player-board.js";
import { listenForWays } from "../maze/play/steering.js";
import { Trail } from "../maze/trail.js";
import { $, $$, make, reveal } from "../shared/dom.js";
import "../shared/plain-page.js";

/**
 * A maze and the start of a game in it: `sample_game` in publish/covers.py.
 * @typedef {{size: number, start: number, end: number, turn: Py.Turn}} SampleGame
 */

/** @type {SampleGame & {par: number, table: Py.MoveTable, exits: string}} */
const maze = JSON.parse($("#maze").dataset.game ?? "");
const board = new PlayerBoard($("#maze", HTMLCanvasElement));
let { turn } = maze;
let trail = new Trail(maze.size, turn.trail);

/** Start a game. The ball rolls by itself as far as the first fork. */
function begin() {
  turn = maze.turn;
  trail = new Trail(maze.size, turn.trail);
  trail.seek(0);
  $(".welcome").dataset.state = "playing";
  $("#status").replaceChildren();
  board.showGame({ ...outlineOf(maze), trail }, { duration: 1400 });
}

/**
 * Run to the next fork.
 * @param {string} way
 */
function go(way) {
  const added = playByTable(maze.table, turn, [{ kind: "run", way }]);
  if (turn.ending || !added.moves) return;
  turn = joinTurns(turn, added);
  trail.extend(turn.trail);
  $("#status").replaceChildren(make("span", { className: "unseen" }, turn.description));
  board.showGame({ ...outlineOf(maze), trail });
  if (turn.ending) board.arrived().then(finish);
}

/** Lift the fog, and lead on to today's puzzles. */
function finish() {
  const isWon = turn.ending === "arrival";
  const perfect = isWon && trail.steps === maze.par;
  trail.seek(trail.steps);
  const scene = { ...outlineOf(maze), trail, exits: exitsOf(maze.exits) };
  // `endsNow` plays the animation of the ending, and `perfect` adds sparks to it.
  board.showEnded(scene, { endsNow: true, perfect });
  const headline = perfect ? "Perfect!" : isWon ? "You found the way!" : "Out of steps.";
  $("#status").replaceChildren(make("strong", {}, headline), " Now try today’s puzzles.");
  $(".welcome").dataset.state = "over";
  reveal($("#dailies"));
}

// Handle the arrow keys, swipes and taps. `isRunning` makes every move go on to the next fork.
listenForWays(board, {
  isPlaying: () => !turn.ending,
  isRunning: () => true,
  go,
  // A tap anywhere moves the ball towards it.
  tap(event) {
    const [dx, dy] = board.locate(event).map((at, axis) => at - trail.point[axis]);
    if (Math.hypot(dx, dy) < 0.5) return; // A tap on the ball itself points nowhere.
    // Take the closest direction if it is open, or else either part of a diagonal.
    const sides = [sideTowards(dx, dy), sideTowards(dx, 0), sideTowards(0, dy)];
    const { runs } = maze.table.places[trail.cells[trail.steps]];
    go(sides.map((side) => WAYS[side]).find((way) => way in runs) ?? "");
  },
});
$("#again").onclick = () => {
  begin();
  board.canvas.focus();
};
begin();

// Paint the still picture on each daily's card.
for (const canvas of $$("#dailies canvas")) {
  /** @type {SampleGame} */
  const game = JSON.parse(canvas.dataset.game ?? "");
  const scene = { ...outlineOf(game), trail: new Trail(game.size, game.turn.trail) };
  // `left` is the numbers beside the rows and columns, which are the clues in a Tally maze.
  const { left } = game.turn.overlay;
  new Board(/** @type {HTMLCanvasElement} */ (canvas)).show({ ...scene, left });
}

// The cards still work if their streaks cannot be loaded.
addEventListener("load", () => import("./streaks.js").catch(console.warn));
