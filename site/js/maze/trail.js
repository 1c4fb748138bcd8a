// The route that a player or a bot has walked through a maze, in a form that is quick to paint.
//
// The walker unrolls a thread. A passage that was walked an odd number of times is "taut": it is on
// the thread's way back to the start. One that was walked back again is "slack".
//
// For example, the route A, B, C, B leaves the passage A–B taut and B–C slack. `seek(2)` shows it
// as it was at C, with both taut. Cells are numbered row by row, and a cell's open sides are a bit
// mask, which Python sends as one hex digit for each step.
import { centreOf } from "./grid.js";

/** The value in `seen` for a cell that has not been visited. No sum of sides equals it. */
export const UNSEEN = 16;
/** The state of a passage that has been walked. One that has not is 0. */
export const [TAUT, SLACK] = [1, 2];

/** A route, which can be shown as it was at any step. */
export class Trail {
  /**
   * The cell that the walker is in at each step.
   * @type {number[]}
   */
  cells = [];
  /**
   * The open sides of each of those cells.
   * @type {number[]}
   */
  #exits = [];
  /** The step that is shown. It has a fraction while the walker is between two cells. */
  shown = -1;
  /** The last whole step that has been taken by then. */
  at = -1;

  /**
   * @param {number} size
   * @param {Py.Steps} steps
   */
  constructor(size, steps) {
    this.size = size;
    /** The open sides of each cell that has been visited by the step on show. */
    this.seen = new Uint8Array(size * size).fill(UNSEEN);
    /** The state of the passages below and to the right of each cell. */
    this.below = new Uint8Array(size * size);
    this.right = new Uint8Array(size * size);
    this.extend(steps);
    this.seek(this.steps);
  }

  get steps() {
    return this.cells.length - 1;
  }

  get position() {
    return this.cells[this.at];
  }

  /**
   * Where to paint the walker, who may be between two cells.
   * @returns {[number, number]}
   */
  get point() {
    const [x, y] = centreOf(this.position, this.size);
    const [nextX, nextY] = centreOf(this.cells[this.at + 1] ?? this.position, this.size);
    return [x + (nextX - x) * (this.shown % 1), y + (nextY - y) * (this.shown % 1)];
  }

  /**
   * Whether the thread, pulled taut, passes through a cell.
   * @param {number} cell
   */
  isTaut(cell) {
    const { below, right, size } = this;
    return [below[cell], below[cell - size], right[cell], right[cell - 1]].includes(TAUT);
  }

  /**
   * Add the new steps from a longer copy of this route. The step on show does not change.
   * @param {Py.Steps} steps
   * @param {number} [firstNew] The index of the first new step, if `steps` is only a later part.
   */
  extend({ cells, exits }, firstNew = this.cells.length) {
    for (let i = firstNew; i < cells.length; i++) {
      this.cells.push(cells[i]);
      this.#exits.push(parseInt(exits[i], 16));
    }
  }

  /**
   * Show the route as it was at a step. Going backwards replays it from the start.
   * @param {number} place A step, which may have a fraction.
   */
  seek(place) {
    this.shown = Math.min(place, this.steps);
    const step = Math.floor(this.shown);
    if (step < this.at) {
      this.at = -1;
      this.seen.fill(UNSEEN);
      this.below.fill(0);
      this.right.fill(0);
    }
    while (this.at < step) {
      const from = this.cells[this.at] ?? this.cells[0];
      const to = this.cells[++this.at];
      this.seen[to] = this.#exits[this.at];
      if (from === to) continue;
      const passages = Math.abs(to - from) === 1 ? this.right : this.below;
      const passage = Math.min(from, to);
      passages[passage] = passages[passage] === TAUT ? SLACK : TAUT;
    }
  }
}
