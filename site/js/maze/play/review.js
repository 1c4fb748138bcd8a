// The review of a finished game. It reveals the maze, and shows a tick or a cross for each fork.
// Choosing a wrong turn rewinds the board to that moment, and Python explains why it was wrong.
//
// A "fork" is a junction on the path to the end, and a "wrong turn" is a step off that path.
// `opening` is the maze as the player first got it, a `trail` is their route, and an `overlay` is
// what Python asks to have painted over the maze.
//
// There are two displays. `#showWhole` has the whole game, and `#showReason` one part of the
// explanation of a wrong turn. One button, #why, leads through them: each part of the first wrong
// turn, then of the next, and finally back to the whole game. Each display sets `#onNext` to what
// comes next.
import { latest } from "../../shared/python/client.js";
import { $, make } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { centreOf, exitsOf, outlineOf } from "../grid.js";
import { Trail } from "../trail.js";

/** More marks than this would not fit. */
const MAX_MARKS = 40;
/** Pixels within which a touch is meant for a wrong turn. */
const TAP_RADIUS = 26;
const SIGNS = { right: "✓", wrong: "✕", unreached: "·" };

/**
 * Return a list item with the tick or cross for one fork.
 * @param {Py.GameResult["forks"][number]} mark
 */
export const markFor = (mark) =>
  make("li", { ariaLabel: mark }, make("span", { className: mark }, SIGNS[mark]));

export class Review {
  /** @type {{opening: Py.PlayableMaze, result: Py.GameResult, trail: Trail} | null} */
  #ended = null;
  /** Which wrong turn is being explained, or -1. */
  #explained = -1;
  #ask = latest("result.reason", (views, { step }) => this.#showReason(views, step), report);
  /** What the button does next. */
  #onNext = () => {};

  /** @param {import("../paint/player-board.js").PlayerBoard} board */
  constructor(board) {
    this.board = board;
    $("#why").onclick = () => this.#onNext();
    board.canvas.addEventListener("click", (event) => this.#onClick(event));
  }

  clear() {
    this.#ended = null;
    this.#ask(null);
    $("#marks").replaceChildren();
    $("#forks-tally").hidden = $("#why").hidden = true;
  }

  /**
   * Review a game. If it `endsNow`, its ending is animated.
   * @param {Py.PlayableMaze} opening
   * @param {Py.GameResult} result
   */
  show(opening, result, { endsNow = false } = {}) {
    const trail = new Trail(opening.size, result.own.trail);
    this.#ended = { opening, result, trail };
    const { forks } = result;
    $("#forks").textContent = `${forks.filter((it) => it === "right").length} of ${forks.length}`;
    $("#forks-tally").hidden = !forks.length;
    const marks = forks.length > MAX_MARKS ? [] : forks;
    // Each cross is a button for one wrong turn. The crosses are in order along the path, but
    // `wrong_turns` is in order of time, so match them by cell. `turnedAt` has each wrong turn's
    // cell in order of time, and `wrongForks` has those cells in order along the path.
    const turnedAt = result.wrong_turns.map((step) => trail.cells[step]);
    const wrongForks = (result.overlay.path ?? []).filter((cell) => turnedAt.includes(cell));
    const items = marks.map((mark) => {
      if (mark !== "wrong") return markFor(mark);
      const sign = make("button", { className: mark }, SIGNS[mark]);
      const which = turnedAt.indexOf(wrongForks.shift() ?? -1);
      Object.assign(sign, { ariaLabel: "Wrong: see why", onclick: () => this.#explain(which) });
      return make("li", {}, sign);
    });
    $("#marks").replaceChildren(...items);
    $("#why").hidden = !result.wrong_turns.length;
    this.#showWhole({ endsNow });
  }

  get #wrongCells() {
    return this.#ended?.result.overlay.crossed ?? [];
  }

  /** Show the revealed maze with the whole game. */
  #showWhole({ endsNow = false } = {}) {
    if (!this.#ended) return;
    const { opening, result, trail } = this.#ended;
    this.#explained = -1;
    this.#ask(null);
    trail.seek(trail.steps);
    const scene = { ...outlineOf(opening), trail, exits: exitsOf(result.exits), ...result.overlay };
    this.board.showEnded(scene, { endsNow, perfect: result.perfect });
    const headline = make(
      "strong",
      { className: result.perfect ? "perfect" : "" },
      result.headline,
    );
    $("#status").replaceChildren(headline, ` ${result.text}`);
    $("#status").classList.remove("reason");
    $("#why").textContent = "Where did I go wrong?";
    this.#onNext = () => this.#explain(0);
  }

  /**
   * Explain a wrong turn, by its index. After the last one, return to the whole game.
   * @param {number} which
   */
  #explain(which) {
    const step = this.#ended?.result.wrong_turns[which];
    if (!this.#ended || step === undefined) return this.#showWhole();
    const { opening, result } = this.#ended;
    this.#explained = which;
    this.#ask({ maze: opening.maze, moves: result.played.moves, step, aid: opening.aid });
  }

  /**
   * Show the maze as the player knew it at a wrong turn, with one part of Python's explanation.
   * @param {Py.WrongTurnReason[]} views The parts that are still to be shown.
   * @param {number} step
   */
  #showReason([{ text, overlay }, ...later], step) {
    if (!this.#ended) return;
    const { opening, trail } = this.#ended;
    const [number, count] = [this.#explained + 1, this.#wrongCells.length];
    trail.seek(step);
    this.board.showEnded({ ...outlineOf(opening), trail, ...overlay });
    $("#status").textContent = `Wrong turn ${number} of ${count}. ${text}`;
    $("#status").classList.add("reason");
    const afterwards = number < count ? "Next wrong turn" : "Back to the result";
    $("#why").textContent = later.length ? "Next" : afterwards;
    // `number` counts from 1, so it is also the index of the next wrong turn.
    this.#onNext = () => (later.length ? this.#showReason(later, step) : this.#explain(number));
  }

  /**
   * Explain the wrong turn that was clicked, or close the explanation that is on show.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    if (!this.#ended) return;
    const [x, y] = this.board.locate(event);
    if (Math.min(x, y) < 0) return; // A tap on one of Tally's numbers.
    if (this.#explained >= 0) return this.#showWhole();
    const { size } = this.#ended.opening;
    const distances = this.#wrongCells
      .map((cell) => centreOf(cell, size))
      .map((it) => Math.hypot(it[0] - x, it[1] - y));
    const nearest = Math.min(...distances);
    // Distances are in cells, and `camera.k` is a cell's width in pixels.
    if (nearest < Math.max(0.7, TAP_RADIUS / this.board.camera.k))
      this.#explain(distances.indexOf(nearest));
  }
}
