// A whole Python for a visitor's code. It is handed the runtime's bytes, since it can fetch nothing.
import { boot } from "../python/boot.js";

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE = 2 ** 16;

const { grow } = WebAssembly.Memory.prototype;
/** @this {WebAssembly.Memory} @param {number} pages */
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

/** @param {ArrayBuffer} bytes */
const asScript = (bytes) =>
  `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`;

/** @param {Record<string, ArrayBuffer>} parts */
async function start({ loader, engine, wasm, wholeLibrary, guest }) {
  const pyodide = await boot({
    loader: asScript(loader),
    engine: asScript(engine),
    wasm: Promise.resolve(new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    library: Promise.resolve(new Response(wholeLibrary)),
  });
  // Without this, WebKit goes on running an endless loop after its worker is ended.
  pyodide.setInterruptBuffer(new Int32Array(1));
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.writeFile("/guest.zip", new Uint8Array(guest));
  pyodide.pyimport("sys").path.append("/guest.zip");
  return pyodide.pyimport("clew.guest").call;
}

onmessage = async ({ data: parts, ports: [port] }) => {
  // Anything but text tells the page that this Python is no more.
  const call = await start(parts).catch((error) => port.postMessage({ failed: String(error) }));
  port.onmessage = ({ data: [name, args] }) => {
    try {
      port.postMessage(call(name, args));
    } catch {
      port.postMessage(null);
    }
  };
  if (call) port.postMessage("ready");
};
