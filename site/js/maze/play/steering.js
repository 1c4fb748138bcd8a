// Turns keys, and a finger's movement on the maze, into directions. A quick, straight flick is one
// move, however long. A drag gives further moves if it is slow or it turns, without the finger
// being lifted.
//
// A "way" is a direction, such as "up". A move is either one step or a "run", which follows the
// corridor to the next fork.
import { isBehindDialog, isMostlyVisible, isTyping } from "../../shared/dom.js";
import { sideTowards, WAYS } from "../grid.js";

/** Pixels that a finger must travel for the first move, and for each later move of one drag. */
const [FIRST_DISTANCE, LATER_DISTANCE] = [18, 34];
/** A drag that lasts longer than this is not a flick. */
const FLICK_MS = 300;
/** A finger that is still for this long has paused. */
const PAUSE_MS = 200;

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
 * Listen for arrow keys, and for swipes and taps on a board.
 * @param {import("../paint/board.js").Board} board
 * @param {object} game
 * @param {() => boolean} game.isPlaying
 * @param {() => boolean} game.isRunning Whether a move is a run. Shift reverses this.
 * @param {(way: string, runs?: boolean) => void} game.go
 * @param {(event: PointerEvent) => void} game.tap
 */
export function listenForWays(board, { isPlaying, isRunning, go, tap }) {
  const { canvas } = board;
  addEventListener("keydown", (event) => {
    const way = wayOfKey(event);
    if (!way || isTyping(event) || isBehindDialog() || !isMostlyVisible(canvas)) return;
    // A key that is still held when the game ends must not start to scroll the page.
    if (isPlaying() || event.repeat) event.preventDefault();
    const runs = event.shiftKey ? !isRunning() : isRunning();
    // A held key repeats steps but not runs, which would rush past a fork.
    if (isPlaying() && !(event.repeat && runs)) go(way, runs);
  });

  /**
   * The drag in progress.
   * @type {Steering | null}
   */
  let steering = null;
  canvas.onpointerdown = (event) => {
    const steers = event.isPrimary && event.button === 0 && isPlaying();
    steering = steers ? new Steering(event.clientX, event.clientY, event.timeStamp) : null;
    if (steers) canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
  };
  canvas.onpointermove = ({ clientX, clientY, timeStamp }) => {
    const way = steering?.follow(clientX, clientY, timeStamp, isRunning());
    if (way) go(way);
  };
  canvas.onpointerup = (event) => {
    const isOnBoard = board.locate(event).every((at) => at >= 0 && at < board.size);
    if (steering && !steering.way && isOnBoard) tap(event);
    steering = null;
  };
  canvas.onpointercancel = () => (steering = null);
}

/** One drag, from when the finger lands until it lifts. */
export class Steering {
  /**
   * The last direction that this drag gave, if any.
   * @type {string | null}
   */
  way = null;
  /** The point from which the next move is measured. */
  #anchor;
  #began;
  #movedAt;
  #hasPaused = false;

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} time
   */
  constructor(x, y, time) {
    this.#anchor = [x, y];
    this.#began = this.#movedAt = time;
  }

  /**
   * Take the finger's new position, and return a direction to move in, or null. When `running`, one
   * move goes all the way to the next fork, so the finger must pause before it gives another.
   * @param {number} x
   * @param {number} y
   * @param {number} time
   * @param {boolean} running
   */
  follow(x, y, time, running) {
    this.#hasPaused ||= time - this.#movedAt > PAUSE_MS;
    this.#movedAt = time;
    const [dx, dy] = [x - this.#anchor[0], y - this.#anchor[1]];
    // The distance moved on the main axis, and on the other one.
    const [along, aside] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    if (along < (this.way ? LATER_DISTANCE : FIRST_DISTANCE)) return null;
    const way = WAYS[sideTowards(dx, dy)];
    // A second run needs a pause. A second step needs a turn, or a drag too slow to be a flick.
    const mayMoveAgain = running
      ? this.#hasPaused
      : way !== this.way || time - this.#began > FLICK_MS;
    const isDiagonal = aside > along / 2; // A thumb curves, which must not count as a turn.
    this.#anchor = [x, y];
    if (this.way && (isDiagonal || !mayMoveAgain)) return null;
    this.#hasPaused = false;
    return (this.way = way);
  }
}
