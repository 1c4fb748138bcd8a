// Starts Pyodide (Python compiled to WebAssembly) in a sandbox's worker, with the whole standard
// library and a cap on its memory.
import { boot } from "../../shared/python/boot.js";

/** @import { Runtime } from "./sandbox.js" */

const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/**
 * @param {Runtime} runtime If it has a `snapshot` of Python's memory, Python need not initialise
 *   itself. With `makeSnapshot`, Python starts in a way that lets one be taken.
 */
export function startPyodide({ loader, engine, wasm, wholeLibrary, snapshot, makeSnapshot }) {
  const files = {
    loader: scriptUrl(loader),
    engine: scriptUrl(engine),
    wasm: Promise.resolve(new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    library: Promise.resolve(new Response(wholeLibrary)),
  };
  const freeScripts = () => [files.loader, files.engine].forEach((url) => URL.revokeObjectURL(url));
  // A fixed seed gives a set of strings the same order in every sandbox.
  const env = { PYTHONHASHSEED: "0" };
  const options = { env, _loadSnapshot: snapshot, _makeSnapshot: makeSnapshot };
  return boot(files, options).finally(freeScripts);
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
