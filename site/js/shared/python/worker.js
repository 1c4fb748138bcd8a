// Runs calls to clew.bridge. It keeps nothing that matters, so it can be replaced at any time.
// Its name is the path of its page's bundle of Python.
import { expose } from "comlink";
import { leaveForOffline } from "../offline/cache.js";
import { boot } from "./boot.js";

/** The real one: `boot` has its own in place while it runs. */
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

/** The share of Python after which the page's bundle is sent for. It then comes while Python starts. */
const NEARLY_ALL = 0.995;

let [received, told] = [0, 0];
let requestBundle = () => {};
const bundleIsDue = new Promise((due) => (requestBundle = () => due(true)));

/** Tell the page how much has come. The response itself must stay as it is, or its compiled code is not cached. @param {Response} response */
function counted(response) {
  const write = (/** @type {Uint8Array} */ chunk) => {
    const share = (received += chunk.length) / BUILD.bulk;
    if (share >= NEARLY_ALL) requestBundle();
    if (share - told >= 0.02) postMessage({ fetched: (told = share) });
  };
  response
    .clone()
    .body?.pipeTo(new WritableStream({ write }))
    .catch(() => {});
  return response;
}

async function start() {
  const { loader, engine, wasm, library } = BUILD.paths;
  const booting = boot({
    loader: address(loader),
    engine: address(engine),
    wasm: get(wasm).then(counted),
    library: get(library).then(counted),
  });
  const bundle = Promise.race([bundleIsDue, booting]).then(() => get(self.name));
  const [code, pyodide] = await Promise.all([bundle.then((it) => it.arrayBuffer()), booting]);
  Object.assign(self, { pyodide }); // For the console, and for benchmarks.
  pyodide.FS.writeFile("/clew.zip", new Uint8Array(code));
  pyodide.pyimport("sys").path.append("/clew.zip");
  // Our Python makes many small things and few cycles, so it looks for those seldom.
  pyodide.runPython("import gc; gc.freeze(); gc.set_threshold(50_000); gc.enable()");
  return pyodide.pyimport("clew.bridge");
}

/** The page's first message, whatever it is, sends for Python. */
const bridge = new Promise((told) => addEventListener("message", told)).then(start);
bridge.catch(() => {}); // The page hears of a failure from `ready`.
/** @type {Map<number, import("pyodide/ffi").PyGenerator>} */
const calls = new Map();

const api = {
  /** @param {string} lock Held for life, so that the page learns of our death. */
  async ready(lock) {
    await bridge;
    await new Promise((held) => {
      if (!navigator.locks) held(false);
      else navigator.locks.request(lock, () => new Promise(() => held(true))).catch(held);
    });
  },
  /** @param {number} id @param {string} name @param {string} args */
  async begin(id, name, args) {
    calls.set(id, (await bridge).call(name, args));
    return api.resume(id);
  },
  /** @param {number} id @param {string} [reply] @returns {string} */
  resume: (id, reply) => calls.get(id)?.next(reply).value,
  /** @param {number} id */
  end(id) {
    calls.get(id)?.destroy();
    calls.delete(id);
  },
};

/** @typedef {typeof api} Api */
expose(api);
