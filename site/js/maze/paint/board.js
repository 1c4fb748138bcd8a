// Board, the canvas on which every page shows a maze. `show` gives it a Scene, which says what to
// paint. In the next animation frame it chooses a camera (`aim`) and paints the scene (`draw`).
// Subclasses override those two.
import { clamp } from "../grid.js";
import { GUTTER, isTally } from "./clues.js";
import { paintScene } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Where a maze appears on its canvas. The field names are those of d3-zoom.
 *
 *     canvas ┌──────────────────────
 *            │  (x, y) ┌───┬───┬─      (x, y) is the maze's top left corner, in pixels
 *            │         ├───┼───┼─
 *            │         ╰ k ╯           k is the width of a cell, in pixels
 *
 * @typedef {{k: number, x: number, y: number}} Camera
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
    new ResizeObserver(() => this.repaint()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.repaint());
    document.fonts.ready.then(() => this.repaint());
    // Browsers differ in which of these they send before they take the picture that is printed.
    matchMedia("print").addEventListener("change", ({ matches }) => this.#setPrinting(matches));
    addEventListener("beforeprint", () => this.#setPrinting(true));
    addEventListener("afterprint", () => this.#setPrinting(false));
    // Cancel a swipe on a board that does not scroll. Otherwise Chromium treats a fast swipe as a
    // fling, and uses up the next tap anywhere on the page to stop it.
    const preventFling = (/** @type {TouchEvent} */ event) =>
      getComputedStyle(canvas).touchAction === "none" && event.preventDefault();
    canvas.addEventListener("touchmove", preventFling, { passive: false });
  }

  /** The number of cells along each side of the maze. */
  get size() {
    return this.scene?.size ?? 1;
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
   * Return the camera that shows a whole maze, with room for any clues beside it (a Tally).
   * @param {number} size
   * @returns {Camera}
   */
  fitted(size) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const gutter = isTally(this.scene) ? GUTTER : 0; // In cells, above the maze and on its left.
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
    const [x, y] = this.locate(event).map((at) => clamp(Math.floor(at), 0, this.size - 1));
    return y * this.size + x;
  }

  #paint() {
    const { canvas, scene } = this;
    // Setting the size also wipes the canvas.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!scene || !pen || !canvas.width) return;

    const theme = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => theme.getPropertyValue(`--${name}`).trim();
    // Forced colours and dark-mode extensions change the page behind a canvas, but not what is
    // painted on it. So it needs its own background.
    pen.fillStyle = colour("paper");
    pen.fillRect(0, 0, canvas.width, canvas.height);

    // Make one cell the unit of length, with the maze's corner at (0, 0).
    const { k, x, y } = (this.camera = this.aim(scene));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(k, 0, 0, k, x, y);

    // The cells in view, with one to spare on each side. `right` and `bottom` are exclusive.
    /** @type {(pixels: number, shift: number) => number} The row or column at a pixel offset. */
    const indexAt = (pixels, shift) => clamp(Math.floor(pixels / k) + shift, 0, scene.size);
    const [left, right] = [indexAt(-x, -1), indexAt(canvas.clientWidth - x, 2)];
    const [top, bottom] = [indexAt(-y, -1), indexAt(canvas.clientHeight - y, 2)];
    this.draw({ pen, pixel: 1 / k, colour, sight: { left, top, right, bottom } }, scene);
  }

  /**
   * Paint at once in the colours for paper, or for the screen again.
   * @param {boolean} isPrinting
   */
  #setPrinting(isPrinting) {
    this.canvas.classList.toggle("printed", isPrinting);
    this.#paint();
  }
}
