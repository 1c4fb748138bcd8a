// The web worker that runs the site's Python. It downloads Pyodide and the page's bundle of Python
// code, whose path is the worker's name, and then passes the page's calls to `clew.bridge`.
// python-worker.js is the page's side. The worker holds no lasting state, so it can be replaced.
//
// Each call is a Python generator. The page starts it with `begin`, gets each further message with
// `resume`, and frees it with `end`. `expose`, from the library Comlink, makes those methods
// callable from the page. The build defines `BUILD`, with the paths of Pyodide's files and their
// size (`bulk`).
import { expose } from "comlink";
import { leaveForOffline } from "../offline/cache.js";
import { boot } from "./boot.js";

/** @import { PyGenerator } from "pyodide/ffi" */

/** The real `fetch`, saved because `boot` replaces it while it runs. */
const { fetch } = self;

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
async function get(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  leaveForOffline(new URL(address("")).pathname, response.clone());
  return response;
}

/**
 * The bundle is requested once this share of Pyodide has arrived, and downloads while Python
 * starts.
 */
const NEARLY_ALL = 0.995;

// The bytes of Pyodide received so far, and the share of it that the page was last told about.
let [received, reported] = [0, 0];
let requestBundle = () => {};
const bundleIsDue = new Promise((due) => (requestBundle = () => due(true)));

/**
 * Report a download's progress to the page. It reads a clone, since the browser caches compiled
 * WebAssembly only for the original response.
 * @param {Response} response
 */
function withProgress(response) {
  const write = (/** @type {Uint8Array} */ chunk) => {
    const share = (received += chunk.length) / BUILD.bulk;
    if (share >= NEARLY_ALL) requestBundle();
    if (share - reported >= 0.02) postMessage({ fetched: (reported = share) });
  };
  const { body } = response.clone();
  body?.pipeTo(new WritableStream({ write })).catch(() => {});
  return response;
}

/** Start Python, and return the `clew.bridge` module. */
async function start() {
  const { loader, engine, wasm, library } = BUILD.paths;
  const booting = boot({
    loader: address(loader),
    engine: address(engine),
    wasm: get(wasm).then(withProgress),
    library: get(library).then(withProgress),
  });
  const bundle = Promise.race([bundleIsDue, booting]).then(() => get(self.name));
  const [code, pyodide] = await Promise.all([bundle.then((it) => it.arrayBuffer()), booting]);
  Object.assign(self, { pyodide }); // For the console, and for benchmarks.
  pyodide.FS.writeFile("/clew.zip", new Uint8Array(code));
  pyodide.pyimport("sys").path.append("/clew.zip");
  // Our Python makes many small objects and few cycles, so collect garbage less often.
  pyodide.runPython("import gc; gc.freeze(); gc.set_threshold(50_000); gc.enable()");
  return pyodide.pyimport("clew.bridge");
}

/** The download starts at the page's first message, whatever that is. */
const bridge = new Promise((resolve) => addEventListener("message", resolve)).then(start);
bridge.catch(() => {}); // The page hears of a failure from `ready`.
/**
 * The calls in progress, by id. Each is a Python generator of JSON messages.
 * @type {Map<number, PyGenerator>}
 */
const calls = new Map();

const api = {
  /**
   * Wait for Python to start.
   * @param {string} lock A Web Lock to hold for life, so that the page can tell if we die.
   */
  async ready(lock) {
    await bridge;
    // A lock is held until its callback's promise settles. This one never does.
    await new Promise((held) => {
      if (!navigator.locks) held(false);
      else navigator.locks.request(lock, () => new Promise(() => held(true))).catch(held);
    });
  },
  /**
   * Start a call, and return its first message.
   * @param {number} id
   * @param {string} name
   * @param {string} args
   */
  async begin(id, name, args) {
    calls.set(id, (await bridge).call(name, args));
    return api.resume(id);
  },
  /**
   * Send a call the page's reply, and return its next message.
   * @param {number} id
   * @param {string} [reply]
   * @returns {string}
   */
  resume: (id, reply) => calls.get(id)?.next(reply).value,
  /**
   * Free a call that has finished or been cancelled.
   * @param {number} id
   */
  end(id) {
    calls.get(id)?.destroy();
    calls.delete(id);
  },
};

/** @typedef {typeof api} Api */
expose(api);
