/** Milliseconds that code runs between looks at it. */
const GAP = 200;
const SIGINT = 2;

/**
 * Pyodide's interrupt buffer. Python reads its first element every few dozen loops and calls, and
 * while code is busy that is the worker's only chance to do anything.
 */
export class Interrupts {
  #signal = 0;
  #due = Infinity;

  /** @param {() => void} look Called now and then while the code is busy. */
  constructor(look) {
    this.look = look;
  }

  get 0() {
    if (Date.now() > this.#due) {
      this.look();
      this.begin();
    }
    return this.#signal;
  }

  set 0(signal) {
    this.#signal = signal;
  }

  begin() {
    this.#due = Date.now() + GAP;
  }

  interrupt() {
    this.#signal = SIGINT;
  }
}
