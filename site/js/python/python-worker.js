import { wrap } from "comlink";
import { siteUrl } from "../shared/dom.js";

/** Python's answer that the input cannot be used, with a message for the visitor. */
export class Refusal extends Error {
  /** @param {string} message @param {string | null} [field] The parameter at fault. */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/**
 * @typedef {object} Options
 * @property {(event: any) => unknown} [listen] Hears progress, and answers Python's questions.
 * @property {AbortSignal} [signal]
 */

/** Milliseconds that a cancelled call has to come up for air, before its worker is ended. */
const GRACE = 300;
let lastId = 0;

/** One worker running Python, from its start to its death. */
export class PythonWorker {
  alive = true;
  /** Settles when it is known whether the worker has survived a cancelled call. */
  recovered = Promise.resolve();
  #worker = new Worker(siteUrl(BUILD.worker), { type: "module" });
  /** @type {import("comlink").Remote<import("./worker.js").Api>} */
  #api = wrap(this.#worker);
  /** @type {Set<(reason: Error) => void>} */
  #waiting = new Set();

  constructor() {
    this.#worker.onerror = () => this.end();
    const lock = `python-${Math.random()}`;
    this.ready = this.#await(this.#api.ready(lock));
    this.ready.then(
      () => navigator.locks?.request(lock, () => this.end()).catch(() => {}),
      () => this.end(),
    );
  }

  end() {
    this.alive = false;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new Error("Python stopped."));
  }

  /** @param {string} name @param {object} args @param {Options} [options] @returns {Promise<any>} */
  async call(name, args, { listen, signal } = {}) {
    const id = ++lastId;
    try {
      await this.#await(this.ready, signal);
      let step = await this.#step(this.#api.begin(id, name, JSON.stringify(args)), signal);
      while ("event" in step) {
        const reply = await listen?.(step.event);
        signal?.throwIfAborted();
        step = await this.#step(this.#api.resume(id, JSON.stringify(reply ?? null)), signal);
      }
      if ("refusal" in step) throw new Refusal(step.refusal, step.field);
      return step.value;
    } finally {
      this.#api.end(id).catch(() => this.end());
    }
  }

  /** @param {Promise<string>} answer @param {AbortSignal} [signal] */
  async #step(answer, signal) {
    try {
      return JSON.parse(await this.#await(answer, signal));
    } catch (error) {
      // After an error that is not a refusal, nothing says that the interpreter is still sound.
      if (signal?.aborted) this.recovered = this.#reprieve(answer);
      else this.end();
      throw error;
    }
  }

  /** @param {Promise<string>} answer To a step that was cancelled. */
  async #reprieve(answer) {
    const timer = setTimeout(() => this.end(), GRACE);
    await this.#await(answer).catch(() => this.end());
    clearTimeout(timer);
  }

  /**
   * Wait for the worker, unless it dies or the call is cancelled first.
   * @template T @param {Promise<T>} answer @param {AbortSignal} [signal] @returns {Promise<T>}
   */
  #await(answer, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (!this.alive) throw new Error("Python stopped.");
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => {
        signal?.removeEventListener("abort", cancel);
        this.#waiting.delete(reject);
      });
    });
  }
}
