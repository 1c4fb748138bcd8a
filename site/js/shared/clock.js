/** @param {number} time In milliseconds. */
export function clockText(time) {
  const seconds = Math.floor(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A stopwatch or, given a limit, a countdown. It goes by the wall clock, so it runs in a hidden tab. */
export class Clock {
  #text = "";
  #banked = 0;
  #limit = 0;
  /** @type {number | null} */
  #started = null;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {HTMLElement} face @param {() => void} expired @param {() => void} [ticked] Hears of each second. */
  constructor(face, expired, ticked) {
    this.ticked = ticked;
    this.face = face;
    this.expired = expired;
  }

  get time() {
    return this.#banked + (this.#started === null ? 0 : Date.now() - this.#started);
  }

  get running() {
    return this.#started !== null;
  }

  /** Both in milliseconds. A limit of 0 is none. */
  set(time = 0, limit = 0) {
    this.stop();
    [this.#banked, this.#limit] = [time, limit];
    this.tick();
  }

  start() {
    if (this.running) return;
    this.#started = Date.now();
    this.#timer = setInterval(() => this.tick(), 100);
    this.tick();
  }

  stop() {
    [this.#banked, this.#started] = [this.time, null];
    clearInterval(this.#timer);
  }

  tick() {
    const left = Math.max(0, this.#limit - this.time);
    const text = clockText(this.#limit ? left + 999 : this.time);
    if (text !== this.#text) {
      this.face.textContent = this.#text = text;
      if (this.running) this.ticked?.();
    }
    if (this.running && this.#limit && !left) {
      this.stop();
      this.expired();
    }
  }
}
