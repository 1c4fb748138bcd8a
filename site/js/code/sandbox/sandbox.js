// Runs a visitor's Python in a confined worker (worker.js), and ends the worker if it takes too
// long. The pages and the `clew` command share this class.
//
// The code is not trusted. A `Container` supplies the confinement, and this class does the rest.
// One request may produce several "reports", such as one for each of a maze bot's moves, and the
// time limit applies to each.
//
// A typical life:
// 1. The constructor starts the worker, which sends "ready" once its Python is running.
// 2. `call` sends a request. The worker sends a message for each step, and then "done".
// 3. If a step takes too long, the `watchdog` timer fires. The worker is ended, and the last report
//    is a "timeout". An ended sandbox is not `alive`, and its user must make a new one.
// A cancelled call has CANCEL_GRACE_MS to finish, after which the sandbox is ended too.
import { WorkerError } from "../../shared/python/errors.js";
import { failure, reportOf } from "./reports.js";
import { watchdog } from "./watchdog.js";

const PARTS = /** @type {const} */ (["loader", "engine", "wasm", "wholeLibrary", "guest"]);
const TIMED_OUT = Symbol("late");
const SECONDS_TO_START = 120;
/** The most reports accepted from one call. Our own code sends fewer. */
const MAX_REPORTS = 2000;
/** Milliseconds that a cancelled call has to finish, before its sandbox is ended. */
const CANCEL_GRACE_MS = 200;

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
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function readRuntime(read) {
  const files = PARTS.map(async (part) => [part, await read(BUILD.paths[part])]);
  return Object.fromEntries(await Promise.all(files));
}

/** One Python interpreter for untrusted code, from its start until it fails or is ended. */
export class Sandbox {
  alive = true;
  /**
   * Identifies whose code it has run. It must never run anyone else's.
   * @type {string | null}
   */
  owner = null;
  #container;
  #toWorker = new MessageChannel();
  /**
   * Receives the worker's messages, and null when it ends.
   * @type {((message: any) => void) | null}
   */
  #listener = null;
  /**
   * Resolves when it is known whether the sandbox has survived a cancelled call.
   * @type {Promise<unknown>}
   */
  recovered = Promise.resolve();

  /** @param {Container} container */
  constructor(container) {
    this.#container = container;
    // A message that nothing is waiting for means that the code is misbehaving, so end the sandbox.
    this.#toWorker.port1.onmessage = ({ data }) => (this.#listener ?? (() => this.end()))(data);
    this.ready = this.#start().catch((cause) => {
      this.end();
      throw new WorkerError("The sandbox did not start.", { cause });
    });
    this.ready.catch(() => {}); // `call` reports the failure.
  }

  async #start() {
    await this.#container.start(this.#toWorker.port2, () => this.end());
    if (!this.alive) throw new Error("It was ended.");
    const timer = watchdog(SECONDS_TO_START, () => this.end());
    const message = await new Promise((heard) => (this.#listener = heard));
    timer.stop();
    this.#listener = null;
    if (message !== "ready") throw new Error(JSON.stringify(message));
  }

  /**
   * Run some code, and return a report for each of its steps, such as a bot's moves.
   * @param {Py.RunCode} request
   * @param {AbortSignal} signal
   */
  async call(request, signal) {
    await this.ready;
    signal.throwIfAborted();
    const done = this.#run(request);
    const cancel = () => {
      const timer = setTimeout(() => this.end(), CANCEL_GRACE_MS);
      this.recovered = done.finally(() => clearTimeout(timer));
    };
    signal.addEventListener("abort", cancel);
    return done.finally(() => signal.removeEventListener("abort", cancel));
  }

  /**
   * Send a request, and collect reports until the worker is done, fails or runs out of time.
   * @param {Py.RunCode} request
   * @returns {Promise<Py.RunReport[]>}
   */
  async #run(request) {
    /** @type {Promise<Py.RunReport>[]} */
    const reports = [];
    let [log, stack] = ["", ""];
    const timer = watchdog(request.seconds, () => this.#listener?.(TIMED_OUT));
    const last = await new Promise((resolve) => {
      this.#listener = (message) => {
        // While the code runs, the worker sends its log so far and its stack, in case it never
        // ends. A message with `json` is one step's result. Any other message ends the call.
        if (typeof message?.soFar === "string") return void (log = message.soFar);
        if (typeof message?.stack === "string") return void (stack = message.stack);
        if (!message?.json || reports.length >= MAX_REPORTS) return resolve(message);
        reports.push(reportOf(message).catch(() => failure("died", "")));
        log = stack = "";
        timer.reset();
      };
      if (!this.alive) resolve(null);
      const { function: name, arguments: args, most_output, afresh } = request;
      this.#toWorker.port1.postMessage([name, JSON.stringify(args), most_output, afresh]);
    });
    timer.stop();
    this.#listener = null;
    if (last === "done" && reports.length) return Promise.all(reports);
    this.end();
    return Promise.all([...reports, failure(endingOf(last), String(last?.errors ?? log + stack))]);
  }

  end() {
    if (!this.alive) return;
    this.alive = false;
    this.#listener?.(null);
    this.#toWorker.port1.close();
    this.#container.stop();
  }
}

/**
 * Return why a call failed, from its last message. "flooded" is too much output, and "overflowed"
 * is a stack overflow.
 * @param {any} message
 * @returns {Py.RunReport["ending"]}
 */
function endingOf(message) {
  if (message === TIMED_OUT) return "timeout";
  if (message?.flooded) return "flooded";
  return message?.overflowed ? "overflowed" : "died";
}
