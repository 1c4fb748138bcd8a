// Turns a finger's movement on the maze into directions. A quick flick is one move, however long. A
// slower drag gives further moves as it continues or turns, without the finger being lifted.
import { sideTowards, WAYS } from "../grid.js";

/** Pixels that a finger must travel for the first move, and for each later move of one drag. */
const [FIRST_DISTANCE, LATER_DISTANCE] = [18, 34];
/** A drag that lasts longer than this is not a flick. */
const FLICK_MS = 300;
/** A finger that is still for this long has paused. */
const PAUSE_MS = 200;

/** One drag, from when the finger lands until it lifts. */
export class Steering {
  /**
   * The last direction that this drag gave, if any.
   * @type {string | null}
   */
  way = null;
  /** The point from which the next move is measured. */
  #anchor;
  #began;
  #movedAt;
  #hasPaused = false;

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} time
   */
  constructor(x, y, time) {
    this.#anchor = [x, y];
    this.#began = this.#movedAt = time;
  }

  /**
   * Take the finger's new position, and return a direction to move in, or null. When `running`, one
   * move goes all the way to the next fork, so the finger must pause before it gives another.
   * @param {number} x
   * @param {number} y
   * @param {number} time
   * @param {boolean} running
   */
  follow(x, y, time, running) {
    this.#hasPaused ||= time - this.#movedAt > PAUSE_MS;
    this.#movedAt = time;
    const [dx, dy] = [x - this.#anchor[0], y - this.#anchor[1]];
    const [along, aside] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    if (along < (this.way ? LATER_DISTANCE : FIRST_DISTANCE)) return null;
    const way = WAYS[sideTowards(dx, dy)];
    const mayMoveAgain = running
      ? this.#hasPaused
      : way !== this.way || time - this.#began > FLICK_MS;
    const isDiagonal = aside > along / 2; // A thumb curves, which must not count as a turn.
    this.#anchor = [x, y];
    if (this.way && (isDiagonal || !mayMoveAgain)) return null;
    this.#hasPaused = false;
    return (this.way = way);
  }
}
