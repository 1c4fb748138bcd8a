// Where a visitor's code runs: a worker in a frame that can reach neither network nor storage.
import { Stopped } from "../python/errors.js";
import { make, siteUrl } from "../shared/dom.js";
import { base64Of } from "../shared/files.js";

const PARTS = /** @type {const} */ (["loader", "engine", "wasm", "wholeLibrary", "guest"]);
const LATE = Symbol("late");

/** @param {(typeof PARTS)[number]} part */
async function fetched(part) {
  const response = await fetch(siteUrl(BUILD.paths[part]));
  if (!response.ok) throw new Error(`${part} answered ${response.status}`);
  return [part, await response.arrayBuffer()];
}

/** One interpreter, from its start until it fails or is ended. */
class Sandbox {
  alive = true;
  #frame = make("iframe", { hidden: true, title: "Sandbox", srcdoc: SANDBOX.page });
  #toWorker = new MessageChannel();
  #toFrame = new MessageChannel();
  /** @type {((message: unknown) => void) | null} */
  #waiting = null;
  #logSoFar = "";

  constructor() {
    this.#toWorker.port1.onmessage = ({ data }) => {
      if (typeof data?.soFar === "string") this.#logSoFar = data.soFar;
      else if (this.#waiting) this.#waiting(data);
      else this.end();
    };
    this.#toFrame.port1.onmessage = () => this.end();
    this.ready = this.#start().catch((cause) => {
      this.end();
      throw new Stopped("The sandbox did not start.", { cause });
    });
    this.ready.catch(() => {}); // Whoever calls it hears of that.
  }

  async #start() {
    const parts = Object.fromEntries(await Promise.all(PARTS.map(fetched)));
    this.#frame.setAttribute("sandbox", "allow-scripts");
    await new Promise((loaded) => {
      this.#frame.onload = loaded;
      document.body.append(this.#frame);
    });
    const handed = [this.#toWorker.port2, this.#toFrame.port2, ...Object.values(parts)];
    this.#frame.contentWindow?.postMessage({ script: SANDBOX.worker, ...parts }, "*", handed);
    const message = await this.#next(120);
    if (message !== "ready") throw new Error(JSON.stringify(message));
  }

  /** @param {number} seconds @returns {Promise<any>} */
  #next(seconds) {
    return new Promise((resolve) => {
      if (!this.alive) return resolve(null);
      const timer = setTimeout(() => this.#waiting?.(LATE), 1000 * seconds);
      this.#waiting = (message) => {
        clearTimeout(timer);
        this.#waiting = null;
        resolve(message);
      };
    });
  }

  /** The code may have sent anything at all. @param {Py.RunCode} request @returns {Promise<Py.RunReport>} */
  async call(request) {
    await this.ready;
    this.#logSoFar = "";
    const args = JSON.stringify(request.arguments);
    this.#toWorker.port1.postMessage([request.function, args, request.most_output]);
    const message = await this.#next(request.seconds);
    try {
      const { returned, raised } = JSON.parse(message.json);
      return {
        ending: returned === undefined ? "raised" : "returned",
        text: String(returned ?? raised),
        output: message.output.length ? await base64Of(new Blob(message.output)) : "",
        log: String(message.errors),
      };
    } catch {
      this.end();
      const ending = message === LATE ? "timeout" : message?.flooded ? "flooded" : "died";
      return { ending, text: "", output: "", log: this.#logSoFar };
    }
  }

  end() {
    this.alive = false;
    this.#waiting?.(null);
    this.#toWorker.port1.close();
    this.#toFrame.port1.postMessage("end");
    setTimeout(() => this.#frame.remove(), 200);
  }
}

/** A sandbox takes a second or two to start, so one is kept ready. @type {Sandbox | undefined} */
let spare;

export function warm() {
  if (!spare?.alive) spare = new Sandbox();
  return spare;
}

/**
 * Do some work with a sandbox that nothing has used before, and that nothing will use after.
 * @template T
 * @param {AbortSignal} signal
 * @param {(runCode: (request: Py.RunCode) => Promise<Py.RunReport>) => Promise<T>} work
 */
export async function withSandbox(signal, work) {
  /** @type {Sandbox | undefined} */
  let sandbox;
  const end = () => sandbox?.end();
  signal.addEventListener("abort", end);
  try {
    return await work(async (request) => {
      signal.throwIfAborted();
      if (!sandbox?.alive) [sandbox, spare] = [warm(), undefined];
      return sandbox.call(request);
    });
  } finally {
    end();
    warm();
  }
}
