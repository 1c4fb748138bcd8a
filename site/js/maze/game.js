import { ask } from "../python/client.js";
import { Trail } from "./trail.js";

/**
 * @typedef {{moves: string, trail: import("./trail.js").Steps, said: string, over: boolean, hint?: number[]}} Turn
 * @typedef {object} Opening
 * @property {string} maze The five lines. Only Python reads them.
 * @property {string} id
 * @property {string} title
 * @property {number} size
 * @property {number} start
 * @property {number} end
 * @property {number} limit Milliseconds allowed, or 0.
 * @property {string} link The challenge that it came from, if any.
 * @property {Turn} turn
 */

/** A game in progress: a maze and the moves made in it. */
export class Game {
  moves = "";
  said = "";
  over = false;
  hinted = false;
  /** The step just hinted at. @type {number[] | undefined} */
  hint;

  /** @param {Opening} opening @param {Turn} [turn] The game so far. */
  constructor(opening, turn = opening.turn) {
    this.opening = opening;
    this.trail = new Trail(opening.size, turn.trail);
    this.#note(turn);
  }

  /** All that Python needs to know of it. */
  get state() {
    return { maze: this.opening.maze, moves: this.moves };
  }

  /** @param {import("./controls.js").Action[]} actions */
  async play(actions) {
    const turn = await ask("maze.play", { ...this.state, actions });
    if (this.over) return;
    this.trail.extend(turn.trail);
    this.hint = turn.hint;
    this.hinted ||= Boolean(turn.hint);
    this.#note(turn);
  }

  /** @param {Turn} turn */
  #note({ moves, said, over }) {
    this.moves += moves;
    this.said = said;
    this.over = over;
  }
}
