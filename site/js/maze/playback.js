// The controls for replaying a game: play, pause, step, a slider and a menu of speeds. They only
// keep track of the step, and call back to have it shown. templates/macros.html has their HTML.
//
// The game is a walk through a maze. It may be finished, or may still be growing while a bot plays
// it.
import { $, $$, prefersReducedMotion } from "../shared/dom.js";
import { repeatWhileHeld } from "../shared/held-button.js";

/** The most time that one frame counts for, so that a hidden tab does not skip ahead. */
const MAX_FRAME_MS = 200;

export class Playback {
  /** The position in the game. It has a fraction while the replay is running. */
  #step = 0;
  /** The number of the game's last step so far. */
  #last = 0;
  /** The id of the next animation frame, or 0 while the replay is not running. */
  #frame = 0;
  /** Whether to play on when more steps come. */
  #isFollowing = false;

  /**
   * @param {string} selector
   * @param {(step: number) => void} seek Shows the game at a step.
   */
  constructor(selector, seek) {
    this.seek = seek;
    this.controls = $$(`${selector} :is(button, input)`);
    this.toggle = $(`${selector} .play`);
    this.scrubber = $(`${selector} input`, HTMLInputElement);
    this.speed = $(`${selector} select`, HTMLSelectElement);
    this.counter = $(`${selector} .counter`);
    this.toggle.onclick = () => (this.#frame ? this.pause() : this.play());
    this.scrubber.oninput = () => this.go(this.scrubber.valueAsNumber);
    repeatWhileHeld($(`${selector} .back`), () => this.go(Math.floor(this.#step) - 1));
    repeatWhileHeld($(`${selector} .on`), () => this.go(Math.floor(this.#step) + 1));
  }

  /**
   * Load a finished game. Show its last step, or with `playing`, play it from the start.
   * @param {number} steps
   */
  load(steps, { playing = false } = {}) {
    this.#setLength(steps);
    this.go(steps);
    if (playing && !prefersReducedMotion()) this.play();
  }

  /** Start a game that is still being played. Its steps are shown as `extend` reports them. */
  begin() {
    this.load(0);
    this.#isFollowing = true;
  }

  /**
   * Report that the game has grown longer.
   * @param {number} steps How many there are by now.
   */
  extend(steps) {
    this.#setLength(steps);
    this.#show(this.#isFollowing && prefersReducedMotion() ? steps : this.#step);
    if (this.#isFollowing && !this.#frame && this.#step < steps) this.play();
  }

  /** Resume playing when more steps arrive. */
  follow() {
    this.#isFollowing = true;
  }

  /**
   * Pause at a step.
   * @param {number} step
   */
  go(step) {
    this.pause();
    this.#show(step);
  }

  play() {
    if (this.#step >= this.#last) this.#show(0);
    this.#isFollowing = true;
    this.toggle.textContent = "Pause";
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const seconds = Math.min(now - before, MAX_FRAME_MS) / 1000;
      this.#show(this.#step + seconds * Number(this.speed.value));
      before = now;
      if (this.#step < this.#last) this.#frame = requestAnimationFrame(advance);
      else this.#stopAnimation();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    this.#isFollowing = false;
    this.#stopAnimation();
  }

  /** @param {number} steps */
  #setLength(steps) {
    this.#last = steps;
    this.scrubber.max = String(steps);
    for (const control of this.controls) control.toggleAttribute("disabled", !steps);
  }

  #stopAnimation() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.toggle.textContent = "Play";
  }

  /** @param {number} step */
  #show(step) {
    this.#step = Math.min(Math.max(step, 0), this.#last);
    const whole = Math.floor(this.#step);
    this.scrubber.valueAsNumber = whole;
    this.counter.textContent = `${whole.toLocaleString("en")} / ${this.#last.toLocaleString("en")}`;
    this.seek(whole);
  }
}
