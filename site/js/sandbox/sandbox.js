// Where a visitor's code runs: a worker in a frame that can reach neither network nor storage.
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
    this.ready = this.#start();
    this.ready.catch(() => this.end());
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
    const said = await this.#next(120);
    if (said !== "ready") throw new Error(`The sandbox did not start: ${JSON.stringify(said)}`);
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

  /** What `clew.bridge.sandbox` expects in reply. @param {Request} request */
  async call({ guest, arguments: args, seconds, most }) {
    await this.ready;
    this.#logSoFar = "";
    this.#toWorker.port1.postMessage([guest, JSON.stringify(args), most]);
    const said = await this.#next(seconds);
    try {
      const reply = JSON.parse(said.json);
      const output = said.output.length ? await base64Of(new Blob(said.output)) : "";
      return { ...reply, output, errors: String(said.errors) };
    } catch {
      this.end();
      const fate = said === LATE ? "timeout" : said?.flooded ? "flooded" : "dead";
      return { [fate]: true, errors: this.#logSoFar };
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

/** @typedef {{guest: string, arguments: object, seconds: number, most: number}} Request */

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
 * @param {(runCode: (request: Request) => Promise<unknown>) => Promise<T>} work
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
