// The page's handle on one web worker that runs Python. worker.js is the other side, and the
// library Comlink (`wrap`) lets us call its `ready`, `begin`, `resume` and `end` as async methods.
//
// A call is a conversation. `begin` starts it and returns Python's first message. A message is
// either an event or the outcome. The page handles an event, and passes its reply to `resume`,
// which returns the next message. Events report progress, deliver part of the result ("partial"),
// or ask the page to draw a picture ("rasterise") or to run a visitor's code ("run"). The outcome
// is a "value", a "refusal" of the input, or a "bug". Finally, `end` frees the call in the worker.
//
// Python cannot be interrupted between two messages, so cancelling works like this:
// 1. The caller aborts its signal, and `call` rejects at once.
// 2. If Python's next message comes within CANCEL_GRACE_MS, it is ignored, and the worker lives on.
// 3. Otherwise the worker is terminated, unless other calls are using it.
// Before the next slow call, client.js awaits `cancellationSettled`, and replaces a worker that is
// not `alive`.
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

// The paths of the worker's script and of the page's Python code. Most pages have them on <html>,
// where before-paint.js finds them and starts a worker early. The front page rarely needs Python,
// so it has them on another element.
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
  cancellationSettled = Promise.resolve();
  #worker = takeWorker();
  /** @type {Remote<Api>} */
  #api = wrap(this.#worker);
  /** Aborted when the worker is terminated, which fails every wait in progress. */
  #life = new AbortController();
  /** How many calls are running. Cancelling one must not terminate the others. */
  #callCount = 0;

  /**
   * @param {(share: number) => void} [onProgress] Receives the share of Python that has been
   *   downloaded.
   * @param {Promise<unknown>} [after] The download waits for this.
   */
  constructor(onProgress, after = Promise.resolve()) {
    this.#worker.onmessage = ({ data }) => data.fetched && onProgress?.(data.fetched);
    this.#worker.onerror = () => this.terminate();
    /** Resolves when Python has started in the worker. */
    this.loaded = this.#load(after);
    this.loaded.catch(() => this.terminate());
  }

  /**
   * Start Python, and then watch for the worker's death, for which browsers send no event. The
   * worker holds a Web Lock while it lives, so if we ever get that lock, it has died.
   * @param {Promise<unknown>} after
   */
  async #load(after) {
    const lock = `python-${Math.random()}`;
    await this.#waitFor(after.then(() => this.#api.ready(lock)));
    navigator.locks?.request(lock, () => this.terminate()).catch(() => {});
  }

  /** Terminate the worker, and fail every call that is waiting for it. */
  terminate() {
    this.alive = false;
    this.#worker.terminate();
    this.#life.abort(new WorkerError());
  }

  /**
   * Call a Python function, handle its events, and return its result.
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
      await this.#waitFor(this.loaded, signal);
      let awaited = this.#api.begin(id, name, JSON.stringify(args));
      for (;;) {
        /** @type {Py.Event<Py.Part<N>> | Py.Outcome<Py.Reply<N>>} */
        const message = JSON.parse(await this.#nextMessage(awaited, signal));
        if (message.kind === "value" || message.kind === "refusal" || message.kind === "bug")
          return valueOf(message);
        const reply = await replyTo(message, handlers);
        signal?.throwIfAborted();
        awaited = this.#api.resume(id, JSON.stringify(reply));
      }
    } finally {
      this.#callCount--;
      this.#api.end(id).catch(() => this.terminate());
    }
  }

  /**
   * Wait for a call's next message. If the call is cancelled meanwhile, start the grace period. Any
   * other failure means that the worker is broken.
   * @param {Promise<string>} message
   * @param {AbortSignal} [signal]
   */
  async #nextMessage(message, signal) {
    try {
      return await this.#waitFor(message, signal);
    } catch (error) {
      if (signal?.aborted) this.cancellationSettled = this.#terminateIfSlow(message);
      else this.terminate();
      throw error;
    }
  }

  /**
   * Wait for a cancelled call's last message, and terminate the worker if that takes too long.
   * @param {Promise<string>} message
   */
  async #terminateIfSlow(message) {
    const timer = setTimeout(() => {
      // By now the cancelled call is no longer counted, so any count is of other calls.
      if (this.#callCount === 0) this.terminate();
    }, CANCEL_GRACE_MS);
    await this.#waitFor(message).catch(() => this.terminate());
    clearTimeout(timer);
  }

  /**
   * Wait for a message from the worker, but reject as soon as the worker is terminated or the call
   * is cancelled.
   * @template T
   * @param {Promise<T>} message
   * @param {AbortSignal} [signal] Cancels the call.
   */
  #waitFor(message, signal) {
    const fail = (/** @type {unknown} */ cause) => new WorkerError("Python failed.", { cause });
    const received = message.catch((cause) => Promise.reject(fail(cause)));
    return abortable(abortable(received, this.#life.signal), signal);
  }
}

/**
 * Return a promise that settles like another, but rejects early if a signal is aborted.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
const abortable = (promise, signal) =>
  new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    if (signal?.aborted) abort();
  });
