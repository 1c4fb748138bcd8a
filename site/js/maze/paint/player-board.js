// The board on which a person plays. It adds animation to a FollowingBoard: the player glides along
// corridors, arrows mark the unexplored openings, and the fog lifts when the game ends.
import { prefersReducedMotion } from "../../shared/dom.js";
import { FollowingBoard } from "./following-board.js";
import { across, centreOf, WAYS } from "../grid.js";
import { stroke } from "./pen.js";
import { paintScene } from "./scene.js";
import { UNSEEN } from "../trail.js";

/** @typedef {import("./scene.js").Brush} Brush */
/** @typedef {import("./scene.js").Scene} Scene */

/** The player's usual speed, in cells a second. */
const MIN_SPEED = 16;
/** The player goes faster if a move would otherwise take longer than this. */
const MAX_MOVE_SECONDS = 0.45;
/** Milliseconds that the fog takes to lift. */
const LIFT_MS = 900;

export class PlayerBoard extends FollowingBoard {
  #isOver = false;
  /** The move being animated: its first step, when it began, and its speed. */
  #glide = { from: 0, since: 0, speed: 0 };
  #liftedAt = -Infinity;

  get showsAll() {
    return this.overview || this.#isOver;
  }

  /**
   * Show a game in progress, and animate the player to the end of the trail.
   * @param {Scene | null} scene
   */
  showGame(scene) {
    this.#isOver = false;
    const [from, to] = [scene?.trail?.shown ?? 0, scene?.trail?.steps ?? 0];
    const speed = prefersReducedMotion()
      ? Infinity
      : Math.max(MIN_SPEED, (to - from) / MAX_MOVE_SECONDS);
    this.#glide = { from, since: performance.now() - 1, speed };
    this.show(scene);
  }

  /** Return a promise that resolves when that animation has finished. */
  arrived() {
    const { from, since, speed } = this.#glide;
    const due = since + (1000 * ((this.scene?.trail?.steps ?? 0) - from)) / speed;
    return new Promise((done) => setTimeout(done, due - performance.now()));
  }

  /**
   * Show a finished game. With `lifting`, animate the fog away.
   * @param {Scene} scene
   */
  showEnded(scene, { lifting = false } = {}) {
    this.#isOver = true;
    this.#liftedAt = lifting && !prefersReducedMotion() ? performance.now() : -Infinity;
    this.show(scene);
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  draw(brush, scene) {
    const lifted = (performance.now() - this.#liftedAt) / LIFT_MS;
    if (!this.#isOver) this.#drawGame(brush, scene);
    else if (lifted < 1) this.#drawLifting(brush, scene, lifted);
    else super.draw(brush, scene);
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  #drawGame(brush, scene) {
    const { trail } = scene;
    if (!trail) return;
    const { from, since, speed } = this.#glide;
    trail.seek(Math.min(trail.steps, from + (speed * (performance.now() - since)) / 1000));
    const isMoving = trail.at < trail.steps;
    super.draw(brush, isMoving ? { ...scene, shaded: undefined, marked: undefined } : scene);
    if (isMoving) this.repaint();
    else
      paintOpenings(brush, trail, [
        scene.end,
        ...(scene.crossed ?? []),
        ...Object.keys(scene.notes ?? {}).map(Number),
      ]);
  }

  /**
   * Paint the revealed maze inside a circle that grows around the player, and fog outside it.
   * @param {Brush} brush
   * @param {Scene} scene
   * @param {number} progress
   */
  #drawLifting(brush, scene, progress) {
    const { pen } = brush;
    paintScene(brush, { ...scene, exits: undefined, path: undefined, crossed: undefined });
    pen.save();
    pen.beginPath();
    pen.arc(...(scene.trail?.point ?? [0, 0]), progress ** 2 * 1.5 * scene.size, 0, 2 * Math.PI);
    pen.clip();
    paintScene(brush, scene);
    pen.restore();
    this.repaint();
  }
}

/**
 * Paint an arrowhead in each opening of the player's cell that leads to an unvisited cell.
 * @param {Brush} brush
 * @param {import("../trail.js").Trail} trail
 * @param {number[]} badged Cells that already show a symbol, and get no arrowhead.
 */
function paintOpenings(brush, { position, seen, size }, badged) {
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
  stroke(brush, "thread", Math.max(0.11, 2.5 * brush.pixel));
}
