// Captures what a visitor's Python prints in the sandbox, within limits on its size. Standard
// output is kept as bytes, and standard error as text, which we call the log.

/** @import { Message } from "./worker.js" */

/** How many characters are kept from the beginning and from the end of a long log. */
const [BEGINNING, END] = [200_000, 50_000];
/**
 * The log is sent to the page after each of the first writes, in case the code then hangs inside a
 * built-in function. There, the regular updates from interpreter.js cannot run.
 */
const WRITES_SENT_AT_ONCE = 100;

/** What Python has printed during one step of the code, such as one move of a bot. */
export class Streams {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  output = [];
  #outputBytes = 0;
  #maxOutputBytes = 0;
  #log = "";
  #logWrites = 0;
  #decoder = new TextDecoder();
  /**
   * Collects the output while `capture` is running.
   * @type {number[] | undefined}
   */
  #captured;

  /** @param {(message: Message) => void} send Sends a message to the page. */
  constructor(send) {
    this.send = send;
  }

  /** The log, without its middle if it is long. */
  get log() {
    if (this.#log.length <= BEGINNING + END) return this.#log;
    return `${this.#log.slice(0, BEGINNING)}\n…\n${this.#log.slice(-END)}`;
  }

  /**
   * Start again for a new step.
   * @param {number} maxOutputBytes With 0, standard output goes to the log instead.
   */
  reset(maxOutputBytes) {
    this.#maxOutputBytes = maxOutputBytes;
    this.output = [];
    this.#outputBytes = this.#logWrites = 0;
    this.#log = "";
    this.#decoder.decode(); // Discard any incomplete character.
  }

  /**
   * Run some work of our own and return what it prints, keeping that out of the visitor's output.
   * If the work throws, Python has crashed and this worker is ended, so nothing needs restoring.
   * @param {() => void} work
   */
  capture(work) {
    this.#captured = [];
    work();
    const bytes = new Uint8Array(this.#captured);
    this.#captured = undefined;
    return new TextDecoder().decode(bytes);
  }

  /**
   * Receive bytes from standard output, and return their number, as Pyodide requires.
   * @param {Uint8Array} bytes
   */
  writeOutput(bytes) {
    if (this.#captured) this.#captured.push(...bytes);
    else if (!this.#maxOutputBytes) this.writeLog(bytes);
    else if (this.#outputBytes <= this.#maxOutputBytes) {
      this.#outputBytes += bytes.length;
      // "Flooded" means too much output. It is sent once, and later output is dropped.
      if (this.#outputBytes > this.#maxOutputBytes) this.send({ kind: "flooded" });
      else this.output.push(bytes.slice());
    }
    return bytes.length;
  }

  /**
   * Receive bytes from standard error, and return their number.
   * @param {Uint8Array} bytes
   */
  writeLog(bytes) {
    this.#log += this.#decoder.decode(bytes.slice(), { stream: true });
    // Shortening is slow, so it waits until the log is well over its limit.
    if (this.#log.length > 2 * BEGINNING) this.#log = this.log;
    if (++this.#logWrites <= WRITES_SENT_AT_ONCE) this.send({ kind: "log", text: this.log });
    return bytes.length;
  }
}
