// Runs a visitor's untrusted Python in a worker, and ends the worker if the code takes too long.
// The pages and the `clew` command share this class. Each supplies a `Container`, which confines
// the worker. worker.js lists the messages that the worker sends.
//
// A sandbox is `alive` until its code times out or crashes Python, or until it is ended. After
// that, its user must make a new one.
import { WorkerError } from "../../shared/python/errors.js";
import { Transcript } from "./transcript.js";
import { watchdog } from "./watchdog.js";

/** @import { Message } from "./worker.js" */

/** Pyodide's two scripts, its WebAssembly, Python's standard library, and our `clew.guest`. */
const RUNTIME_FILES = /** @type {const} */ (["loader", "engine", "wasm", "wholeLibrary", "guest"]);
const SECONDS_TO_START = 120;
/** Milliseconds that a cancelled call has to finish, before its sandbox is ended. */
const CANCEL_GRACE_MS = 200;

/** @typedef {Record<string, ArrayBuffer>} Runtime The content of each of the RUNTIME_FILES. */
/**
 * The place where a sandbox's worker is confined: a frame in the page, or Deno for the command.
 * @typedef {object} Container
 * @property {(port: MessagePort, onFailure: () => void) => Promise<void>} start
 *   Start the worker, and hand it the runtime and its port.
 * @property {() => void} stop End the worker.
 */

/**
 * Read the files that a sandbox's worker needs, since it can read none for itself.
 * @param {(path: string) => Promise<ArrayBuffer>} read Reads one file of the site.
 * @returns {Promise<Runtime>}
 */
export async function readRuntime(read) {
  const files = RUNTIME_FILES.map(async (name) => [name, await read(BUILD.paths[name])]);
  return Object.fromEntries(await Promise.all(files));
}

export class Sandbox {
  alive = true;
  /**
   * Resolves when the last cancelled call is over, so that `alive` says whether we survived it.
   * @type {Promise<unknown>}
   */
  cancellation = Promise.resolve();
  #container;
  #channel = new MessageChannel();
  /** @type {((message: Message | {kind: "timeout"}) => void) | null} */
  #listener = null;

  /** @param {Container} container */
  constructor(container) {
    this.#container = container;
    // A message that nothing is waiting for means that the code is misbehaving.
    this.#channel.port1.onmessage = ({ data }) =>
      this.#listener && data ? this.#listener(data) : this.end();
    this.ready = this.#start().catch((cause) => {
      this.end();
      throw new WorkerError("The sandbox did not start.", { cause });
    });
    this.ready.catch(() => {}); // `call` reports the failure.
  }

  /**
   * Run some code, and return a report for each of its steps, such as a bot's moves.
   * @param {Py.RunCode} request Its time limit applies to each step.
   * @param {AbortSignal} [signal]
   */
  async call(request, signal) {
    await this.ready;
    signal?.throwIfAborted();
    const running = this.#run(request);
    const cancel = () => {
      const timer = setTimeout(() => this.end(), CANCEL_GRACE_MS);
      this.cancellation = running.finally(() => clearTimeout(timer));
    };
    signal?.addEventListener("abort", cancel);
    return running.finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** @param {"died" | "timeout"} [reason] How any call that is running is reported. */
  end(reason = "died") {
    if (!this.alive) return;
    this.alive = false;
    this.#listener?.({ kind: reason });
    this.#channel.port1.close();
    this.#container.stop();
  }

  async #start() {
    await this.#container.start(this.#channel.port2, () => this.end());
    const last = await this.#listen(new Transcript(), SECONDS_TO_START);
    if (last.kind !== "ready") throw new Error(JSON.stringify(last));
  }

  /** @param {Py.RunCode} request */
  async #run(request) {
    const transcript = new Transcript();
    this.#channel.port1.postMessage(request);
    const last = await this.#listen(transcript, request.seconds);
    if (last.kind === "done" && transcript.reports.length) return Promise.all(transcript.reports);
    this.end();
    return Promise.all([...transcript.reports, transcript.failure(last)]);
  }

  /**
   * Add the worker's messages to a transcript, and return the one that ends it.
   * @param {Transcript} transcript
   * @param {number} seconds The time allowed for each step.
   * @returns {Promise<{kind: string}>}
   */
  async #listen(transcript, seconds) {
    if (!this.alive) return { kind: "died" };
    const timer = watchdog(seconds, () => this.end("timeout"));
    const last = await new Promise((resolve) => {
      this.#listener = (message) => {
        if (message.kind === "step") timer.reset();
        if (!transcript.add(message)) resolve(message);
      };
    });
    timer.stop();
    this.#listener = null;
    return last;
  }
}
