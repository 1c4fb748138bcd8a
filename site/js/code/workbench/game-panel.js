// The text beside the workbench's maze game: the facts about the solver's next move, and the log of
// everything that the visitor's bot printed. Moves count from 1, and "move 0" is the building of
// the maze.
import { $ } from "../../shared/dom.js";

/** @import { Trail } from "../../maze/trail.js" */

export class GamePanel {
  /**
   * For each move, the solver's choices, what it returned, and from which line of its code.
   * @type {Py.Decision[]}
   */
  decisions = [];
  /**
   * What was printed, by move.
   * @type {Map<number, string>}
   */
  printed = new Map();
  #wholeLog = $("#whole-log", HTMLDetailsElement);

  constructor() {
    this.#wholeLog.ontoggle = () => this.showWholeLog();
  }

  /** Offer the log, if there is one. It can be long, so it is listed only while it is unfolded. */
  showWholeLog() {
    this.#wholeLog.hidden = !this.printed.size;
    const notes = this.#wholeLog.open ? [...this.printed] : [];
    $("#log").textContent = notes
      .map(([move, text]) => `${move ? `Move ${move}` : "Building"}: ${text.trimEnd()}`)
      .join("\n");
  }

  /**
   * Show the facts about the move that the solver chooses from where it stands. Return the line of
   * code that chose it, or 0.
   * @param {Py.BuiltMaze | null} maze
   * @param {Trail} [trail] The solver's walk, of which `at` moves are made. None during building.
   */
  describeNextMove(maze, trail) {
    const move = trail ? trail.at + 1 : 0;
    const decision = this.decisions[move - 1];
    /** A cell is one number, `size * row + column`. It is negative or absent if there is none. */
    const rowAndColumn = (/** @type {number | undefined} */ cell = -1) =>
      maze && cell >= 0 ? `(${Math.floor(cell / maze.size)}, ${cell % maze.size})` : "–";
    const facts = {
      move: decision ? move.toLocaleString("en") : "–",
      position: rowAndColumn(trail?.position),
      end: rowAndColumn(maze?.end),
      choices: decision?.choices ?? "–",
      returned: decision?.returned || "–",
      printed: this.printed.get(move)?.trimEnd() ?? "",
    };
    for (const [name, text] of Object.entries(facts)) $(`#fact-${name}`).textContent = text;
    return decision?.line ?? 0;
  }
}
