// Lets the sandbox's worker do a little work, and raise KeyboardInterrupt, while a visitor's Python
// is busy.

/** The signal that makes Python raise KeyboardInterrupt. */
const SIGINT = 2;
/** How often `onPoll` is called. */
const POLL_MS = 200;

/**
 * An object that stands in for Pyodide's interrupt buffer, which is normally a typed array. Python
 * reads element 0 every few dozen instructions, so the getter runs even during an endless loop.
 * Setting that element sends Python a signal.
 */
export class InterruptBuffer {
  #signal = 0;
  #nextPoll = Infinity;

  /** @param {() => void} onPoll Called now and then while the code is busy. */
  constructor(onPoll) {
    this.onPoll = onPoll;
  }

  get 0() {
    if (Date.now() > this.#nextPoll) {
      this.onPoll();
      this.restartTimer();
    }
    return this.#signal;
  }

  set 0(signal) {
    this.#signal = signal;
  }

  /** Make the running code raise KeyboardInterrupt. */
  interrupt() {
    this.#signal = SIGINT;
  }

  /** Put off the next `onPoll`. There is none until this is first called. */
  restartTimer() {
    this.#nextPoll = Date.now() + POLL_MS;
  }
}
