// The review of a finished game. It reveals the maze, with a cross on each wrong turn. Choosing one
// rewinds the board to that moment, and shows Python's explanation of why it was wrong.
//
// An explanation has one or more parts, each a text and an `overlay` to paint over the maze. One
// button, #why, leads through them all:
//
//     the result → turn 1, part 1 → turn 1, part 2 → turn 2, part 1 → … → the result
import { askLatest } from "../../shared/python/client.js";
import { $, make } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { centreOf, exitsOf, outlineOf } from "../grid.js";
import { Trail } from "../trail.js";
import { showForks } from "./fork-marks.js";

/** A tap chooses a cross that is within either of these distances. */
const TAP_RADIUS = { pixels: 26, cells: 0.7 };

export class Review {
  /**
   * The explanation on show: the step at which the player went wrong, and the parts still to come.
   * @type {{step: number, laterParts: Py.WrongTurnReason[]} | null}
   */
  #explanation = null;
  /** Asks Python to explain a step. Calling it with null cancels the last request. */
  #askWhy = askLatest("result.reason", (parts, { step }) => this.#showPart(parts, step), report);

  /**
   * Show a game's review, in place of any other. If the game `endsNow`, its ending is animated.
   * @param {import("../paint/player-board.js").PlayerBoard} board
   * @param {import("../models/game-state.js").Finished} game
   */
  constructor(board, { puzzle, result }, { endsNow = false }) {
    this.board = board;
    this.puzzle = puzzle;
    this.result = result;
    /** The player's route, which can be shown as it was at any step. */
    this.trail = new Trail(puzzle.size, result.own.trail);
    board.canvas.onclick = (event) => this.#onClick(event);
    $("#why").onclick = () => this.#next();
    $("#why").hidden = !result.wrong_turns.length;
    showForks(result, (step) => this.#explain(step));
    this.#showResult({ endsNow });
  }

  close() {
    this.#askWhy(null);
    this.board.canvas.onclick = null;
    $("#marks").replaceChildren();
    $("#forks-counter").hidden = $("#why").hidden = true;
  }

  /** Show the revealed maze with the whole route. */
  #showResult({ endsNow = false } = {}) {
    const { trail } = this;
    const { perfect, headline, text, exits, overlay } = this.result;
    this.#explanation = null;
    this.#askWhy(null);
    trail.seek(trail.steps);
    const scene = { ...outlineOf(this.puzzle), trail, exits: exitsOf(exits), ...overlay };
    this.board.showEnded(scene, { endsNow, perfect });
    const praise = make("strong", { className: perfect ? "perfect" : "" }, headline);
    $("#status").replaceChildren(praise, ` ${text}`);
    $("#status").className = "";
    $("#why").textContent = "Where did I go wrong?";
  }

  /** Go on to the next part, or else to the next wrong turn, or else back to the result. */
  #next() {
    const { step, laterParts } = this.#explanation ?? { step: -1, laterParts: [] };
    // `wrong_turns` has the number of each wrong step, in order.
    const nextStep = this.result.wrong_turns.find((other) => other > step);
    if (laterParts.length) this.#showPart(laterParts, step);
    else if (nextStep !== undefined) this.#explain(nextStep);
    else this.#showResult();
  }

  /** @param {number} step */
  #explain(step) {
    const { maze, aid } = this.puzzle;
    this.#askWhy({ maze, aid, moves: this.result.played.moves, step });
  }

  /**
   * Show the maze as the player knew it at a wrong turn, with the first of these parts.
   * @param {Py.WrongTurnReason[]} parts
   * @param {number} step
   */
  #showPart([{ text, overlay }, ...laterParts], step) {
    const number = this.result.wrong_turns.indexOf(step) + 1;
    const count = this.result.wrong_turns.length;
    this.#explanation = { step, laterParts };
    this.trail.seek(step);
    this.board.showEnded({ ...outlineOf(this.puzzle), trail: this.trail, ...overlay });
    $("#status").textContent = `Wrong turn ${number} of ${count}. ${text}`;
    $("#status").className = "reason";
    const afterwards = number < count ? "Next wrong turn" : "Back to the result";
    $("#why").textContent = laterParts.length ? "Next" : afterwards;
  }

  /**
   * Explain the wrong turn whose cross was clicked, or close the explanation that is on show.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const [x, y] = this.board.locate(event);
    if (Math.min(x, y) < 0) return; // That is on one of the clues, left of the maze or above it.
    if (this.#explanation) return this.#showResult();
    // `crossed` has the cell of each wrong turn, in the same order as `wrong_turns`.
    const { overlay, wrong_turns } = this.result;
    const crosses = (overlay.crossed ?? []).map((cell) => centreOf(cell, this.puzzle.size));
    const distances = crosses.map(([crossX, crossY]) => Math.hypot(crossX - x, crossY - y));
    const nearest = Math.min(...distances);
    // `camera.k` is the width of a cell, in pixels.
    if (nearest < TAP_RADIUS.cells || nearest * this.board.camera.k < TAP_RADIUS.pixels)
      this.#explain(wrong_turns[distances.indexOf(nearest)]);
  }
}
