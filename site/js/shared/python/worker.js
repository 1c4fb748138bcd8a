// The web worker that runs the site's Python. It downloads Pyodide and the page's bundle of Python
// code, whose path is the worker's name, and then passes the page's calls to `clew.bridge`.
// python-worker.js is the page's side. The worker holds no lasting state, so it can be replaced.
//
// Each call is a Python generator. The page starts it with `begin`, gets each further message with
// `resume`, and frees it with `end`. `expose`, from the library Comlink, makes those methods
// callable from the page. The build defines `BUILD`, with the paths of Pyodide's files and their
// total size.
import { expose } from "comlink";
import { cacheForOffline } from "../offline/cache.js";
import { boot } from "./boot.js";

/** @import { PyGenerator } from "pyodide/ffi" */

/** The real `fetch`, saved because `boot` replaces it while it runs. */
const { fetch } = self;

/** @param {string} path */
const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Fetch one of the site's files, and keep a copy for offline use.
 * @param {string} path
 */
async function get(path) {
  const response = await fetch(urlOf(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  cacheForOffline(new URL(urlOf("")).pathname, response.clone());
  return response;
}

/** Our bundle is requested once this share of Pyodide has arrived, so as not to slow that down. */
const NEARLY_ALL = 0.995;
/** The page is told each time that the share has grown by this much. */
const PROGRESS_STEP = 0.02;

/**
 * Report the progress of Pyodide's downloads to the page, and resolve when nearly all has arrived.
 * It reads clones, since the browser caches compiled WebAssembly only for the original response.
 * @param {Promise<Response>[]} downloads
 * @returns {Promise<void>}
 */
const trackProgress = (downloads) =>
  new Promise((onNearlyAll) => {
    let [receivedBytes, reportedShare] = [0, 0];
    const write = (/** @type {Uint8Array} */ chunk) => {
      receivedBytes += chunk.length;
      const share = receivedBytes / BUILD.totalBytes;
      if (share >= NEARLY_ALL) onNearlyAll();
      if (share - reportedShare < PROGRESS_STEP) return;
      reportedShare = share;
      postMessage({ fetched: share });
    };
    // A failed download is reported by `boot`.
    for (const download of downloads)
      download.then((it) => it.clone().body?.pipeTo(new WritableStream({ write }))).catch(() => {});
  });

/** Start Python, and return the `clew.bridge` module. */
async function start() {
  const { paths } = BUILD;
  const [wasm, library] = [paths.wasm, paths.library].map(get);
  const nearlyDownloaded = trackProgress([wasm, library]); // Before `boot` reads the responses.
  const booting = boot({ loader: urlOf(paths.loader), engine: urlOf(paths.engine), wasm, library });
  // Our bundle downloads while Python starts, or at the latest when it has started.
  const bundle = Promise.race([nearlyDownloaded, booting]).then(() => get(self.name));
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
