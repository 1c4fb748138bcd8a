// A board for mazes that are too large to play on the screen as a whole. It shows the part around
// the player and scrolls as they move. A small maze is simply shown whole.
//
// A Board is a canvas that paints a maze. Its "camera" is {k, x, y}: a cell is k pixels wide, and
// the maze's top left corner is at the pixel (x, y). `fitted` returns the camera that shows all of
// it, and `trail.point` is the player's position, in cells.
import { prefersReducedMotion } from "../../shared/dom.js";
import { Board, MARGIN } from "./board.js";
import { centreOf, clamp } from "../grid.js";
import { badge } from "./pen.js";

/** A maze is shown in part if its cells would otherwise be smaller than this, in pixels. */
const SMALLEST_CELL = 12;
/** The size of a cell when a maze is shown in part, in pixels. */
const CLOSE_CELL = 28;
/** The size of the largest daily maze. Solving one needs the whole maze in view, on any screen. */
const ALWAYS_WHOLE = 19;

export class FollowingBoard extends Board {
  /** Whether the player has asked to see the whole maze. */
  overview = false;
  /** Whether the game has ended, after which the whole maze is always shown. */
  isOver = false;
  /**
   * Called with whether the whole maze fits, before each frame is painted.
   * @type {(fits: boolean) => void}
   */
  onFit = () => {};

  /**
   * Return a camera that moves towards the player, and never goes past the maze's edge.
   * @param {import("./scene.js").Scene} scene
   */
  aim({ size, trail }) {
    const fits = size <= ALWAYS_WHOLE || this.fitted(size).k >= SMALLEST_CELL;
    this.onFit(fits);
    if (this.overview || this.isOver || !trail || fits) return this.fitted(size);
    const k = CLOSE_CELL;
    const canvasSize = [this.canvas.clientWidth, this.canvas.clientHeight];
    // On each axis, centre the player, but keep the maze's edges within MARGIN of the canvas's.
    const [x, y] = trail.point.map((at, axis) => {
      const centred = canvasSize[axis] / 2 - at * k;
      return Math.round(clamp(centred, canvasSize[axis] - MARGIN - size * k, MARGIN));
    });
    // Cover a quarter of the distance in each frame, or jump if it is tiny or very large.
    const [dx, dy] = [x - this.camera.x, y - this.camera.y];
    const gap = Math.hypot(dx, dy);
    if (this.camera.k !== k || gap < 1 || gap > canvasSize[0] / 2 || prefersReducedMotion())
      return { k, x, y };
    this.repaint();
    return { k, x: this.camera.x + dx / 4, y: this.camera.y + dy / 4 };
  }

  /**
   * Paint the scene. If the end is out of view, point to it with a faint badge at the canvas's
   * edge.
   * @param {import("./scene.js").Brush} brush
   * @param {import("./scene.js").Scene} scene
   */
  draw(brush, scene) {
    super.draw(brush, scene);
    const { k, x, y } = this.camera;
    // In cells: half of the canvas's size, its middle, and the offset from there to the end.
    const half = [this.canvas.clientWidth / 2 / k, this.canvas.clientHeight / 2 / k];
    const middle = [half[0] - x / k, half[1] - y / k];
    const [dx, dy] = centreOf(scene.end, scene.size).map((at, axis) => at - middle[axis]);
    if (Math.abs(dx) < half[0] && Math.abs(dy) < half[1]) return;
    // Shorten that offset until the badge is 0.75 of a cell inside the canvas.
    const scale = Math.min((half[0] - 0.75) / Math.abs(dx), (half[1] - 0.75) / Math.abs(dy));
    const { pen } = brush;
    pen.save();
    pen.translate(middle[0] + dx * scale, middle[1] + dy * scale);
    pen.globalAlpha = 0.85;
    badge(brush, [0, 0], "E", "lamp", { ink: "wall" });
    pen.rotate(Math.atan2(dy, dx));
    pen.fillStyle = brush.colour("lamp");
    pen.fill(new Path2D("M.68 0L.42 .2V-.2Z")); // A triangle beside the badge, pointing outwards.
    pen.restore();
  }
}
