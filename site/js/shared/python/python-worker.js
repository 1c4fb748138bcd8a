import { wrap } from "comlink";
import { siteUrl } from "../dom.js";
import { WorkerError, valueOf } from "./errors.js";
import { answer } from "./events.js";

/** Milliseconds that a cancelled call has to reach its next event, before its worker is ended. */
const GRACE = 300;
let lastId = 0;

const { worker: script = "", bundle } = document.documentElement.dataset;

function takeWorker() {
  const worker = self.firstWorker ?? new Worker(siteUrl(script), { type: "module", name: bundle });
  delete self.firstWorker;
  return worker;
}

/** One worker running Python, from its start to its death. */
export class PythonWorker {
  alive = true;
  /** Settles when it is known whether the worker has survived a cancelled call. */
  recovered = Promise.resolve();
  #worker = takeWorker();
  /** @type {import("comlink").Remote<import("./worker.js").Api>} */
  #api = wrap(this.#worker);
  /** @type {Set<(reason: Error) => void>} */
  #waiting = new Set();
  /** How many are under way. A cancelled one must not take the others with it. */
  #calls = 0;

  /**
   * @param {(share: number) => void} [fetched] Hears how much of Python has come.
   * @param {Promise<unknown>} [after] Python is not sent for until this settles.
   */
  constructor(fetched, after = Promise.resolve()) {
    this.#worker.onmessage = ({ data }) => data.fetched && fetched?.(data.fetched);
    this.#worker.onerror = () => this.end();
    const lock = `python-${Math.random()}`;
    this.ready = this.#await(after.then(() => this.#api.ready(lock)));
    this.ready.then(
      () => navigator.locks?.request(lock, () => this.end()).catch(() => {}),
      () => this.end(),
    );
  }

  end() {
    this.alive = false;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new WorkerError());
  }

  /**
   * @template {Py.Name} N
   * @param {N} name @param {Py.Args<N>} args @param {import("./events.js").Handlers<Py.Part<N>>} [handlers]
   * @returns {Promise<Py.Reply<N>>}
   */
  async call(name, args, handlers = {}) {
    const id = ++lastId;
    const { signal } = handlers;
    this.#calls++;
    try {
      await this.#await(this.ready, signal);
      let sent = this.#api.begin(id, name, JSON.stringify(args));
      for (;;) {
        /** @type {Py.Event<Py.Part<N>> | Py.Outcome<Py.Reply<N>>} */
        const message = JSON.parse(await this.#step(sent, signal));
        if (message.kind === "value" || message.kind === "refusal" || message.kind === "bug")
          return valueOf(message);
        const reply = await answer(message, handlers);
        signal?.throwIfAborted();
        sent = this.#api.resume(id, JSON.stringify(reply));
      }
    } finally {
      this.#calls--;
      this.#api.end(id).catch(() => this.end());
    }
  }

  /** @param {Promise<string>} message @param {AbortSignal} [signal] */
  async #step(message, signal) {
    try {
      return await this.#await(message, signal);
    } catch (error) {
      if (signal?.aborted) this.recovered = this.#endUnlessQuick(message);
      else this.end();
      throw error;
    }
  }

  /** @param {Promise<string>} message From a step that was cancelled. */
  async #endUnlessQuick(message) {
    const timer = setTimeout(() => this.#calls || this.end(), GRACE);
    await this.#await(message).catch(() => this.end());
    clearTimeout(timer);
  }

  /**
   * Wait for the worker, unless it fails or the call is cancelled first.
   * @template T @param {Promise<T>} message @param {AbortSignal} [signal] @returns {Promise<T>}
   */
  #await(message, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (!this.alive) throw new WorkerError();
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      this.#waiting.add(reject);
      message
        .then(resolve, (cause) => reject(new WorkerError("Python failed.", { cause })))
        .finally(() => {
          signal?.removeEventListener("abort", cancel);
          this.#waiting.delete(reject);
        });
    });
  }
}
