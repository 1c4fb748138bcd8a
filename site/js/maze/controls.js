// Keys, swipes, taps and buttons, turned into a player's actions.
import { $, $$, isBehindDialog, isInSight, isTyping } from "../shared/dom.js";
import { repeatWhileHeld } from "../shared/held-button.js";
import { sideTowards, WAYS } from "./grid.js";

/** @typedef {Py.Move | Py.Walk | Py.Hint} Action */

/** By position, so that the four letters keep their places on any keyboard. @type {Record<string, string>} */
const LETTERS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
/** Pixels that a finger travels before a tap becomes a swipe. */
const SWIPE = 18;

/** The way that a key points, if it does. @param {KeyboardEvent} event */
function wayOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.startsWith("Arrow") ? event.key.slice(5).toLowerCase() : LETTERS[event.code];
}

/**
 * @param {import("./board.js").Board} board
 * @param {(action: Action) => void} act
 * @param {() => boolean} playing
 */
export function listenToPlayer(board, act, playing) {
  let running = false;
  $("#run").onclick = () => {
    running = !running;
    $("#run").ariaPressed = String(running);
  };
  /** @param {string} way */
  const go = (way, shift = false) => act({ kind: shift === running ? "step" : "run", way });

  addEventListener("keydown", (event) => {
    const way = wayOf(event);
    // A key that is still held when the game ends must not start to scroll the page.
    if (
      !way ||
      isTyping(event) ||
      isBehindDialog() ||
      !isInSight(board.canvas) ||
      !(playing() || event.repeat)
    )
      return;
    event.preventDefault();
    go(way, event.shiftKey);
  });
  for (const button of $$("[data-way]"))
    repeatWhileHeld(button, () => go(button.dataset.way ?? ""));

  /** @type {PointerEvent | null} */
  let down = null;
  const { canvas } = board;
  canvas.onpointerdown = (event) => {
    down = event.isPrimary && event.button === 0 ? event : null;
    canvas.focus({ preventScroll: true });
  };
  canvas.onpointermove = ({ clientX, clientY }) => {
    if (!down) return;
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(dx, dy) < SWIPE) return;
    down = null;
    go(WAYS[sideTowards(dx, dy)]);
  };
  canvas.onpointerup = (event) => {
    if (down && board.scene) act({ kind: "walk", cell: board.cellAt(event) });
    down = null;
  };
  canvas.onpointercancel = canvas.onpointerleave = () => (down = null);
}
