// Keys, swipes, taps and buttons, turned into a player's actions.
import { confirmed } from "../shared/confirm.js";
import { $, $$, isBehindDialog, isInSight, isTyping } from "../shared/dom.js";
import { repeatWhileHeld } from "../shared/held-button.js";
import { report } from "../shared/messages.js";
import { Steering } from "./steering.js";

/** @typedef {Py.Move | Py.Walk | Py.AskHint} Action */

/** By position, so that the four letters keep their places on any keyboard. @type {Record<string, string>} */
const LETTERS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

/** The way that a key points, if it does. @param {KeyboardEvent} event */
function wayOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.startsWith("Arrow") ? event.key.slice(5).toLowerCase() : LETTERS[event.code];
}

/**
 * @param {import("./game-in-play.js").GameInPlay} play
 * @param {boolean} running Whether a move runs to the next junction, until the player says otherwise.
 */
export function listenToPlayer(play, running) {
  const { board } = play;
  const { canvas } = board;
  const playing = () => !play.game?.over;
  /** @param {string} way */
  const go = (way, shift = false) => play.act({ kind: shift === running ? "step" : "run", way });

  addEventListener("keydown", (event) => {
    const way = wayOf(event);
    if (!way || isTyping(event) || isBehindDialog() || !isInSight(canvas)) return;
    // A key that is still held when the game ends must not start to scroll the page.
    if (playing() || event.repeat) event.preventDefault();
    // Nor may a held key run on through a fork.
    if (playing() && !(event.repeat && event.shiftKey !== running)) go(way, event.shiftKey);
  });
  for (const button of $$("[data-way]")) {
    repeatWhileHeld(
      button,
      () => go(button.dataset.way ?? ""),
      () => !running,
    );
  }
  $("#run").onclick = () => {
    running = !running;
    $("#run").ariaPressed = String(running);
  };
  $("#overview").onclick = () => {
    board.overview = !board.overview;
    $("#overview").ariaPressed = String(board.overview);
    board.repaint();
  };
  $("#hint").onclick = () => play.act({ kind: "hint" });
  $("#give-up").onclick = async () => {
    const { game } = play;
    const question = "Give up? The fog lifts, and any later game in this maze is practice.";
    if ((await confirmed(question, "Give up")) && game === play.game) play.end();
    play.focus();
  };
  $("#restart").onclick = async () => {
    const { game } = play;
    const losesWork = game?.moves && !game.over;
    const question = "Go back to the start? Your thread is wound in.";
    const meant = !losesWork || (await confirmed(question, "Restart"));
    if (meant && game === play.game) play.restart().catch(report);
    play.focus();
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
    if (steering && !steering.way && board.scene)
      play.act({ kind: "walk", cell: board.cellAt(event) });
    steering = null;
  };
  canvas.onpointercancel = () => (steering = null);
}
