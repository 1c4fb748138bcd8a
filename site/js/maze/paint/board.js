import { paintScene } from "./scene.js";
import { GUTTER } from "./tally.js";

/** @typedef {{k: number, x: number, y: number}} Camera A cell is k pixels, and (0, 0) is at (x, y). */

/** Pixels kept clear around a maze. */
export const MARGIN = 8;

/** A canvas that shows a maze, sharp at any size and in either theme. */
export class Board {
  /** @type {import("./scene.js").Scene | null} */
  scene = null;
  /** @type {Camera} */
  camera = { k: 1, x: 0, y: 0 };
  #due = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.resized()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.repaint());
    canvas.addEventListener("touchmove", (event) => this.#claim(event), { passive: false });
  }

  /**
   * Chromium makes a fling of a brisk swipe even where `touch-action` lets nothing scroll. It then
   * spends the next tap, anywhere on the page, on stopping that fling. A cancelled swipe makes none.
   * @param {TouchEvent} event
   */
  #claim(event) {
    if (getComputedStyle(this.canvas).touchAction === "none") event.preventDefault();
  }

  /** @param {import("./scene.js").Scene | null} scene */
  show(scene) {
    this.scene = scene;
    this.repaint();
  }

  /** Wind the trail to a step. @param {number} step */
  seek(step) {
    this.scene?.trail?.seek(step);
    this.repaint();
  }

  resized() {
    this.repaint();
  }

  repaint() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#paint();
    });
  }

  /** The camera that shows a whole maze. @param {number} size @returns {Camera} */
  fitted(size) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const gutter = this.scene?.left ? GUTTER : 0;
    const k = Math.max(1, Math.min(width, height) - 2 * MARGIN) / (size + gutter);
    return { k, x: (width - k * (size - gutter)) / 2, y: (height - k * (size - gutter)) / 2 };
  }

  /** Where to look from, for the frame about to be painted. @param {import("./scene.js").Scene} scene */
  aim(scene) {
    return this.fitted(scene.size);
  }

  /** Paint one frame. @param {import("./scene.js").Brush} brush @param {import("./scene.js").Scene} scene */
  draw(brush, scene) {
    paintScene(brush, scene);
  }

  /** Where a pointer is, in cells. @param {{clientX: number, clientY: number}} event */
  locate({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { k, x, y } = this.camera;
    return [(clientX - left - x) / k, (clientY - top - y) / k];
  }

  /** The cell under a pointer, or the nearest. @param {{clientX: number, clientY: number}} event */
  cellAt(event) {
    const size = this.scene?.size ?? 1;
    const [x, y] = this.locate(event).map((at) => Math.min(Math.max(Math.floor(at), 0), size - 1));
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
    pen.setTransform(k * density, 0, 0, k * density, x * density, y * density);
    const within = (/** @type {number} */ at) => Math.min(Math.max(Math.floor(at), 0), scene.size);
    const theme = getComputedStyle(canvas);
    const brush = {
      pen,
      pixel: 1 / k,
      colour: (/** @type {string} */ name) => theme.getPropertyValue(`--${name}`),
      sight: {
        left: within(-x / k - 1),
        top: within(-y / k - 1),
        right: within((width - x) / k + 2),
        bottom: within((height - y) / k + 2),
      },
    };
    this.draw(brush, scene);
  }
}
