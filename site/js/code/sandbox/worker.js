// The worker inside a sandbox, which runs a visitor's code in Pyodide with the whole standard
// library. It can fetch nothing, so its first message brings Pyodide's files, and a port. Requests
// and results then go through that port: sandbox.js is the other end.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.
//
// After starting Python it sends "ready". Each request then names a function of our package
// `clew.guest`, which runs the visitor's code and yields JSON for each step, such as a bot's move.
// Each is sent with its time and what was printed (`Streams`), and "done" follows the last.
import { boot } from "../../shared/python/boot.js";
import { Interrupts } from "./interrupts.js";
import { Streams } from "./streams.js";

/** @import { PyodideAPI } from "pyodide" */

const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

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

/**
 * Return an address from which a script can be imported.
 * @param {ArrayBuffer} bytes
 */
function addressOf(bytes) {
  // A blob loads more quickly, but WebKit imports none where there is no origin.
  if (navigator.userAgent.startsWith("Deno/"))
    return URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
}

/**
 * Start Pyodide with the whole standard library.
 * @param {Record<string, ArrayBuffer>} parts
 * @param {object} options For `loadPyodide`.
 */
function bootWhole({ loader, engine, wasm, wholeLibrary }, options) {
  const runtime = {
    loader: addressOf(loader),
    engine: addressOf(engine),
    wasm: Promise.resolve(new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    library: Promise.resolve(new Response(wholeLibrary)),
  };
  // A fixed seed gives a set of strings the same order in every sandbox.
  return boot(runtime, { env: { PYTHONHASHSEED: "0" }, ...options }).finally(() =>
    URL.revokeObjectURL(runtime.engine),
  );
}

/**
 * Start Python, and load the package that calls the visitor's code.
 * @param {Record<string, ArrayBuffer>} parts With a `snapshot`, Python need not initialise itself.
 * @param {Streams} streams
 * @param {Interrupts} interrupts
 */
async function start(parts, streams, interrupts) {
  const pyodide = await bootWhole(parts, { _loadSnapshot: parts.snapshot });
  // Without a buffer, WebKit goes on running an endless loop after its worker is ended.
  pyodide.setInterruptBuffer(Object(interrupts));
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ write: (bytes) => streams.out(bytes) });
  pyodide.setStderr({ write: (bytes) => streams.error(bytes) });
  pyodide.FS.writeFile("/guest.zip", new Uint8Array(parts.guest));
  pyodide.pyimport("sys").path.append("/guest.zip");
  return {
    call: pyodide.pyimport("clew.guest").call,
    resetMemory: memoryResetter(pyodide),
    /** Return Python's stack. This runs no Python, so the visitor's code cannot notice. */
    stack: () => streams.capture(Object(pyodide)._module._dump_traceback),
  };
}

/**
 * Return a function that saves Python's memory when it is first called, and restores it each later
 * time. Apart from files, that undoes everything that a visitor's code has done.
 * @param {PyodideAPI} pyodide
 */
function memoryResetter(pyodide) {
  /** @returns {Uint8Array} It is replaced whenever the memory grows. */
  const memory = () => Object(pyodide)._module.HEAPU8;
  /** @type {Uint8Array | undefined} */
  let first;
  return () => {
    if (first) return memory().set(first);
    pyodide.runPython("import gc; gc.collect(); gc.freeze()");
    first = memory().slice();
  };
}

// The first message starts everything. Under Deno, one worker is asked only to make a snapshot of
// Python's memory, from which the later ones start faster.
onmessage = async ({ data: parts, ports: [port] }) => {
  if (parts.makeSnapshot) {
    const pyodide = await bootWhole(parts, { _makeSnapshot: true });
    return postMessage(Object(pyodide).makeMemorySnapshot().buffer);
  }
  const streams = new Streams((update) => {
    port.postMessage(update);
    // The page now ends this worker, but Chromium would let a busy one run on for two seconds.
    if ("flooded" in update) interrupts.interrupt();
  });
  /**
   * Sends the stack regularly, so that the page can name a line if the code times out.
   * @type {Interrupts}
   */
  const interrupts = new Interrupts(() => python && port.postMessage({ stack: python.stack() }));
  const python = await start(parts, streams, interrupts).catch((error) =>
    port.postMessage(String(error)),
  );
  // Handle one request. `begin` resets the output and the timers, before each step of the code.
  port.onmessage = ({ data: [name, args, maxOutput, resetsMemory] }) => {
    if (!python) return;
    try {
      if (resetsMemory) python.resetMemory();
      const begin = () => {
        streams.begin(maxOutput);
        interrupts.begin();
        return performance.now();
      };
      let began = begin();
      const outcomes = python.call(name, args);
      for (const json of outcomes) {
        port.postMessage({ json, seconds: (performance.now() - began) / 1000, ...streams.written });
        began = begin();
      }
      outcomes.destroy();
      port.postMessage("done");
    } catch (error) {
      // Python itself has crashed, since `clew.guest` reports the code's ordinary exceptions as
      // steps.
      // Firefox has a name of its own for a stack that overflows.
      const overflowed = ["RangeError", "InternalError"].includes(Object(error).name);
      port.postMessage({ overflowed, ...streams.written });
    }
  };
  if (python) port.postMessage("ready");
};
