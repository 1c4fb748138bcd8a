// Runs calls to clew.bridge. It keeps nothing that matters, so it can be replaced at any time.
import { expose } from "comlink";
import { leaveForOffline } from "../offline/cache.js";
import { boot } from "./boot.js";

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
async function get(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  leaveForOffline(new URL(address("")).pathname, response.clone());
  return response;
}

async function start() {
  const { loader, engine, wasm, library, clew } = BUILD.paths;
  const [code, pyodide] = await Promise.all([
    get(clew).then((response) => response.arrayBuffer()),
    boot({
      loader: address(loader),
      engine: address(engine),
      wasm: get(wasm),
      library: get(library),
    }),
  ]);
  Object.assign(self, { pyodide }); // For the console, and for benchmarks.
  pyodide.FS.writeFile("/clew.zip", new Uint8Array(code));
  pyodide.pyimport("sys").path.append("/clew.zip");
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return pyodide.pyimport("clew.bridge");
}

const bridge = start();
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
