import { sideTowards, WAYS } from "../grid.js";

/** Pixels that a finger travels for a swipe, and for each further move of the same drag. */
const [SWIPE, FURTHER] = [18, 34];
/** Milliseconds. A flick is over by then, and a finger that has been still so long has made a stop. */
const [FLICK, REST] = [300, 200];

/** One drag, which steers without the finger being lifted. A flick is one move, however long it is. */
export class Steering {
  /** The way last given, if any. @type {string | null} */
  way = null;
  #anchor;
  #began;
  #movedAt;
  #rested = false;

  /** @param {number} x @param {number} y @param {number} time */
  constructor(x, y, time) {
    this.#anchor = [x, y];
    this.#began = this.#movedAt = time;
  }

  /**
   * The way to go now, if any. A run goes ahead of the finger, so before the next one it must stop.
   * @param {number} x @param {number} y @param {number} time @param {boolean} running
   */
  follow(x, y, time, running) {
    this.#rested ||= time - this.#movedAt > REST;
    this.#movedAt = time;
    const [dx, dy] = [x - this.#anchor[0], y - this.#anchor[1]];
    const [along, aside] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    if (along < (this.way ? FURTHER : SWIPE)) return null;
    const way = WAYS[sideTowards(dx, dy)];
    const goesOn = running ? this.#rested : way !== this.way || time - this.#began > FLICK;
    const isAslant = aside > along / 2; // As a thumb's arc is.
    this.#anchor = [x, y];
    if (this.way && (isAslant || !goesOn)) return null;
    this.#rested = false;
    return (this.way = way);
  }
}
