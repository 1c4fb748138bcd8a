// Paints the game in play, as templates/playing.html lays it out.
import { clockText, countdownText } from "../../shared/clock.js";
import { $, isFullyVisible, make, reveal } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { askToPersist } from "../../shared/store.js";
import { exitsOf, outlineOf, WAYS } from "../grid.js";
import { PlayerBoard } from "../paint/player-board.js";
import { Review } from "./review.js";
import { Trail } from "../trail.js";

/** @import { Playing, Reviewing, Screen } from "../models/game-types.js" */

export class GameView {
  board = new PlayerBoard($("#maze", HTMLCanvasElement));
  #review = new Review(this.board);
  /** The thread of the game being played. @type {Trail | null} */
  #trail = null;

  /**
   * @param {import("../models/game-in-play.js").GameInPlay} play
   * @param {(state: Reviewing) => void} [reviewed] Hears that a result is on screen.
   */
  constructor(play, reviewed) {
    this.play = play;
    this.reviewed = reviewed;
    play.watch((state, before) => this.#show(state, before));
    const tellVisibility = () => play.send({ kind: "visibility", isOnScreen: !document.hidden });
    tellVisibility();
    document.addEventListener("visibilitychange", tellVisibility);
  }

  /** What a touch on a cell does. @param {number} cell */
  touch = (cell) => this.play.act({ kind: "walk", cell });

  /** Give the arrow keys back to the maze. */
  focus() {
    this.board.canvas.focus({ preventScroll: true });
    this.board.canvas.scrollIntoView({ block: "nearest" });
  }

  /** @param {Screen} state @param {Screen} before */
  #show(state, before) {
    if ("result" in before && !("result" in state)) {
      guardAgainstDoubleTap($(".pad"));
      this.#review.clear();
    }
    if (state.tag === "playing") this.#showPlaying(state, before);
    else if ("result" in state) this.#showResult(state, before);
    else this.#showNothing();
  }

  #showNothing() {
    this.board.showGame((this.#trail = null));
    $("#steps").textContent = "0";
    $("#par").textContent = "–";
    $("#time").textContent = clockText(0);
    $("#practice").hidden = $("#first-game").hidden = true;
    $("#status").textContent = $("#title").textContent = "";
    $(".toy").dataset.state = "waiting";
  }

  /** @param {Playing} state @param {Screen} before */
  #showPlaying(state, before) {
    const { opening, status, turn, time, game } = state;
    showTally(state, { moves: turn.moves, time, practice: status.practice });
    const last = before.tag === "playing" && [game, ""].includes(before.game) ? before.turn : null;
    if (last === turn) return;
    if (this.#trail && last && turn.moves.startsWith(last.moves)) this.#trail.extend(turn.trail);
    else this.#trail = new Trail(opening.size, turn.trail);
    const awaitsResult = turn.ending && !state.hasPython;
    $(".toy").dataset.state = awaitsResult ? "over" : opening.limit ? "tested" : "playing";
    this.board.showGame({
      ...outlineOf(opening),
      exits: opening.exits ? exitsOf(opening.exits) : undefined,
      trail: this.#trail,
      ...turn.overlay,
      path: turn.long_walk ?? turn.overlay.path,
    });
    const unseen = make("span", { className: "unseen" }, ` ${turn.description}`);
    $("#status").replaceChildren(turn.advice, unseen);
    $("#status").className = turn.is_hint || turn.long_walk ? "hint" : "";
    if (turn.is_hint && !isFullyVisible($("#status"))) reveal($("#status"));
    const sides = parseInt(turn.trail.exits.slice(-1), 16);
    for (const [side, way] of Object.entries(WAYS)) {
      $(`[data-way=${way}]`).classList.toggle("shut", !(sides & Number(side)));
    }
  }

  /** @param {Reviewing} state @param {Screen} before */
  async #showResult(state, before) {
    const endsNow = before.tag === "playing" && state.tag === "ended";
    if (endsNow) await this.board.arrived();
    if (state !== this.play.state) return;
    showTally(state, state.result.played);
    $(".toy").dataset.state = "over";
    $("#status").className = "";
    if (before.tag !== "opening") guardAgainstDoubleTap($(".actions"));
    this.#review.show(state.opening, state.result, endsNow && !state.opening.exits);
    this.reviewed?.(state);
    if (endsNow) askToPersist();
  }
}

/** @param {Playing | Reviewing} state @param {Omit<Py.SharedGame, "hinted">} game */
function showTally({ tag, opening, status }, { moves, time, practice }) {
  $("#title").textContent = opening.title;
  $("#steps").textContent = moves.length.toLocaleString("en");
  $("#par").textContent = opening.par.toLocaleString("en");
  $("#time-label").textContent = opening.limit ? "Time left" : "Time";
  $("#time").textContent = opening.limit ? countdownText(opening.limit - time) : clockText(time);
  $("#practice").hidden = !practice;
  $("#first-game").hidden = !status.first;
  $("#first-game").textContent = tag === "looking-back" ? "Back to practice" : "First game";
  const { afterwards, unlessPractice } = $("#restart").dataset;
  $("#restart").textContent = (tag === "ended" && afterwards) || "Restart";
  $("#restart").hidden =
    tag === "looking-back" || (tag === "playing" && !practice && unlessPractice === "hidden");
}
