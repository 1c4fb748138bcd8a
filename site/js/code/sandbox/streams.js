/** Characters that are kept of the beginning and of the end of what one call writes. */
const [BEGINNING, END] = [200_000, 50_000];
/** After so many writes in one call, news of them is sent only every so many milliseconds. */
const [EAGER_WRITES, PAUSE] = [100, 100];

/** @param {string} text */
const clipped = (text) =>
  text.length > BEGINNING + END ? `${text.slice(0, BEGINNING)}\n…\n${text.slice(-END)}` : text;

/** What Python writes to its real standard output and error during one call. */
export class Streams {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #output = [];
  #errors = "";
  #most = 0;
  #size = 0;
  #decoder = new TextDecoder();
  /** What is written aside, while that lasts. @type {number[] | undefined} */
  #aside;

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

  /** The output of some work of our own, which the call's is kept clear of. @param {() => void} work */
  aside(work) {
    this.#aside = [];
    try {
      work();
      return new TextDecoder().decode(new Uint8Array(this.#aside));
    } finally {
      this.#aside = undefined;
    }
  }

  /** @param {Uint8Array} bytes */
  out(bytes) {
    if (this.#aside) {
      this.#aside.push(...bytes);
      return bytes.length;
    }
    if (!this.#most) return this.error(bytes);
    const before = this.#size;
    this.#size += bytes.length;
    if (this.#size <= this.#most) this.#output.push(bytes.slice());
    else if (before <= this.#most) this.send({ flooded: true });
    return bytes.length;
  }

  /** @param {Uint8Array} bytes */
  error(bytes) {
    this.#errors += this.#decoder.decode(bytes.slice(), { stream: true });
    if (this.#errors.length > 2 * BEGINNING) this.#errors = clipped(this.#errors);
    // The call may never end, so the page hears of its log as it goes.
    if (++this.#writes <= EAGER_WRITES || performance.now() - this.#sentAt > PAUSE) {
      this.#sentAt = performance.now();
      this.send({ soFar: clipped(this.#errors) });
    }
    return bytes.length;
  }

  get written() {
    return { output: this.#output, errors: clipped(this.#errors) };
  }
}
