// What a solver thinks, as marks on its board: those that it made, or what Python says of a built-in.
import { ask } from "../../shared/python/client.js";
import { $ } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";

/** @typedef {Py.Playthrough["marks"]} TimedMarks */

export class Thoughts {
  #box = $("#thoughts", HTMLInputElement);
  /** @type {TimedMarks} */
  #marks = [];
  /** How many of them are applied. */
  #count = 0;
  /** @type {import("../../maze/paint/marks.js").Marks} */
  #shown = new Map();
  /** @type {Py.Thinker | null} */
  #thinker = null;
  /** The step that a built-in's marks are for. */
  #askedAt = -1;
  #isAsking = false;

  /** @param {import("../../maze/paint/board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.#box.onchange = () => this.paint();
  }

  /** Take up another game. @param {Py.Thinker | null} thinker */
  begin(thinker) {
    [this.#thinker, this.#marks, this.#count, this.#askedAt] = [thinker, [], 0, -1];
    this.#shown = new Map();
    this.paint();
  }

  /** @param {TimedMarks} marks */
  add(marks) {
    if (marks.length && !this.#marks.length) this.#box.checked = true;
    for (const mark of marks) this.#marks.push(mark);
  }

  /** Bring the marks up to the step that the board shows. */
  paint() {
    const { scene } = this.board;
    const isWanted = this.#box.checked;
    $("label:has(#thoughts)").hidden = !this.#thinker && !this.#marks.length;
    $("#key").textContent = isWanted ? (this.#thinker?.key ?? "") : "";
    if (!scene) return;
    if (!this.#thinker) this.#wind((scene.trail?.at ?? -1) + 1);
    else if (isWanted) this.#ask().catch(report);
    scene.marks = isWanted && (scene.trail || !this.#thinker) ? this.#shown : undefined;
    this.board.repaint();
  }

  /** Move 1 is chosen at step 0. @param {number} move */
  #wind(move) {
    if (this.#marks[this.#count - 1]?.[0] > move) [this.#count, this.#shown] = [0, new Map()];
    while (this.#marks[this.#count]?.[0] <= move) {
      const [, cell, text, colour] = this.#marks[this.#count++];
      this.#shown.set(cell, [text, colour]);
    }
  }

  /** One question at a time. When it is answered, the step that is shown by then is asked about. */
  async #ask() {
    const [thinker, trail] = [this.#thinker, this.board.scene?.trail];
    if (!thinker || !trail || this.#isAsking || trail.at === this.#askedAt) return;
    const stood_on = [...new Set(trail.cells.slice(0, trail.at)), trail.position];
    [this.#isAsking, this.#askedAt] = [true, trail.at];
    const { solver, maze } = thinker;
    const asking = ask("thoughts.marks", { solver, maze, stood_on });
    const marks = await asking.finally(() => (this.#isAsking = false));
    if (thinker === this.#thinker)
      this.#shown = new Map(marks.map(([, cell, text, colour]) => [cell, [text, colour]]));
    this.paint();
  }
}
