import { centreOf } from "./grid.js";

/** Marks a cell whose sides are not known. */
export const UNSEEN = 16;

/** Where someone has walked, arranged for painting. It can be wound back to any step. */
export class Trail {
  /** @type {number[]} */
  cells = [];
  /** @type {number[]} */
  #exits = [];
  /** The step that is shown. */
  at = -1;
  /** How far the walker has gone towards the next, from 0 to 1. */
  #onward = 0;

  /** @param {number} size @param {Py.Steps} steps */
  constructor(size, steps) {
    this.size = size;
    this.seen = new Uint8Array(size * size).fill(UNSEEN);
    /** For the passages below and right of each cell: 0 unwalked, 1 a taut thread, 2 walked back. */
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

  /** Where to paint the walker, who may be between two cells. @returns {[number, number]} */
  get point() {
    const [x, y] = centreOf(this.position, this.size);
    const [nextX, nextY] = centreOf(this.cells[this.at + 1] ?? this.position, this.size);
    return [x + (nextX - x) * this.#onward, y + (nextY - y) * this.#onward];
  }

  /** The step that is shown, with any fraction of the next. */
  get shown() {
    return this.at + this.#onward;
  }

  /** Whether the thread, pulled taut, passes through a cell. @param {number} cell */
  isTaut(cell) {
    const { below, right, size } = this;
    return [below[cell], below[cell - size], right[cell], right[cell - 1]].includes(1);
  }

  /** Take up the same steps and more. What is shown stays as it is. @param {Py.Steps} steps */
  extend({ cells, exits }) {
    for (let i = this.cells.length; i < cells.length; i++) {
      this.cells.push(cells[i]);
      this.#exits.push(parseInt(exits[i], 16));
    }
  }

  /** @param {number} place A step, which may have a fraction. */
  seek(place) {
    const step = Math.floor(place);
    this.#onward = place - step;
    if (step < this.at) {
      this.at = -1;
      this.seen.fill(UNSEEN);
      this.below.fill(0);
      this.right.fill(0);
    }
    while (this.at < Math.min(step, this.steps)) {
      const from = this.cells[this.at] ?? this.cells[0];
      const to = this.cells[++this.at];
      this.seen[to] = this.#exits[this.at];
      if (from === to) continue;
      const passages = Math.abs(to - from) === 1 ? this.right : this.below;
      const passage = Math.min(from, to);
      passages[passage] = passages[passage] === 1 ? 2 : 1;
    }
  }
}
