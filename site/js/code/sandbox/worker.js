// A whole Python for a visitor's code. It is handed the runtime's bytes, since it can fetch nothing.
import { boot } from "../../shared/python/boot.js";
import { Interrupts } from "./interrupts.js";
import { Streams } from "./streams.js";

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE = 2 ** 16;

const { grow } = WebAssembly.Memory.prototype;
/** @this {WebAssembly.Memory} @param {number} pages */
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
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
    rewind: rewinder(pyodide),
    /** What Pyodide prints as it dies. It runs no Python, so the code cannot notice. */
    stack: () => streams.aside(Object(pyodide)._module._dump_traceback),
  };
}

/**
 * A way to put all of Python's memory back as it was at the first use. Between calls, nothing that
 * matters to Python lies outside that, but for files.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function rewinder(pyodide) {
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

onmessage = async ({ data: parts, ports: [port] }) => {
  if (parts.makeSnapshot) {
    const pyodide = await bootWhole(parts, { _makeSnapshot: true });
    return postMessage(Object(pyodide).makeMemorySnapshot().buffer);
  }
  const streams = new Streams((news) => {
    port.postMessage(news);
    // The page now ends this worker, but Chromium would let a busy one run on for two seconds.
    if ("flooded" in news) interrupts.interrupt();
  });
  /** If the call never ends, the page knows where it was. @type {Interrupts} */
  const interrupts = new Interrupts(() => python && port.postMessage({ stack: python.stack() }));
  const python = await start(parts, streams, interrupts).catch((error) =>
    port.postMessage(String(error)),
  );
  port.onmessage = ({ data: [name, args, most, afresh] }) => {
    if (!python) return;
    try {
      if (afresh) python.rewind();
      const begin = () => {
        streams.begin(most);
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
      // Firefox has a name of its own for a stack that overflows.
      const overflowed = ["RangeError", "InternalError"].includes(Object(error).name);
      port.postMessage({ overflowed, ...streams.written });
    }
  };
  if (python) port.postMessage("ready");
};
