// Shows the workbench's maze game while it is being played, and lets the visitor step through it.
// The timeline has a step for each wall that the architect (the bot that builds the maze) changes,
// and then one for each of the solver's moves. A panel describes the move that comes next.
//
// A cell is one number, `size * row + column`, and its "exits" are a bit mask of its open sides.
// The "trail" is the cells that the solver has stood on. Fog hides the walls that it has not seen.
//
// The page calls `showMaze`, then `start`, and then `add` for each batch of moves. Those lengthen
// the timeline of `#playback`, the play button and slider. It calls `#seek` for each step to show,
// which paints the board and fills the panel. `#thoughts` draws any labels that the solver put on
// cells.
import { Thoughts } from "../arena/thoughts.js";
import { across, exitsOf, OPPOSITE, outlineOf } from "../../maze/grid.js";
import { Playback } from "../../maze/playback.js";
import { Trail } from "../../maze/trail.js";
import { $ } from "../../shared/dom.js";
import { Board, MARGIN } from "../../maze/paint/board.js";
import { paintNumbers } from "../../maze/paint/marks.js";

/** @import { Brush, Scene } from "../../maze/paint/scene.js" */

/** Pixels above and to the left of the maze. */
const ROOM_FOR_NUMBERS = 24;

/** A maze canvas whose rows and columns are numbered. */
class NumberedBoard extends Board {
  /**
   * Return the scale and offset that fit a maze beside its numbers.
   * @param {number} size
   */
  fitted(size) {
    const k = Math.max(1, this.canvas.clientWidth - ROOM_FOR_NUMBERS - MARGIN) / size;
    return { k, x: ROOM_FOR_NUMBERS, y: ROOM_FOR_NUMBERS };
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  draw(brush, scene) {
    super.draw(brush, scene);
    paintNumbers(brush, scene.size);
  }
}

export class GameView {
  #board = new NumberedBoard($("#maze", HTMLCanvasElement));
  #thoughts = new Thoughts(this.#board);
  #playback = new Playback("#playback", (step) => this.#seek(step));
  #fogLifted = $("#lifted", HTMLInputElement);
  #wholeLog = $("#whole-log", HTMLDetailsElement);
  /** @type {Py.BuiltMaze | null} */
  #maze = null;
  /** @type {Trail | undefined} */
  #trail;
  /** @type {Py.Steps} */
  #walked = { cells: [], exits: "" };
  /** @type {Py.Decision[]} */
  #decisions = [];
  /**
   * What was printed, by move. An architect prints at move 0.
   * @type {Map<number, string>}
   */
  #printed = new Map();
  /**
   * The cells of a loop that the solver is stuck in, to highlight.
   * @type {number[] | undefined}
   */
  #circle;
  /** The position on the timeline. */
  #step = 0;

  /**
   * @param {(line: number) => void} onLine Called with the line of code that chose the move on
   *   screen, or 0.
   */
  constructor(onLine) {
    this.onLine = onLine;
    this.#fogLifted.onchange = () => this.#seek(this.#step);
    this.#wholeLog.ontoggle = () => this.#listLog();
  }

  get #buildSteps() {
    return this.#maze?.changes.length ?? 0;
  }

  /**
   * Show a maze in which nothing has happened yet.
   * @param {Py.BuiltMaze | null} maze
   */
  showMaze(maze) {
    this.#maze = maze;
    this.#trail = this.#circle = undefined;
    this.#decisions = [];
    this.#thoughts.begin(null);
    this.showLog([]);
    this.#playback.begin();
    this.#playback.extend(this.#buildSteps);
  }

  /**
   * Put the solver at the start of the maze.
   * @param {Py.Start} start
   */
  start({ trail, thinker }) {
    this.#walked = { cells: [...trail.cells], exits: trail.exits };
    this.#trail = new Trail(this.#maze?.size ?? 0, trail);
    this.#thoughts.begin(thinker);
    this.#seek(this.#step);
  }

  /**
   * Add a batch of the solver's moves.
   * @param {Py.Moves} moves
   */
  add({ trail, decisions, marks, log }) {
    // Each stretch begins with the cell at which the last one ended.
    this.#walked.cells.push(...trail.cells.slice(1));
    this.#walked.exits += trail.exits.slice(1);
    this.#trail?.extend(this.#walked);
    this.#decisions.push(...decisions);
    this.#thoughts.add(marks);
    for (const [move, text] of log) this.#printed.set(move, text);
    this.#playback.extend(this.#buildSteps + (this.#trail?.steps ?? 0));
  }

  /**
   * Pause at one of the solver's steps, by default the last.
   * @param {number} [step]
   * @param {number[]} [circle]
   */
  stopAt(step = Infinity, circle) {
    this.#circle = circle;
    this.#playback.go(this.#buildSteps + step);
  }

  resume() {
    this.#circle = undefined;
    this.#playback.follow();
  }

  /**
   * Replace the record of what the bot printed.
   * @param {Py.Moves["log"]} log
   */
  showLog(log) {
    this.#printed = new Map(log);
    this.#wholeLog.hidden = !log.length;
    this.#listLog();
    this.#seek(this.#step);
  }

  #listLog() {
    const notes = this.#wholeLog.open ? [...this.#printed] : [];
    $("#log").textContent = notes
      .map(([move, text]) => `${move ? `Move ${move}` : "Building"}: ${text.trimEnd()}`)
      .join("\n");
  }

  /**
   * Show one step of the timeline.
   * @param {number} step
   */
  #seek(step) {
    this.#step = step;
    const maze = this.#maze;
    const trail = step >= this.#buildSteps ? this.#trail : undefined;
    trail?.seek(step - this.#buildSteps);
    const exits = maze && (!trail || this.#fogLifted.checked) ? exitsAfter(maze, step) : undefined;
    this.#board.show(maze && { ...outlineOf(maze), exits, trail, path: this.#circle, ruled: true });
    this.#thoughts.paint();
    this.#describe(trail);
  }

  /**
   * Fill the panel of facts about the move that the solver chooses from where it stands.
   * @param {Trail} [trail] None while the maze is being built.
   */
  #describe(trail) {
    const move = trail ? trail.at + 1 : 0;
    const decision = this.#decisions[move - 1];
    const maze = this.#maze;
    const cell = (/** @type {number | undefined} */ at = -1) =>
      maze && at >= 0 ? `(${Math.floor(at / maze.size)}, ${at % maze.size})` : "–";
    const facts = {
      move: decision ? move.toLocaleString("en") : "–",
      position: cell(trail?.position),
      end: cell(maze?.end),
      choices: decision?.choices ?? "–",
      returned: decision?.returned || "–",
      printed: this.#printed.get(move)?.trimEnd() ?? "",
    };
    for (const [name, text] of Object.entries(facts)) $(`#fact-${name}`).textContent = text;
    this.onLine(decision?.line ?? 0);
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
