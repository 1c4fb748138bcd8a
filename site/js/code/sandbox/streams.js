// Captures what a visitor's Python prints in the sandbox, within limits on its size.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.

/** How many characters are kept from the beginning and from the end of a long log. */
const [BEGINNING, END] = [200_000, 50_000];
/** The first writes are each sent to the page at once. Later ones are sent at intervals. */
const [EAGER_WRITES, UPDATE_MS] = [100, 100];

/** @param {string} text */
const clipped = (text) =>
  text.length > BEGINNING + END ? `${text.slice(0, BEGINNING)}\n…\n${text.slice(-END)}` : text;

/** What Python writes to its real standard output and error during one call. */
export class Streams {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #output = [];
  #errors = "";
  #maxBytes = 0;
  #size = 0;
  #decoder = new TextDecoder();
  /**
   * Collects the output while `capture` is running.
   * @type {number[] | undefined}
   */
  #captured;

  #writes = 0;
  #sentAt = 0;

  /**
   * @param {(update: {flooded: true} | {soFar: string}) => void} send Tells the page that the
   *   output is over its limit, or what the log holds so far.
   */
  constructor(send) {
    this.send = send;
  }

  /**
   * Start again for a new call.
   * @param {number} maxBytes The limit on standard output. With 0, that output goes to the error
   *   log.
   */
  begin(maxBytes) {
    this.#writes = 0;
    [this.#output, this.#errors, this.#maxBytes, this.#size] = [[], "", maxBytes, 0];
  }

  /**
   * Run some work of our own and return what it prints, keeping that out of the visitor's output.
   * @param {() => void} work
   */
  capture(work) {
    this.#captured = [];
    try {
      work();
      return new TextDecoder().decode(new Uint8Array(this.#captured));
    } finally {
      this.#captured = undefined;
    }
  }

  /**
   * Receive bytes from standard output.
   * @param {Uint8Array} bytes
   */
  out(bytes) {
    if (this.#captured) {
      this.#captured.push(...bytes);
      return bytes.length;
    }
    if (!this.#maxBytes) return this.error(bytes);
    const before = this.#size;
    this.#size += bytes.length;
    if (this.#size <= this.#maxBytes) this.#output.push(bytes.slice());
    // Tell the page only once, at the write that passes the limit.
    else if (before <= this.#maxBytes) this.send({ flooded: true });
    return bytes.length;
  }

  /**
   * Receive bytes from standard error.
   * @param {Uint8Array} bytes
   */
  error(bytes) {
    this.#errors += this.#decoder.decode(bytes.slice(), { stream: true });
    if (this.#errors.length > 2 * BEGINNING) this.#errors = clipped(this.#errors);
    // The call may never end, so the page hears of its log as it goes.
    if (++this.#writes <= EAGER_WRITES || performance.now() - this.#sentAt > UPDATE_MS) {
      this.#sentAt = performance.now();
      this.send({ soFar: clipped(this.#errors) });
    }
    return bytes.length;
  }

  get written() {
    return { output: this.#output, errors: clipped(this.#errors) };
  }
}
