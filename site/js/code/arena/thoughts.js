// The "Thoughts" overlay on a replay of a maze game. It draws "marks", which are labels and colours
// on cells that show the reasoning of the solver (the bot that walks the maze).
//
// Marks come from one of two sources:
// - A visitor's bot makes them while it plays, by calling `view.mark`. They arrive with the game,
//   each with the number of its move.
// - A built-in solver that can explain itself is a "thinker". Python computes its marks on request,
//   for each step that is shown.
import { deps } from "../../shared/dependencies.js";
import { $ } from "../../shared/dom.js";

/** @import { Board } from "../../maze/paint/board.js" */
/** @import { Marks } from "../../maze/paint/marks.js" */

/** @typedef {Py.Playthrough["marks"]} TimedMarks Each is [move, cell, text, colour]. */

export class Thoughts {
  #checkbox = $("#thoughts", HTMLInputElement);
  /** @type {TimedMarks} */
  #marks = [];
  /** How many of `#marks` are in `#shown`. */
  #appliedCount = 0;
  /** @type {Marks} */
  #shown = new Map();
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
    [this.#thinker, this.#marks, this.#appliedCount, this.#askedAt] = [thinker, [], 0, -1];
    this.#shown = new Map();
    this.paint();
  }

  /**
   * Add marks that the visitor's bot made. The first ones turn the overlay on.
   * @param {TimedMarks} marks
   */
  add(marks) {
    if (marks.length && !this.#marks.length) this.#checkbox.checked = true;
    for (const mark of marks) this.#marks.push(mark);
  }

  /** Bring the marks up to the step that the board shows. */
  paint() {
    const { scene } = this.board;
    const isWanted = this.#checkbox.checked;
    $("label:has(#thoughts)").hidden = !this.#thinker && !this.#marks.length;
    $("#key").textContent = isWanted ? (this.#thinker?.key ?? "") : "";
    if (!scene) return;
    if (!this.#thinker) this.#applyMarksUpTo((scene.trail?.at ?? -1) + 1);
    else if (isWanted) this.#askThinker().catch(deps.report);
    scene.marks = isWanted && (scene.trail || !this.#thinker) ? this.#shown : undefined;
    this.board.repaint();
  }

  /**
   * Show the marks made up to a move. Move 1 is chosen at step 0.
   * @param {number} move
   */
  #applyMarksUpTo(move) {
    // If the replay has gone backwards, apply the marks again from the start.
    if (this.#marks[this.#appliedCount - 1]?.[0] > move)
      [this.#appliedCount, this.#shown] = [0, new Map()];
    while (this.#marks[this.#appliedCount]?.[0] <= move) {
      const [, cell, text, colour] = this.#marks[this.#appliedCount++];
      this.#shown.set(cell, [text, colour]);
    }
  }

  /**
   * Ask Python for a built-in solver's marks at the current step. Only one call runs at a time, and
   * its `paint` asks again if the step has moved on.
   */
  async #askThinker() {
    const [thinker, trail] = [this.#thinker, this.board.scene?.trail];
    if (!thinker || !trail || this.#isAsking || trail.at === this.#askedAt) return;
    const stood_on = [...new Set(trail.cells.slice(0, trail.at)), trail.position];
    [this.#isAsking, this.#askedAt] = [true, trail.at];
    const { solver, maze } = thinker;
    const asking = deps.ask("thoughts.marks", { solver, maze, stood_on });
    const marks = await asking.finally(() => (this.#isAsking = false));
    if (thinker === this.#thinker)
      this.#shown = new Map(marks.map(([, cell, text, colour]) => [cell, [text, colour]]));
    this.paint();
  }
}
