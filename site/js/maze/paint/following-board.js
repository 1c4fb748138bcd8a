import { prefersReducedMotion } from "../../shared/dom.js";
import { Board, MARGIN } from "./board.js";
import { centreOf } from "../grid.js";
import { badge } from "./pen.js";

/** Pixels. A maze whose cells would be smaller is shown in part, with cells of the second size. */
const SMALLEST_CELL = 12;
const CLOSE_CELL = 28;
/** The size of the largest daily. Its forks are worked out from the whole, on any screen. */
const ALWAYS_WHOLE = 19;

/** A board whose view follows the player, when the whole maze would be too small to play. */
export class FollowingBoard extends Board {
  /** Whether the player has asked to see the whole maze. */
  overview = false;
  /** Hears whether the maze fits, whenever that may have changed. @type {(fits: boolean) => void} */
  onFit = () => {};

  get showsAll() {
    return this.overview;
  }

  /** @param {number} size */
  fits(size) {
    return size <= ALWAYS_WHOLE || this.fitted(size).k >= SMALLEST_CELL;
  }

  /** @param {import("./scene.js").Scene | null} scene */
  show(scene) {
    super.show(scene);
    this.#tellFit();
  }

  resized() {
    super.resized();
    this.#tellFit();
  }

  #tellFit() {
    this.onFit(!this.scene || this.fits(this.scene.size));
  }

  /** @param {import("./scene.js").Scene} scene */
  aim({ size, trail }) {
    if (this.showsAll || !trail || this.fits(size)) return this.fitted(size);
    const k = CLOSE_CELL;
    const room = [this.canvas.clientWidth, this.canvas.clientHeight];
    const [x, y] = trail.point.map((at, axis) =>
      Math.round(
        Math.min(MARGIN, Math.max(room[axis] / 2 - at * k, room[axis] - MARGIN - size * k)),
      ),
    );
    const [dx, dy] = [x - this.camera.x, y - this.camera.y];
    const gap = Math.hypot(dx, dy);
    if (this.camera.k !== k || gap < 1 || gap > room[0] / 2 || prefersReducedMotion())
      return { k, x, y };
    this.repaint();
    return { k, x: this.camera.x + dx / 4, y: this.camera.y + dy / 4 };
  }

  /**
   * An end that is out of sight is shown faintly at the edge, in its direction.
   * @param {import("./scene.js").Brush} brush @param {import("./scene.js").Scene} scene
   */
  draw(brush, scene) {
    super.draw(brush, scene);
    const { size, end } = scene;
    const { k, x, y } = this.camera;
    const half = [this.canvas.clientWidth / 2 / k, this.canvas.clientHeight / 2 / k];
    const middle = [half[0] - x / k, half[1] - y / k];
    const [dx, dy] = centreOf(end, size).map((at, axis) => at - middle[axis]);
    if (Math.abs(dx) < half[0] && Math.abs(dy) < half[1]) return;
    const share = Math.min((half[0] - 0.75) / Math.abs(dx), (half[1] - 0.75) / Math.abs(dy));
    const { pen } = brush;
    pen.save();
    pen.translate(middle[0] + dx * share, middle[1] + dy * share);
    pen.globalAlpha = 0.6;
    badge(brush, [0, 0], "E", "ink");
    pen.rotate(Math.atan2(dy, dx));
    pen.fillStyle = brush.colour("ink");
    pen.fill(new Path2D("M.68 0L.42 .2V-.2Z"));
    pen.restore();
  }
}
