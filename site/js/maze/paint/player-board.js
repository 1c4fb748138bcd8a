// The board on which a person plays. It adds animation to a FollowingBoard: the ball glides along
// corridors, and when the game ends the fog lifts, the thread is pulled taut and sparks may fly.
//
// Animation never holds up the game. A move that is made during a glide starts a new glide from
// wherever the ball is.
//
// The player is drawn as a ball that unrolls a thread, and fog hides the cells that they have not
// visited. A "scene" says what to paint. Its `trail` is the player's route, which can `seek` to any
// fraction of a step, and it has `exits` (all the walls) only once the fog is lifted. A "brush" is
// a canvas context with the theme's colours, scaled so that a cell is one unit.
import { prefersReducedMotion } from "../../shared/dom.js";
import { clamp } from "../grid.js";
import { FollowingBoard } from "./following-board.js";
import { scatter } from "./fog.js";
import { disc, glow } from "./pen.js";
import { paintScene } from "./scene.js";

/** @import { Brush, Scene } from "./scene.js" */

/** A glide takes `least` milliseconds and `perStep` more for each step, up to `most`. */
const GLIDE_MS = { least: 70, perStep: 45, most: 450 };
/** When each part of the ending starts and stops, in milliseconds. */
const ENDING_MS = { lift: [0, 1000], pull: [700, 1300], sparks: [150, 2400] };
const SPARK_COUNT = 70;
const SPARK = new Path2D("M0 -1Q.15 -.15 1 0Q.15 .15 0 1Q-.15 .15 -1 0Q-.15 -.15 0 -1");

/**
 * Return how far an animation has got, from 0 to 1.
 * @param {number} since
 * @param {number[]} times When it starts and stops, in milliseconds after `since`.
 */
function progress(since, [start, stop]) {
  if (prefersReducedMotion()) return 1;
  return clamp((performance.now() - since - start) / (stop - start), 0, 1);
}

/** @param {number} share */
const easeOut = (share) => 1 - (1 - share) ** 2;

export class PlayerBoard extends FollowingBoard {
  /** The move being animated: its first step, when it began, and how long it takes. */
  #glide = { from: 0, since: 0, duration: 1 };
  /** When the ending began, whether there is fog to lift, and whether it has sparks. */
  #ending = { since: -Infinity, lifts: false, perfect: false };

  /**
   * Show a game in progress, and animate the player to the end of the trail.
   * @param {Scene | null} scene
   * @param {{duration?: number}} [glide] Milliseconds. By default they depend on the distance.
   */
  showGame(scene, glide = {}) {
    this.isOver = false;
    const [from, to] = [scene?.trail?.shown ?? 0, scene?.trail?.steps ?? 0];
    const { least, perStep, most } = GLIDE_MS;
    const duration = glide.duration ?? Math.min(least + perStep * (to - from), most);
    this.#glide = { from, since: to > from ? performance.now() : -Infinity, duration };
    this.show(scene);
  }

  /** Return a promise that resolves when that animation has finished. */
  arrived() {
    const { since, duration } = this.#glide;
    const wait = duration * (1 - progress(since, [0, duration]));
    return new Promise((done) => setTimeout(done, wait));
  }

  /**
   * Show a finished game. If it `endsNow`, animate the ending, with sparks if it was `perfect`.
   * @param {Scene} scene
   */
  showEnded(scene, { endsNow = false, perfect = false } = {}) {
    this.isOver = true;
    const since = endsNow ? performance.now() : -Infinity;
    this.#ending = { since, lifts: !this.scene?.exits, perfect };
    this.show(scene);
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  draw(brush, scene) {
    if (this.isOver) return this.#drawEnding(brush, scene);
    const { trail } = scene;
    if (!trail) return;
    const { from, since, duration } = this.#glide;
    const glided = progress(since, [0, duration]);
    trail.seek(trail.steps - (trail.steps - from) * (1 - easeOut(glided)));
    // A hint's highlights are for the cell where the ball will stop, so hide them until it arrives.
    super.draw(brush, glided < 1 ? { ...scene, shaded: undefined, marked: undefined } : scene);
    if (glided < 1) this.repaint();
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  #drawEnding(brush, scene) {
    const { since, lifts, perfect } = this.#ending;
    const [lifted, pulled, flown] = Object.values(ENDING_MS).map((it) => progress(since, it));
    const isWon = scene.trail?.position === scene.end;
    const shown = { ...scene, pulled: isWon ? easeOut(pulled) : 0 };
    if (lifts && lifted < 1) paintLifting(brush, shown, lifted);
    else super.draw(brush, shown);
    if (perfect && flown < 1) paintSparks(brush, scene, flown);
    if ((perfect ? flown : pulled) < 1) this.repaint();
  }
}

/**
 * Paint the revealed maze inside a circle of light that grows around the player, and fog outside it.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {number} lifted From 0 to 1.
 */
function paintLifting(brush, scene, lifted) {
  const { pen } = brush;
  const centre = scene.trail?.point ?? [0, 0];
  // The circle ends up just longer than the maze's diagonal (√2 × size), so it covers every corner.
  const radius = lifted ** 1.5 * 1.45 * scene.size;
  paintScene(brush, { ...scene, exits: undefined, path: undefined, crossed: undefined });
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, scene.size, scene.size);
  pen.clip();
  glow(brush, centre, 1.9 * radius, "lamp", 1);
  disc(brush, centre, radius);
  pen.clip();
  paintScene(brush, scene);
  pen.restore();
}

/**
 * Paint sparks that fly from the player across the maze, and then fall and shrink.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {number} flown From 0 to 1.
 */
function paintSparks({ pen, colour }, { size, trail }, flown) {
  const [x, y] = trail?.point ?? [0, 0];
  // How far each spark has gone towards its target: fast at first, and then slowing.
  const out = 1 - (1 - flown) ** 5;
  for (let at = 1; at <= SPARK_COUNT; at++) {
    // `scatter` is a repeatable random number, so each spark keeps its target, which slowly sinks.
    const [toX, toY] = [size * scatter(at), size * (0.8 * scatter(at + 0.3) + 0.2 * flown ** 2)];
    const radius = size * (0.02 + 0.035 * scatter(at + 0.6)) * out * (1 - flown ** 3);
    pen.save();
    pen.translate(x + (toX - x) * out, y + (toY - y) * out);
    pen.rotate(at + 4 * flown);
    pen.scale(radius, radius);
    pen.fillStyle = colour(["ochre", "lamp", "yarn", "ochre", "signal"][at % 5]);
    pen.fill(SPARK);
    pen.restore();
  }
}
