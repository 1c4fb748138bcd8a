import { ask } from "../python/client.js";
import { Trail } from "./trail.js";

/** A game in progress: a maze and the moves made in it. */
export class Game {
  hinted = false;
  /** Whether the player had seen the whole maze before. */
  practice = false;

  /** @param {Py.Opening} opening @param {Py.Turn} [turn] The game so far. */
  constructor(opening, turn = opening.turn) {
    this.opening = opening;
    this.trail = new Trail(opening.size, turn.trail);
    /** The latest. */
    this.turn = turn;
    this.moves = turn.moves;
    this.over = turn.over;
  }

  /** @returns {Py.Attempt} */
  get attempt() {
    return { moves: this.moves, hinted: this.hinted, practice: this.practice };
  }

  /** Says whether the actions counted: the game may have been stopped meanwhile. @param {import("./controls.js").Action[]} actions */
  async play(actions) {
    const { maze, shaded } = this.opening;
    const turn = await ask("maze.play", { maze, moves: this.moves, actions, shaded });
    if (this.over) return false;
    this.trail.extend(turn.trail);
    this.turn = turn;
    this.moves += turn.moves;
    this.over = turn.over;
    this.hinted ||= Boolean(turn.hint);
    return true;
  }
}
