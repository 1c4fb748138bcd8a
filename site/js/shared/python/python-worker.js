// The page's handle on one web worker that runs Python (worker.js is the other side). A call is a
// series of steps. Python sends an event, such as progress, and the page replies, until Python
// sends the outcome. The page cancels a call by not replying.
//
// Other events deliver part of the result ("partial"), ask the page to draw a picture
// ("rasterise"), or ask it to run a visitor's code ("run"). The outcome is a "value", a "refusal"
// of the input, or a "bug".
import { wrap } from "comlink";
import { $, siteUrl } from "../dom.js";
import { WorkerError, valueOf } from "./errors.js";
import { rasterise } from "../pixels.js";

/** @import { Api } from "./worker.js" */
/** @import { Remote } from "comlink" */

/**
 * What the page does with a call's events.
 * @template Part
 * @typedef {object} Handlers
 * @property {AbortSignal} [signal] Cancels the call.
 * @property {(share: number) => void} [progress] Receives the share that is done, from 0 to 1.
 * @property {(result: Part) => unknown} [partial] Receives part of the result. The call waits for
 *   any promise that it returns.
 * @property {(request: Py.RunCode) => Promise<Py.RunReport[]>} [runCode] Runs a visitor's code.
 */

/** How long a cancelled call has to reach its next event, before its worker is terminated. */
const CANCEL_GRACE_MS = 300;
let lastId = 0;

// On <html>, these attributes also start Python at once. The front page has them further in.
const { worker: script = "", bundle } = $("[data-worker]").dataset;

/** Return the worker that before-paint.js started, if it is unused, or else a new one. */
function takeWorker() {
  const worker = self.firstWorker ?? new Worker(siteUrl(script), { type: "module", name: bundle });
  delete self.firstWorker;
  return worker;
}

/**
 * Handle one event from Python, and return the reply.
 * @template Part
 * @param {Py.Event<Part>} event
 * @param {Handlers<Part>} handlers
 */
async function replyTo(event, { signal, progress, partial, runCode }) {
  if (event.kind === "rasterise") return rasterise(event, signal).catch(() => null);
  if (event.kind === "run") {
    if (!runCode) throw new Error("This call needs a sandbox.");
    return runCode(event);
  }
  if (event.kind === "progress") progress?.(event.share);
  else await partial?.(event.result);
  return null;
}

/** One worker running Python. Once it is not `alive`, the client replaces it. */
export class PythonWorker {
  alive = true;
  /** Resolves when it is known whether the worker has survived a cancelled call. */
  recovered = Promise.resolve();
  #worker = takeWorker();
  /** @type {Remote<Api>} */
  #api = wrap(this.#worker);
  /** @type {Set<(reason: Error) => void>} */
  #rejecters = new Set();
  /** How many calls are running. Cancelling one must not terminate the others. */
  #callCount = 0;

  /**
   * @param {(share: number) => void} [fetched] Receives the share of Python that has been
   *   downloaded.
   * @param {Promise<unknown>} [after] The download waits for this.
   */
  constructor(fetched, after = Promise.resolve()) {
    this.#worker.onmessage = ({ data }) => data.fetched && fetched?.(data.fetched);
    this.#worker.onerror = () => this.end();
    // The worker holds this lock while it lives, so getting the lock means that it has died.
    const lock = `python-${Math.random()}`;
    this.ready = this.#waitFor(after.then(() => this.#api.ready(lock)));
    this.ready.then(
      () => navigator.locks?.request(lock, () => this.end()).catch(() => {}),
      () => this.end(),
    );
  }

  /** Terminate the worker, and fail every call that is waiting for it. */
  end() {
    this.alive = false;
    this.#worker.terminate();
    for (const reject of this.#rejecters) reject(new WorkerError());
  }

  /**
   * Run a call to its end, and return its result.
   * @template {Py.Name} N
   * @param {N} name
   * @param {Py.Args<N>} args
   * @param {Handlers<Py.Part<N>>} [handlers]
   * @returns {Promise<Py.Reply<N>>}
   */
  async call(name, args, handlers = {}) {
    const id = ++lastId;
    const { signal } = handlers;
    this.#callCount++;
    try {
      await this.#waitFor(this.ready, signal);
      let sent = this.#api.begin(id, name, JSON.stringify(args));
      for (;;) {
        /** @type {Py.Event<Py.Part<N>> | Py.Outcome<Py.Reply<N>>} */
        const message = JSON.parse(await this.#step(sent, signal));
        if (message.kind === "value" || message.kind === "refusal" || message.kind === "bug")
          return valueOf(message);
        const reply = await replyTo(message, handlers);
        signal?.throwIfAborted();
        sent = this.#api.resume(id, JSON.stringify(reply));
      }
    } finally {
      this.#callCount--;
      this.#api.end(id).catch(() => this.end());
    }
  }

  /**
   * Wait for a call's next message.
   * @param {Promise<string>} message
   * @param {AbortSignal} [signal]
   */
  async #step(message, signal) {
    try {
      return await this.#waitFor(message, signal);
    } catch (error) {
      if (signal?.aborted) this.recovered = this.#endUnlessQuick(message);
      else this.end();
      throw error;
    }
  }

  /**
   * Terminate the worker unless a cancelled step finishes soon.
   * @param {Promise<string>} message
   */
  async #endUnlessQuick(message) {
    const timer = setTimeout(() => this.#callCount || this.end(), CANCEL_GRACE_MS);
    await this.#waitFor(message).catch(() => this.end());
    clearTimeout(timer);
  }

  /**
   * Wait for the worker, unless it fails or the call is cancelled first.
   * @template T
   * @param {Promise<T>} message
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  #waitFor(message, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (!this.alive) throw new WorkerError();
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      this.#rejecters.add(reject);
      message
        .then(resolve, (cause) => reject(new WorkerError("Python failed.", { cause })))
        .finally(() => {
          signal?.removeEventListener("abort", cancel);
          this.#rejecters.delete(reject);
        });
    });
  }
}
