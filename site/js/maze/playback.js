import { $, $$, prefersReducedMotion } from "../shared/dom.js";
import { repeatWhileHeld } from "../shared/held-button.js";

/** Play, pause, step, scrub and speed, as templates/macros.html lays them out. */
export class Playback {
  #step = 0;
  #last = 0;
  #frame = 0;
  /** Whether to play on when more steps come. */
  #isFollowing = false;

  /** @param {string} selector @param {(step: number) => void} seek */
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

  /** Take up a game: playing from its start, or else still, at its end. @param {number} steps */
  load(steps, { playing = false } = {}) {
    this.#endAt(steps);
    this.go(steps);
    if (playing && !prefersReducedMotion()) this.play();
  }

  /** Take up a game that is still being played. It is shown as its steps come in. */
  begin() {
    this.load(0);
    this.#isFollowing = true;
  }

  /** @param {number} steps How many there are by now. */
  extend(steps) {
    this.#endAt(steps);
    this.#show(this.#isFollowing && prefersReducedMotion() ? steps : this.#step);
    if (this.#isFollowing && !this.#frame && this.#step < steps) this.play();
  }

  /** Go on with the steps that are still to come. */
  follow() {
    this.#isFollowing = true;
  }

  /** @param {number} step */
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
      this.#show(this.#step + (Math.min(now - before, 200) / 1000) * Number(this.speed.value));
      before = now;
      if (this.#step < this.#last) this.#frame = requestAnimationFrame(advance);
      else this.#halt();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    this.#isFollowing = false;
    this.#halt();
  }

  /** @param {number} steps */
  #endAt(steps) {
    this.#last = steps;
    this.scrubber.max = String(steps);
    for (const it of this.controls) it.toggleAttribute("disabled", !steps);
  }

  #halt() {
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
