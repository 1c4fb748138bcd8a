// The board on which a person plays. It adds two animations to a FollowingBoard:
// - `showGame`: the player, a ball of thread, glides along their route (the scene's `trail`).
// - `showEnded`: the fog lifts, the thread is pulled taut, and sparks may fly.
//
// Animation never holds up the game. A move that is made during a glide starts a new glide from
// wherever the ball is.
import { prefersReducedMotion } from "../../shared/dom.js";
import { clamp } from "../grid.js";
import { paintLifting, paintSparks } from "./ending.js";
import { FollowingBoard } from "./following-board.js";

/** @import { Brush, Scene } from "./scene.js" */

/** A glide takes `least` milliseconds and `perStep` more for each step, up to `most`. */
const GLIDE_MS = { least: 70, perStep: 45, most: 450 };
/** When each part of the ending starts and stops, in milliseconds. */
const ENDING_MS = { lift: [0, 1000], pull: [700, 1300], sparks: [150, 2400] };
/** The start time of an animation that is not to be seen. It has always finished. */
const LONG_AGO = -Infinity;

/**
 * Return how far an animation has got, from 0 to 1.
 * @param {number} since
 * @param {number[]} times When it starts and stops, in milliseconds after `since`.
 */
function progress(since, [start, stop]) {
  if (prefersReducedMotion()) return 1;
  return clamp((performance.now() - since - start) / (stop - start), 0, 1);
}

/**
 * Map an even progress from 0 to 1 onto one that starts fast and slows down.
 * @param {number} share
 */
const easeOut = (share) => 1 - (1 - share) ** 2;

export class PlayerBoard extends FollowingBoard {
  /** The move being animated: its first step, when it began, and how long it takes. */
  #glide = { from: 0, since: 0, duration: 1 };
  /** When the ending began, whether there is fog to lift, and whether it has sparks. */
  #ending = { since: LONG_AGO, lifts: false, perfect: false };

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
    this.#glide = { from, since: to > from ? performance.now() : LONG_AGO, duration };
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
    const since = endsNow ? performance.now() : LONG_AGO;
    // A scene that had `exits` (all its walls) had no fog.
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
    // The ball's distance from the trail's end shrinks from the whole move to nothing.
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
    const { lift, pull, sparks } = ENDING_MS;
    const [lifted, pulled, flown] = [lift, pull, sparks].map((times) => progress(since, times));
    const isWon = scene.trail?.position === scene.end;
    const shown = { ...scene, pulled: isWon ? easeOut(pulled) : 0 };
    if (lifts && lifted < 1) paintLifting(brush, shown, lifted);
    else super.draw(brush, shown);
    if (perfect && flown < 1) paintSparks(brush, scene, flown);
    // Go on until the last part has finished.
    if ((perfect ? flown : pulled) < 1) this.repaint();
  }
}
