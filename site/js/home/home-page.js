// The front page's script. It runs a small maze without Python, by looking each move up in a table
// that the build made (see maze/models/table.js), and paints the pictures on the daily mazes' cards.
//
// The player is a ball of thread, in a maze whose walls are hidden by fog.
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
/** The game so far. */
let { turn } = maze;
/** The player's route, in the form that the board paints. */
let trail = new Trail(maze.size, turn.trail);

// Handle the arrow keys, swipes and taps. `isRunning` makes every move go on to the next fork.
listenForWays(board, { isPlaying: () => !turn.ending, isRunning: () => true, go, tap });
$("#again").onclick = () => {
  begin();
  board.canvas.focus();
};
begin();
$$("#dailies canvas").forEach(paintCard);
// The cards still work if the player's streaks cannot be loaded.
addEventListener("load", () => import("./streaks.js").catch(console.warn));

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
 * @param {string} way A direction, such as "up".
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

/**
 * Run towards a tap: in the closest direction if that is open, or else in either part of a diagonal.
 * @param {PointerEvent} event
 */
function tap(event) {
  const [dx, dy] = board.locate(event).map((at, axis) => at - trail.point[axis]);
  if (Math.hypot(dx, dy) < 0.5) return; // A tap on the ball itself points nowhere.
  const sides = [sideTowards(dx, dy), sideTowards(dx, 0), sideTowards(0, dy)];
  // The player's cell has a run for each direction that is open.
  const { runs } = maze.table.places[trail.cells[trail.steps]];
  go(sides.map((side) => WAYS[side]).find((way) => way in runs) ?? "");
}

/** Lift the fog, and lead on to today's puzzles. */
function finish() {
  const isWon = turn.ending === "arrival";
  // `par` is the fewest steps that solve the maze.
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

/**
 * Paint the still picture on the card of a daily maze.
 * @param {HTMLElement} canvas
 */
function paintCard(canvas) {
  /** @type {SampleGame} */
  const game = JSON.parse(canvas.dataset.game ?? "");
  const scene = { ...outlineOf(game), trail: new Trail(game.size, game.turn.trail) };
  // `left` is the numbers beside the rows and columns, which are the clues in a Tally maze.
  const { left } = game.turn.overlay;
  new Board(/** @type {HTMLCanvasElement} */ (canvas)).show({ ...scene, left });
}
