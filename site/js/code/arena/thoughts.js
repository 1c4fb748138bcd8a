// The "Thoughts" overlay on a replay of a maze game. It draws "marks", which are labels and colours
// on cells that show the reasoning of the solver (the bot that walks the maze).
//
// A game's marks come from one of two sources:
// - Recorded: a visitor's bot makes them while it plays, by calling `view.mark`. They arrive with
//   the game, each with the number of its move.
// - A "thinker", which is a built-in solver that can explain itself. Python computes its marks on
//   request, for each step that is shown.
//
// The board's `trail` is the solver's walk, and `trail.at` is the step on screen. There is no trail
// while the maze is being built.
import { deps } from "../../shared/dependencies.js";
import { $ } from "../../shared/dom.js";

/** @import { Board } from "../../maze/paint/board.js" */
/** @import { Marks } from "../../maze/paint/marks.js" */
/** @import { Trail } from "../../maze/trail.js" */

/** @typedef {Py.Playthrough["marks"]} TimedMarks Each is [move, cell, text, colour]. */

export class Thoughts {
  #checkbox = $("#thoughts", HTMLInputElement);
  /**
   * The marks to draw, by cell.
   * @type {Marks}
   */
  #shown = new Map();

  /** @type {TimedMarks} */
  #recorded = [];
  /** How many of `#recorded` are in `#shown`. */
  #appliedCount = 0;

  /** @type {Py.Thinker | null} */
  #thinker = null;
  /** The step that Python was last asked about. */
  #askedAt = -1;
  #isAsking = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.#checkbox.onchange = () => this.paint();
  }

  /**
   * Start again for another game.
   * @param {Py.Thinker | null} thinker
   */
  begin(thinker) {
    this.#thinker = thinker;
    this.#askedAt = -1;
    this.#recorded = [];
    this.#appliedCount = 0;
    this.#shown = new Map();
    this.paint();
  }

  /**
   * Add marks that the visitor's bot made. The first ones turn the overlay on.
   * @param {TimedMarks} marks
   */
  add(marks) {
    if (marks.length && !this.#recorded.length) this.#checkbox.checked = true;
    for (const mark of marks) this.#recorded.push(mark);
  }

  /** Bring the marks up to the step that the board shows. */
  paint() {
    const { scene } = this.board;
    const isWanted = this.#checkbox.checked;
    $("label:has(#thoughts)").hidden = !this.#thinker && !this.#recorded.length;
    // The "key" is the legend that says what a thinker's marks mean.
    $("#key").textContent = isWanted ? (this.#thinker?.key ?? "") : "";
    if (!scene) return;
    scene.marks = isWanted ? this.#marksAt(scene.trail) : undefined;
    this.board.repaint();
  }

  /** @param {Trail} [trail] */
  #marksAt(trail) {
    // Move 1 is chosen at step 0. "Move 0" is the building of the maze.
    if (!this.#thinker) return this.#recordedUpTo(trail ? trail.at + 1 : 0);
    if (!trail) return undefined;
    this.#askThinker(this.#thinker, trail).catch(deps.report);
    return this.#shown; // These are the previous step's marks, until Python answers.
  }

  /**
   * Return the recorded marks up to a move. Playing forwards applies only the new ones.
   * @param {number} lastMove
   */
  #recordedUpTo(lastMove) {
    const count = this.#recorded.findLastIndex(([move]) => move <= lastMove) + 1;
    // If the replay has gone backwards, apply the marks again from the start.
    const firstNew = count < this.#appliedCount ? 0 : this.#appliedCount;
    if (firstNew === 0) this.#shown = new Map();
    for (const [, cell, text, colour] of this.#recorded.slice(firstNew, count))
      this.#shown.set(cell, [text, colour]);
    this.#appliedCount = count;
    return this.#shown;
  }

  /**
   * Ask Python for a thinker's marks at the step on screen. Only one call runs at a time, and its
   * `paint` asks again if the step has moved on.
   * @param {Py.Thinker} thinker
   * @param {Trail} trail
   */
  async #askThinker(thinker, trail) {
    if (this.#isAsking || trail.at === this.#askedAt) return;
    this.#isAsking = true;
    this.#askedAt = trail.at;
    const stood_on = [...new Set(trail.cells.slice(0, trail.at)), trail.position];
    const { solver, maze } = thinker;
    const asking = deps.ask("thoughts.marks", { solver, maze, stood_on });
    const marks = await asking.finally(() => (this.#isAsking = false));
    // Another game may have begun meanwhile.
    if (thinker === this.#thinker)
      this.#shown = new Map(marks.map(([, cell, text, colour]) => [cell, [text, colour]]));
    this.paint();
  }
}
