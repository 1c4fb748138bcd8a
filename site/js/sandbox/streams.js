const LONGEST_LOG = 65_536;
/** After so many writes in one call, news of them is sent only every so many milliseconds. */
const [EAGER_WRITES, PAUSE] = [100, 100];

/** What Python writes to its real standard output and error during one call. */
export class Streams {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #output = [];
  #errors = "";
  #most = 0;
  #size = 0;
  #decoder = new TextDecoder();

  #writes = 0;
  #sentAt = 0;

  /** @param {(news: {flooded: true} | {soFar: string}) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {number} most Bytes of output. With 0, any output joins the errors. */
  begin(most) {
    this.#writes = 0;
    [this.#output, this.#errors, this.#most, this.#size] = [[], "", most, 0];
  }

  /** @param {Uint8Array} bytes */
  out(bytes) {
    if (!this.#most) return this.error(bytes);
    const before = this.#size;
    this.#size += bytes.length;
    if (this.#size <= this.#most) this.#output.push(bytes.slice());
    else if (before <= this.#most) this.send({ flooded: true });
    return bytes.length;
  }

  /** @param {Uint8Array} bytes */
  error(bytes) {
    this.#errors += this.#decoder.decode(bytes.slice(-LONGEST_LOG), { stream: true });
    if (this.#errors.length > 2 * LONGEST_LOG) this.#errors = this.#errors.slice(-LONGEST_LOG);
    // The call may never end, so the page hears of its log as it goes.
    if (++this.#writes <= EAGER_WRITES || performance.now() - this.#sentAt > PAUSE) {
      this.#sentAt = performance.now();
      this.send({ soFar: this.#errors.slice(-LONGEST_LOG) });
    }
    return bytes.length;
  }

  get written() {
    return { output: this.#output, errors: this.#errors };
  }
}
