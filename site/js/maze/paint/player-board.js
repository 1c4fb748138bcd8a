// The board of a game in play: the walker glides, open ways stand out, and at the end the fog lifts.
import { prefersReducedMotion } from "../../shared/dom.js";
import { FollowingBoard } from "./following-board.js";
import { across, centreOf, WAYS } from "../grid.js";
import { stroke } from "./pen.js";
import { paintScene } from "./scene.js";
import { UNSEEN } from "../trail.js";

/** @typedef {import("./scene.js").Brush} Brush */
/** @typedef {import("./scene.js").Scene} Scene */

/** Cells a second, and the seconds that the longest corridor may take. */
const [SLOWEST, LONGEST] = [16, 0.45];
/** Milliseconds that the fog takes to lift. */
const LIFTING = 900;

export class PlayerBoard extends FollowingBoard {
  #isOver = false;
  #glide = { from: 0, since: 0, speed: 0 };
  #liftedAt = -Infinity;

  get showsAll() {
    return this.overview || this.#isOver;
  }

  /** Show a game in play, and take the walker to the end of the trail. @param {Scene | null} scene */
  showGame(scene) {
    this.#isOver = false;
    const [from, to] = [scene?.trail?.shown ?? 0, scene?.trail?.steps ?? 0];
    const speed = prefersReducedMotion() ? Infinity : Math.max(SLOWEST, (to - from) / LONGEST);
    this.#glide = { from, since: performance.now() - 1, speed };
    this.show(scene);
  }

  /** Wait for the walker. */
  arrived() {
    const { from, since, speed } = this.#glide;
    const due = since + (1000 * ((this.scene?.trail?.steps ?? 0) - from)) / speed;
    return new Promise((done) => setTimeout(done, due - performance.now()));
  }

  /** @param {Scene} scene @param {boolean} [lifting] Whether the fog goes now. */
  showEnded(scene, lifting = false) {
    this.#isOver = true;
    this.#liftedAt = lifting && !prefersReducedMotion() ? performance.now() : -Infinity;
    this.show(scene);
  }

  /** @param {Brush} brush @param {Scene} scene */
  draw(brush, scene) {
    const lifted = (performance.now() - this.#liftedAt) / LIFTING;
    if (!this.#isOver) this.#drawGame(brush, scene);
    else if (lifted < 1) this.#drawLifting(brush, scene, lifted);
    else super.draw(brush, scene);
  }

  /** @param {Brush} brush @param {Scene} scene */
  #drawGame(brush, scene) {
    const { trail } = scene;
    if (!trail) return;
    const { from, since, speed } = this.#glide;
    trail.seek(Math.min(trail.steps, from + (speed * (performance.now() - since)) / 1000));
    const isMoving = trail.at < trail.steps;
    super.draw(brush, isMoving ? { ...scene, shaded: undefined, marked: undefined } : scene);
    if (isMoving) this.repaint();
    else
      openings(brush, trail, [
        scene.end,
        ...(scene.crossed ?? []),
        ...Object.keys(scene.notes ?? {}).map(Number),
      ]);
  }

  /** The fog draws back in a widening ring about the walker. @param {Brush} brush @param {Scene} scene @param {number} share */
  #drawLifting(brush, scene, share) {
    const { pen } = brush;
    paintScene(brush, { ...scene, exits: undefined, path: undefined, crossed: undefined });
    pen.save();
    pen.beginPath();
    pen.arc(...(scene.trail?.point ?? [0, 0]), share ** 2 * 1.5 * scene.size, 0, 2 * Math.PI);
    pen.clip();
    paintScene(brush, scene);
    pen.restore();
    this.repaint();
  }
}

/** An arrowhead in each way that opens onto fog. @param {Brush} brush @param {import("../trail.js").Trail} trail @param {number[]} badged */
function openings(brush, { position, seen, size }, badged) {
  const { pen } = brush;
  const [x, y] = centreOf(position, size);
  pen.beginPath();
  for (const side of Object.keys(WAYS).map(Number)) {
    const cell = across(position, side, size);
    if (cell === null || badged.includes(cell) || !(seen[position] & side) || seen[cell] !== UNSEEN)
      continue;
    const [aheadX, aheadY] = centreOf(cell, size);
    const [dx, dy] = [aheadX - x, aheadY - y];
    pen.moveTo(x + 0.62 * dx - 0.22 * dy, y + 0.62 * dy - 0.22 * dx);
    pen.lineTo(x + 0.86 * dx, y + 0.86 * dy);
    pen.lineTo(x + 0.62 * dx + 0.22 * dy, y + 0.62 * dy + 0.22 * dx);
  }
  stroke(brush, brush.colour("thread"), Math.max(0.11, 2.5 * brush.pixel));
}
