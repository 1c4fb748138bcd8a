import { ask } from "../python/client.js";
import { Trail } from "./trail.js";

/** A game in progress: a maze and the moves made in it. */
export class Game {
  moves = "";
  whereabouts = "";
  over = false;
  hinted = false;
  /** Whether the player had seen the whole maze before. */
  practice = false;
  /** The step just hinted at. @type {number[] | undefined} */
  hint;

  /** @param {Py.Opening} opening @param {Py.Turn} [turn] The game so far. */
  constructor(opening, turn = opening.turn) {
    this.opening = opening;
    this.trail = new Trail(opening.size, turn.trail);
    this.#note(turn);
  }

  /** @returns {Py.Attempt} */
  get attempt() {
    return { moves: this.moves, hinted: this.hinted, practice: this.practice };
  }

  /** All that Python needs to know of it. */
  get state() {
    return { maze: this.opening.maze, moves: this.moves };
  }

  /** Says whether the actions counted: the game may have been stopped meanwhile. @param {import("./controls.js").Action[]} actions */
  async play(actions) {
    const turn = await ask("maze.play", { ...this.state, actions });
    if (this.over) return false;
    this.trail.extend(turn.trail);
    this.hint = turn.hint;
    this.hinted ||= Boolean(turn.hint);
    this.#note(turn);
    return true;
  }

  /** @param {Py.Turn} turn */
  #note({ moves, whereabouts, over }) {
    this.moves += moves;
    this.whereabouts = whereabouts;
    this.over = over;
  }
}
