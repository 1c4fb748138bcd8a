// Starts Pyodide (Python compiled to WebAssembly) in a sandbox's worker, with the whole standard
// library and a cap on its memory.
import { boot } from "../../shared/python/boot.js";

/** @import { Runtime } from "./sandbox.js" */

const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/**
 * Start Python, ready to import `clew.guest`, our package that calls the visitor's code.
 * @param {Runtime} runtime If it has a `snapshot`, Python need not initialise itself.
 */
export async function startPyodide(runtime) {
  const pyodide = await bootFrom(runtime, { _loadSnapshot: runtime.snapshot });
  pyodide.FS.writeFile("/guest.zip", new Uint8Array(runtime.guest));
  pyodide.pyimport("sys").path.append("/guest.zip");
  return pyodide;
}

/**
 * Start Python, and return a copy of its memory from which other workers can start sooner.
 * @param {Runtime} runtime
 * @returns {Promise<ArrayBuffer>}
 */
export async function makeSnapshot(runtime) {
  const pyodide = await bootFrom(runtime, { _makeSnapshot: true });
  return Object(pyodide).makeMemorySnapshot().buffer; // Pyodide's types omit its private parts.
}

/**
 * @param {Runtime} runtime
 * @param {object} options For `loadPyodide`.
 */
function bootFrom({ loader, engine, wasm, wholeLibrary }, options) {
  const files = {
    loader: scriptUrl(loader),
    engine: scriptUrl(engine),
    wasm: Promise.resolve(new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    library: Promise.resolve(new Response(wholeLibrary)),
  };
  const freeScripts = () => [files.loader, files.engine].forEach((url) => URL.revokeObjectURL(url));
  // A fixed seed gives a set of strings the same order in every sandbox.
  return boot(files, { env: { PYTHONHASHSEED: "0" }, ...options }).finally(freeScripts);
}

/**
 * Return a URL from which a script can be imported. A blob: URL loads more quickly, so it is used
 * under Deno, where the `clew` command runs this. A browser gets a data: URL, because WebKit
 * imports no blob in a sandboxed frame.
 * @param {ArrayBuffer} bytes
 */
function scriptUrl(bytes) {
  if (navigator.userAgent.startsWith("Deno/"))
    return URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
}

// Cap Python's memory, by refusing to let WebAssembly grow it further.
const { grow } = WebAssembly.Memory.prototype;
/**
 * @this {WebAssembly.Memory}
 * @param {number} pages
 */
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES)
    throw new RangeError("Out of memory");
  return grow.call(this, pages);
};
