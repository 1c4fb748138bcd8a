// Keys, swipes, taps and buttons, turned into a player's actions.
import { confirmed } from "../../shared/confirm.js";
import { $, $$, isBehindDialog, isMostlyVisible, isTyping } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { repeatWhileHeld } from "../../shared/held-button.js";
import { Steering } from "./steering.js";

/** By position, so that the four letters keep their places on any keyboard. @type {Record<string, string>} */
const LETTERS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

/** The way that a key points, if it does. @param {KeyboardEvent} event */
function wayOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.startsWith("Arrow") ? event.key.slice(5).toLowerCase() : LETTERS[event.code];
}

/**
 * Return the question to ask before a restart, or "" if it would lose nothing.
 * @param {import("../models/game-types.js").Screen} state
 */
function questionOfRestart(state) {
  if (state.tag !== "playing" || !state.turn.moves) return "";
  if (state.status.practice) return "Go back to the start? Your thread is wound in.";
  return "Go back to the start? This game then counts as not finished, and any later one is practice.";
}

/**
 * @param {import("./game-view.js").GameView} view
 * @param {boolean} running Whether a move runs to the next junction, until the player says otherwise.
 */
export function listenToPlayer(view, running) {
  const { board, play } = view;
  const { canvas } = board;
  const playing = () => !("result" in play.state);
  /** @param {string} way */
  const go = (way, shift = false) => play.act({ kind: shift === running ? "step" : "run", way });

  addEventListener("keydown", (event) => {
    const way = wayOf(event);
    if (!way || isTyping(event) || isBehindDialog() || !isMostlyVisible(canvas)) return;
    // A key that is still held when the game ends must not start to scroll the page.
    if (playing() || event.repeat) event.preventDefault();
    // Nor may a held key run on through a fork.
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
  /** Whether the player says yes, and the game that they were asked about is still in hand. @param {string} question @param {string} action */
  async function meant(question, action) {
    const asked = play.state;
    if (!(await confirmed(question, action))) return false;
    const { state } = play;
    if (asked.tag !== "playing" || state.tag !== "playing") return false;
    return state.opening === asked.opening && [state.game, ""].includes(asked.game);
  }

  $("#give-up").onclick = async () => {
    const question = "Give up? The fog lifts, and any later game in this maze is practice.";
    if (await meant(question, "Give up")) play.act({ kind: "give-up" });
    view.focus();
  };
  $("#restart").onclick = async () => {
    const question = questionOfRestart(play.state);
    if (!question || (await meant(question, "Restart"))) play.act({ kind: "restart" });
    view.focus();
  };
  $("#first-game").onclick = () => {
    play.send({ kind: "turn-back" });
    view.focus();
  };

  /** @type {Steering | null} */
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
