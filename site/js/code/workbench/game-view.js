// Shows the workbench's maze game while it is being played, and lets the visitor step through it.
// First the architect (a bot) builds the maze, one wall at a time, and then the solver walks it:
//
//     position on the timeline   0   1   2   3   4   5
//     walls changed              0   1   2   3   3   3     here `#buildLength` is 3
//     moves made                             0   1   2
//
// The page calls `showMaze`, then `start`, and then `add` for each batch of moves. Those lengthen
// the timeline of `#playback`, the play button and slider, which calls `#seek` for each position
// to show. The "trail" is the solver's walk, and a cell's "exits" are a bit mask of its open sides.
import { Thoughts } from "../arena/thoughts.js";
import { across, exitsOf, OPPOSITE, outlineOf } from "../../maze/grid.js";
import { Playback } from "../../maze/playback.js";
import { Trail } from "../../maze/trail.js";
import { $ } from "../../shared/dom.js";
import { GamePanel } from "./game-panel.js";
import { NumberedBoard } from "./numbered-board.js";

export class GameView {
  panel = new GamePanel();
  #board = new NumberedBoard($("#maze", HTMLCanvasElement));
  /** Draws any labels on cells that show the solver's reasoning. */
  #thoughts = new Thoughts(this.#board);
  #playback = new Playback("#playback", (position) => this.#seek(position));
  #fogLifted = $("#lifted", HTMLInputElement);
  /** @type {Py.BuiltMaze | null} */
  #maze = null;
  /** @type {Trail | undefined} */
  #trail;
  /**
   * The cells of a loop that the solver is stuck in, to highlight.
   * @type {number[] | undefined}
   */
  #stuckLoop;
  #position = 0;

  /**
   * @param {(line: number) => void} onLine Called with the line of code that chose the move on
   *   screen, or 0.
   */
  constructor(onLine) {
    this.onLine = onLine;
    this.#fogLifted.onchange = () => this.#seek(this.#position);
  }

  get #buildLength() {
    return this.#maze?.changes.length ?? 0;
  }

  /**
   * Show a maze in which nothing has happened yet.
   * @param {Py.BuiltMaze | null} maze
   */
  showMaze(maze) {
    this.#maze = maze;
    this.#trail = this.#stuckLoop = undefined;
    this.panel.decisions = [];
    this.#thoughts.begin(null);
    this.showLog([]);
    this.#playback.begin();
    this.#playback.extend(this.#buildLength);
  }

  /**
   * Put the solver at the start of the maze.
   * @param {Py.Start} start It has a `thinker` if a built-in solver can explain its moves.
   */
  start({ trail, thinker }) {
    this.#trail = new Trail(this.#maze?.size ?? 0, trail);
    this.#thoughts.begin(thinker);
    this.#seek(this.#position);
  }

  /**
   * Add a batch of the solver's moves.
   * @param {Py.Moves} moves
   */
  add({ trail, decisions, marks, log }) {
    // A batch begins with the cell at which the last one ended, so its first new step is at 1.
    this.#trail?.extend(trail, 1);
    this.panel.decisions.push(...decisions);
    this.#thoughts.add(marks);
    for (const [move, text] of log) this.panel.printed.set(move, text);
    this.#playback.extend(this.#buildLength + (this.#trail?.steps ?? 0));
  }

  /**
   * Pause after a number of the solver's moves, by default all of them.
   * @param {number} [movesMade]
   * @param {number[]} [stuckLoop]
   */
  stopAt(movesMade = Infinity, stuckLoop) {
    this.#stuckLoop = stuckLoop;
    this.#playback.go(this.#buildLength + movesMade);
  }

  resume() {
    this.#stuckLoop = undefined;
    this.#playback.follow();
  }

  /**
   * Replace the record of what the bot printed.
   * @param {Py.Moves["log"]} log
   */
  showLog(log) {
    this.panel.printed = new Map(log);
    this.panel.showWholeLog();
    this.#seek(this.#position);
  }

  /**
   * Show one position on the timeline.
   * @param {number} position
   */
  #seek(position) {
    this.#position = position;
    const maze = this.#maze;
    const trail = position >= this.#buildLength ? this.#trail : undefined;
    trail?.seek(position - this.#buildLength);
    // Once the solver walks, the board gets no exits, and so draws fog over what it has not seen.
    const showsAllWalls = maze && (!trail || this.#fogLifted.checked);
    const exits = showsAllWalls ? exitsAfter(maze, position) : undefined;
    // The board highlights `path`, and `ruled` makes it draw the grid's lines.
    const path = this.#stuckLoop;
    this.#board.show(maze && { ...outlineOf(maze), exits, trail, path, ruled: true });
    this.#thoughts.paint();
    this.onLine(this.panel.describeNextMove(maze, trail));
  }
}

/**
 * Return each cell's open sides, part of the way through the building of a maze.
 * @param {Py.BuiltMaze} maze
 * @param {number} count How many of its changes are made.
 */
function exitsAfter({ size, exits: before, changes }, count) {
  const exits = exitsOf(before);
  for (const [cell, side] of changes.slice(0, count)) {
    // A change puts up or takes down one wall, which the cells on both sides of it share.
    exits[cell] ^= side;
    exits[Number(across(cell, side, size))] ^= OPPOSITE[side];
  }
  return exits;
}
