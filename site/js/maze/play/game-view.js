// Shows the state of the game (see models/game-in-play.js) on the page: the board, the counters and
// the status line. Free play, the levels and the daily mazes all use it, with
// templates/playing.html.
//
// `play` is the game's model. In its state, `opening` is the maze as the player first got it,
// `turn` is the game so far, and `par` is the fewest steps that solve it. Only the first game in a
// maze counts, and later ones are "practice". `.toy` is the element that holds the whole game. The
// CSS reads its data-state, which is "tested" in a game with a time limit.
//
// The model calls `#show` after every change, even a tick of the clock. While a game is being
// played, `#showPlaying` updates the counters and, if the turn is new, animates the move. After it,
// `#showResult` hands the board to `Review`, which reveals the maze and explains any wrong turns.
import { clockText, countdownText } from "../../shared/clock.js";
import { $, isFullyVisible, make, reveal } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { onAddress } from "../../shared/address.js";
import { followInPlace } from "../../shared/page-links.js";
import { report } from "../../shared/messages.js";
import { UserError } from "../../shared/python/errors.js";
import { askToPersist } from "../../shared/store.js";
import { exitsOf, outlineOf, WAYS } from "../grid.js";
import { PlayerBoard } from "../paint/player-board.js";
import { Review } from "./review.js";
import { Trail } from "../trail.js";

/** @import { Playing, Reviewing, Screen } from "../models/game-types.js" */

export class GameView {
  board = new PlayerBoard($("#maze", HTMLCanvasElement));
  #review = new Review(this.board);
  /**
   * The thread of the game being played.
   * @type {Trail | null}
   */
  #trail = null;

  /**
   * @param {import("../models/game-in-play.js").GameInPlay} play
   * @param {(state: Reviewing) => void} [onResult] Called when a result has been shown.
   */
  constructor(play, onResult) {
    this.play = play;
    this.onResult = onResult;
    play.watch((state, before) => this.#show(state, before));
    const reportVisibility = () => play.send({ kind: "visibility", isOnScreen: !document.hidden });
    reportVisibility();
    document.addEventListener("visibilitychange", reportVisibility);
  }

  /**
   * Handle a tap on a cell. Tally's pencil replaces this, to put notes on hidden cells.
   * @param {number} cell
   */
  touch = (cell) => this.play.act({ kind: "walk", cell });

  /** Move the focus to the maze, so that the arrow keys play. */
  focus() {
    this.board.canvas.focus({ preventScroll: true });
    this.board.canvas.scrollIntoView({ block: "nearest" });
  }

  /**
   * Call `load` when Back, Forward or a link on the page asks for another maze.
   * @param {() => void} load
   */
  onNavigate(load) {
    onAddress(load);
    followInPlace($("main"), () => {
      load();
      this.focus();
      scrollTo(0, 0);
    });
  }

  /**
   * @param {Screen} state
   * @param {Screen} before
   */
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

  /**
   * @param {Playing} state
   * @param {Screen} before
   */
  #showPlaying(state, before) {
    const { opening, status, turn, time, game } = state;
    showCounters(state, { moves: turn.moves, time, practice: status.practice });
    // The turn that is already on the board, if it belongs to this same game.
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
    // Only a screen reader gives the player's position in words.
    const unseen = make("span", { className: "unseen" }, ` ${turn.description}`);
    $("#status").replaceChildren(turn.advice, unseen);
    $("#status").className = turn.is_hint || turn.long_walk ? "hint" : "";
    $("#hint").textContent = turn.next_hint ? "Next hint" : "Hint";
    $("#hint").classList.toggle("primary", Boolean(turn.next_hint));
    if (turn.is_hint && !isFullyVisible($("#status"))) reveal($("#status"));
    // The last hex digit of `exits` is a bit mask of the open sides of the player's cell. Mark the
    // arrow buttons that lead into a wall.
    const sides = parseInt(turn.trail.exits.slice(-1), 16);
    for (const [side, way] of Object.entries(WAYS)) {
      $(`[data-way=${way}]`).classList.toggle("shut", !(sides & Number(side)));
    }
  }

  /**
   * Show a finished game, once the player's last move has been animated.
   * @param {Reviewing} state
   * @param {Screen} before
   */
  async #showResult(state, before) {
    const endsNow = before.tag === "playing" && state.tag === "ended";
    if (endsNow) await this.board.arrived();
    if (state !== this.play.state) return;
    showCounters(state, state.result.played);
    $(".toy").dataset.state = "over";
    $("#status").className = "";
    if (before.tag !== "opening") guardAgainstDoubleTap($(".actions"));
    this.#review.show(state.opening, state.result, { endsNow });
    this.onResult?.(state);
    if (endsNow) askToPersist();
  }
}

/**
 * Show the title, steps, par and time, and the buttons that depend on which game this is.
 * @param {Playing | Reviewing} state
 * @param {Omit<Py.SharedGame, "hinted">} game
 */
function showCounters({ tag, opening, status }, { moves, time, practice }) {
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

/**
 * Replace the maze by the reason why the address has none, such as a date in the future.
 * @param {unknown} [error] Without one, the maze is shown again.
 */
export function showAddressError(error) {
  const isRefused = error instanceof UserError;
  $("#refused").hidden = !isRefused;
  $(".toy").hidden = isRefused;
  if (isRefused) $("#refused p").textContent = error.message;
  else if (error) report(error);
}
