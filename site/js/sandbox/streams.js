const LONGEST_LOG = 65_536;

/** What Python writes to its real standard output and error during one call. */
export class Streams {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #output = [];
  #errors = "";
  #most = 0;
  #size = 0;
  #decoder = new TextDecoder();

  /** @param {() => void} flooded */
  constructor(flooded) {
    this.flooded = flooded;
  }

  /** @param {number} most Bytes of output. With 0, any output joins the errors. */
  begin(most) {
    [this.#output, this.#errors, this.#most, this.#size] = [[], "", most, 0];
  }

  /** @param {Uint8Array} bytes */
  out(bytes) {
    if (!this.#most) return this.error(bytes);
    const before = this.#size;
    this.#size += bytes.length;
    if (this.#size <= this.#most) this.#output.push(bytes.slice());
    else if (before <= this.#most) this.flooded();
    return bytes.length;
  }

  /** @param {Uint8Array} bytes */
  error(bytes) {
    this.#errors += this.#decoder.decode(bytes.slice(-LONGEST_LOG), { stream: true });
    if (this.#errors.length > 2 * LONGEST_LOG) this.#errors = this.#errors.slice(-LONGEST_LOG);
    return bytes.length;
  }

  get written() {
    return { output: this.#output, errors: this.#errors };
  }
}
