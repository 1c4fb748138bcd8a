// Board, the canvas on which every page shows a maze. It handles the canvas's size, the camera and
// when to repaint. Subclasses override `aim` to move the camera, and `draw` to paint more.
//
// A Scene says what to paint: the maze, the player's route (`trail`) and any hints. scene.js paints
// it with a Brush (see pen.js). A Tally is a maze with a number beside each row and column.
import { clamp } from "../grid.js";
import { paintScene } from "./scene.js";
import { GUTTER, isTally } from "./tally.js";

/** @typedef {import("./scene.js").Scene} Scene */
/**
 * @typedef {{k: number, x: number, y: number}} Camera A cell is k pixels, and (0, 0) is at (x, y).
 */

/** Pixels kept clear around a maze. */
export const MARGIN = 8;

/** A canvas that shows a maze, sharp at any size and in either theme. */
export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Camera} */
  camera = { k: 1, x: 0, y: 0 };
  #isPaintScheduled = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.resized()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.repaint());
    document.fonts.ready.then(() => this.repaint());
    // Browsers differ in which of these they send before they take the picture that is printed.
    matchMedia("print").addEventListener("change", ({ matches }) => this.#setPrinting(matches));
    addEventListener("beforeprint", () => this.#setPrinting(true));
    addEventListener("afterprint", () => this.#setPrinting(false));
    canvas.addEventListener("touchmove", (event) => this.#preventFling(event), { passive: false });
  }

  /**
   * Paint at once in the colours for paper, or for the screen again.
   * @param {boolean} isPrinting
   */
  #setPrinting(isPrinting) {
    this.canvas.classList.toggle("printed", isPrinting);
    this.resized();
    this.#paint();
  }

  /**
   * Cancel a swipe on a board that does not scroll. Otherwise Chromium treats a fast swipe as a
   * fling, and uses up the next tap anywhere on the page to stop it.
   * @param {TouchEvent} event
   */
  #preventFling(event) {
    if (getComputedStyle(this.canvas).touchAction === "none") event.preventDefault();
  }

  /** @param {Scene | null} scene */
  show(scene) {
    this.scene = scene;
    this.repaint();
  }

  /**
   * Show the trail as it was at a step.
   * @param {number} step
   */
  seek(step) {
    this.scene?.trail?.seek(step);
    this.repaint();
  }

  resized() {
    this.repaint();
  }

  /** Paint in the next animation frame, once for any number of calls. */
  repaint() {
    if (this.#isPaintScheduled) return;
    this.#isPaintScheduled = true;
    requestAnimationFrame(() => {
      this.#isPaintScheduled = false;
      this.#paint();
    });
  }

  /**
   * Return the camera that shows a whole maze, with room for Tally's numbers if it has them.
   * @param {number} size
   * @returns {Camera}
   */
  fitted(size) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const gutter = isTally(this.scene) ? GUTTER : 0; // In cells.
    const k = Math.max(1, Math.min(width, height) - 2 * MARGIN) / (size + gutter);
    return { k, x: (width - k * (size - gutter)) / 2, y: (height - k * (size - gutter)) / 2 };
  }

  /**
   * Return the camera for the frame that is about to be painted.
   * @param {Scene} scene
   */
  aim(scene) {
    return this.fitted(scene.size);
  }

  /**
   * Paint one frame.
   * @param {import("./scene.js").Brush} brush
   * @param {Scene} scene
   */
  draw(brush, scene) {
    paintScene(brush, scene);
  }

  /**
   * Return a pointer's x and y, measured in cells.
   * @param {{clientX: number, clientY: number}} event
   */
  locate({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { k, x, y } = this.camera;
    return [(clientX - left - x) / k, (clientY - top - y) / k];
  }

  /**
   * Return the cell under a pointer, or the nearest cell.
   * @param {{clientX: number, clientY: number}} event
   */
  cellAt(event) {
    const size = this.scene?.size ?? 1;
    const [x, y] = this.locate(event).map((at) => clamp(Math.floor(at), 0, size - 1));
    return y * size + x;
  }

  #paint() {
    const { canvas, scene } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const density = devicePixelRatio;
    // Setting the size also wipes the canvas.
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    const pen = canvas.getContext("2d");
    if (!scene || !pen || !width) return;
    const { k, x, y } = (this.camera = this.aim(scene));
    const theme = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => theme.getPropertyValue(`--${name}`).trim();
    // Forced colours and dark-mode extensions change the page behind a canvas, but not what is
    // painted on it. So it needs its own background.
    pen.fillStyle = colour("paper");
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(k * density, 0, 0, k * density, x * density, y * density);
    // The range of cells in view, with one to spare on each side.
    const lineAt = (/** @type {number} */ pixels) => clamp(Math.floor(pixels / k), 0, scene.size);
    const [left, right] = [lineAt(-x - k), lineAt(width - x + 2 * k)];
    const [top, bottom] = [lineAt(-y - k), lineAt(height - y + 2 * k)];
    this.draw({ pen, pixel: 1 / k, colour, sight: { left, top, right, bottom } }, scene);
  }
}
