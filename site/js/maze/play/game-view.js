// Shows a maze game on the page (templates/playing.html). Free play, the levels and the daily mazes
// all use it. `play` is the game's model, whose screens models/game-state.js describes.
//
// `.toy` is the element that holds the whole game. Its data-state tells the CSS what to show:
// "waiting" for a maze, "playing", "timed" (playing against a time limit) or "over".
import { $, isFullyVisible, make, reveal } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { onAddress } from "../../shared/address.js";
import { followInPlace } from "../../shared/page-links.js";
import { report } from "../../shared/messages.js";
import { UserError } from "../../shared/python/errors.js";
import { askToPersist } from "../../shared/store.js";
import { exitsOf, outlineOf, WAYS } from "../grid.js";
import { isSameGame } from "../models/game-state.js";
import { PlayerBoard } from "../paint/player-board.js";
import { Trail } from "../trail.js";
import { clearCounters, showCounters } from "./counters.js";
import { Review } from "./review.js";

/** @import { Finished, Playing, Screen } from "../models/game-state.js" */

export class GameView {
  board = new PlayerBoard($("#maze", HTMLCanvasElement));
  /** @type {Review | undefined} */
  #review;
  /**
   * Called when a cell is tapped. A page may replace it.
   * @param {number} cell
   */
  onTap = (cell) => this.play.act({ kind: "walk", cell });

  /**
   * @param {import("../models/game-in-play.js").GameInPlay} play
   * @param {(screen: Finished) => void} [onResult] Called when a result has been shown.
   */
  constructor(play, onResult) {
    this.play = play;
    this.onResult = onResult;
    play.watch((screen, before) => this.#show(screen, before));
    const reportVisibility = () => play.send({ kind: "visibility", isOnScreen: !document.hidden });
    reportVisibility();
    document.addEventListener("visibilitychange", reportVisibility);
  }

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
   * Called after every change to the game, even a tick of its clock.
   * @param {Screen} screen
   * @param {Screen} before
   */
  #show(screen, before) {
    if (before.result && !screen.result) {
      // The arrow buttons appear where Restart was, so a double tap on that must not make a move.
      guardAgainstDoubleTap($(".pad"));
      this.#review?.close();
    }
    if (screen.tag === "playing") this.#showPlaying(screen, before);
    else if (screen.result) this.#showResult(screen, before);
    else {
      this.board.showGame(null);
      clearCounters();
      $(".toy").dataset.state = "waiting";
    }
  }

  /**
   * @param {Playing} screen
   * @param {Screen} before
   */
  #showPlaying(screen, before) {
    const { puzzle, status, progress, time } = screen;
    showCounters(screen, { moves: progress.moves, time, practice: status.practice });
    // The progress that is on screen already, if it belongs to this game.
    const shown = before.tag === "playing" && isSameGame(before, screen) ? before.progress : null;
    if (shown === progress) return; // Only the clock has moved.
    // Usually `#showResult` sets "over". But a result needs Python, so if the game ends while that
    // is still loading, put the controls away now.
    const isOver = progress.ending && !screen.isFromPython;
    $(".toy").dataset.state = isOver ? "over" : puzzle.limit ? "timed" : "playing";
    this.#showBoard(screen, shown);
    showAdvice(progress);
    markBlockedArrows(progress.trail);
  }

  /**
   * Paint the game. If it continues what is `shown`, extend the same trail, so that the move glides.
   * @param {Playing} screen
   * @param {Py.Turn | null} shown
   */
  #showBoard({ puzzle, progress }, shown) {
    const continues = shown !== null && progress.moves.startsWith(shown.moves);
    const trail = (continues && this.board.scene?.trail) || new Trail(puzzle.size, progress.trail);
    trail.extend(progress.trail);
    // The walls are sent only for a maze with no fog.
    const exits = puzzle.exits ? exitsOf(puzzle.exits) : undefined;
    // After a tap on a distant cell, `long_walk` is the route there, which a second tap confirms.
    const path = progress.long_walk ?? progress.overlay.path;
    this.board.showGame({ ...outlineOf(puzzle), ...progress.overlay, exits, trail, path });
  }

  /**
   * Show a finished game, once the player's last move has been animated.
   * @param {Finished} screen
   * @param {Screen} before
   */
  async #showResult(screen, before) {
    const endsNow = before.tag === "playing" && screen.tag === "ended";
    if (endsNow) await this.board.arrived();
    if (screen !== this.play.state) return; // The player has moved on meanwhile.
    showCounters(screen, screen.result.played);
    $(".toy").dataset.state = "over";
    if (before.tag !== "loading") guardAgainstDoubleTap($(".actions"));
    this.#review?.close();
    this.#review = new Review(this.board, screen, { endsNow });
    this.onResult?.(screen);
    if (endsNow) askToPersist(); // There is now a result that the browser should not evict.
  }
}

/**
 * Show the line under the maze, and say on the Hint button whether a further hint follows.
 * @param {Py.Turn} progress It has a `long_walk` while the player is asked to confirm a distant tap.
 */
function showAdvice({ advice, description, is_hint, next_hint, long_walk }) {
  const line = $("#status");
  // The description is the player's position in words, which only a screen reader gives.
  line.replaceChildren(advice, make("span", { className: "unseen" }, ` ${description}`));
  line.className = is_hint || long_walk ? "hint" : "";
  $("#hint").textContent = next_hint ? "Next hint" : "Hint";
  $("#hint").classList.toggle("primary", Boolean(next_hint));
  if (is_hint && !isFullyVisible(line)) reveal(line);
}

/**
 * Mark the arrow buttons that lead into a wall.
 * @param {Py.Steps} trail Its `exits` has a hex digit for each cell: a bit mask of the open sides.
 */
function markBlockedArrows(trail) {
  const openSides = parseInt(trail.exits.slice(-1), 16);
  for (const [side, way] of Object.entries(WAYS))
    $(`[data-way=${way}]`).classList.toggle("shut", !(openSides & Number(side)));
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
