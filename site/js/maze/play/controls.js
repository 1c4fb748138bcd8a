// Input for a maze that a person is playing. Turns keys, swipes, taps and the buttons in
// templates/playing.html into commands for the game. A "way" is a direction, such as "up". A "step"
// moves one cell, and a "run" follows the corridor to the next fork.
import { confirmed } from "../../shared/confirm.js";
import { $, $$, isBehindDialog, isMostlyVisible, isTyping } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { repeatWhileHeld } from "../../shared/held-button.js";
import { Steering } from "./steering.js";

/**
 * W, A, S and D, by their physical position, so that they work on any keyboard layout.
 * @type {Record<string, string>}
 */
const LETTERS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

/**
 * Return the direction that a key stands for, if any.
 * @param {KeyboardEvent} event
 */
function wayOfKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.startsWith("Arrow") ? event.key.slice(5).toLowerCase() : LETTERS[event.code];
}

/**
 * Return the question to ask before a restart, or "" if it would lose nothing.
 * @param {import("../models/game-types.js").Screen} state
 */
function restartQuestion(state) {
  if (state.tag !== "playing" || !state.turn.moves) return "";
  if (state.status.practice) return "Go back to the start? Your steps so far will be cleared.";
  return "Go back to the start? This game then counts as not finished, and any later one is practice.";
}

/**
 * Connect all the controls to the game.
 * @param {import("./game-view.js").GameView} view
 */
export function listenToPlayer(view) {
  /** Whether the Run switch is on. Holding Shift reverses it for one move. */
  let running = $("#run").ariaPressed === "true";
  const { board, play } = view;
  const { canvas } = board;
  const playing = () => !("result" in play.state);
  /** @param {string} way */
  const go = (way, shift = false) => play.act({ kind: shift === running ? "step" : "run", way });

  addEventListener("keydown", (event) => {
    const way = wayOfKey(event);
    if (!way || isTyping(event) || isBehindDialog() || !isMostlyVisible(canvas)) return;
    // A key that is still held when the game ends must not start to scroll the page.
    if (playing() || event.repeat) event.preventDefault();
    // A held key repeats steps but not runs, which would rush past a fork.
    if (playing() && !(event.repeat && event.shiftKey !== running)) go(way, event.shiftKey);
  });
  for (const button of $$("[data-way]")) {
    const press = () => {
      go(button.dataset.way ?? "");
      if (running) guardAgainstDoubleTap(button);
    };
    repeatWhileHeld(button, press, () => !running);
  }
  $("#run").onclick = () => {
    running = !running;
    $("#run").ariaPressed = String(running);
  };
  board.onFit = (fits) => ($("#overview").hidden = fits);
  $("#overview").onclick = () => {
    board.overview = !board.overview;
    $("#overview").ariaPressed = String(board.overview);
    board.repaint();
  };
  $("#hint").onclick = () => {
    play.act({ kind: "hint" });
    guardAgainstDoubleTap($("#hint"));
  };
  /**
   * Ask a question. Return whether the answer is yes, and the same game is still being played.
   * @param {string} question
   * @param {string} action
   */
  async function confirmForThisGame(question, action) {
    const asked = play.state;
    if (!(await confirmed(question, action))) return false;
    const { state } = play;
    if (asked.tag !== "playing" || state.tag !== "playing") return false;
    return state.opening === asked.opening && [state.game, ""].includes(asked.game);
  }

  $("#give-up").onclick = async () => {
    const question = "Give up? The fog lifts, and any later game in this maze is practice.";
    if (await confirmForThisGame(question, "Give up")) play.act({ kind: "give-up" });
    view.focus();
  };
  $("#restart").onclick = async () => {
    const question = restartQuestion(play.state);
    if (!question || (await confirmForThisGame(question, "Restart"))) play.act({ kind: "restart" });
    view.focus();
  };
  $("#first-game").onclick = () => {
    play.send({ kind: "turn-back" });
    view.focus();
  };

  /**
   * The drag in progress.
   * @type {Steering | null}
   */
  let steering = null;
  canvas.onpointerdown = (event) => {
    const steers = event.isPrimary && event.button === 0 && playing();
    steering = steers ? new Steering(event.clientX, event.clientY, event.timeStamp) : null;
    if (steers) canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
  };
  canvas.onpointermove = ({ clientX, clientY, timeStamp }) => {
    const way = steering?.follow(clientX, clientY, timeStamp, running);
    if (way) go(way);
  };
  canvas.onpointerup = (event) => {
    const isOnBoard = board.locate(event).every((at) => at >= 0 && at < (board.scene?.size ?? 0));
    if (steering && !steering.way && isOnBoard) view.touch(board.cellAt(event));
    steering = null;
  };
  canvas.onpointercancel = () => (steering = null);
}
