// Runs pupils' untrusted Python for the `clew` command, in the same sandbox that the website uses.
//
// In a page, a sandbox is a worker with its own Pyodide (Python in WebAssembly), confined by an
// iframe. Here it is confined by Deno, a JavaScript runtime whose permissions can be revoked.
//
// clew/host/running/sandbox.py starts this script, and talks to it over a Unix socket. Each line
// from the socket is a request to run code, and is answered by a line with its reports. Each owner
// of code gets a new worker. The build defines `SANDBOX.worker`, the worker's source.
import { Sandbox, readRuntime } from "./sandbox.js";

/** @import { Container } from "./sandbox.js" */

/** Deno's own API, whose types we do not install. */
const { Deno } = Object(globalThis);

/**
 * Without these globals, Pyodide takes Deno's worker for a browser's, and behaves as in the page.
 */
const AS_IN_A_BROWSER = "delete globalThis.Deno; delete globalThis.process;";
const SOURCE = `data:text/javascript,${encodeURIComponent(AS_IN_A_BROWSER + SANDBOX.worker)}`;

const runtime = await readRuntime(async (path) => (await Deno.readFile(path)).buffer);

// While this module is alive, V8 gives every worker the machine code that earlier ones optimised.
Object.assign(globalThis, { engine: await WebAssembly.compile(runtime.wasm) });

// One worker, which runs no pupil's code, saves Python's memory so that the others start sooner.
runtime.snapshot = await new Promise((resolve) => {
  const worker = new Worker(SOURCE, { type: "module" });
  worker.postMessage({ ...runtime, makeSnapshot: true });
  worker.onmessage = ({ data }) => {
    worker.terminate();
    resolve(data);
  };
});

// Workers share our standard input and output, but cannot reach a socket that we have opened.
const socket = await Deno.connect({ transport: "unix", path: Deno.args[0] });
// A worker inherits its parent's permissions.
for (const name of ["read", "write", "net"]) await Deno.permissions.revoke({ name });

/** @returns {Container} */
function inWorker() {
  const worker = new Worker(SOURCE, { type: "module" });
  return {
    async start(port, onFailure) {
      worker.onerror = (event) => {
        event.preventDefault(); // Otherwise Deno would exit.
        onFailure();
      };
      const copy = Object.entries(runtime).map(([part, bytes]) => [part, bytes.slice()]);
      worker.postMessage(Object.fromEntries(copy), [port, ...copy.map(([, bytes]) => bytes)]);
    },
    stop: () => worker.terminate(),
  };
}

/** @type {Sandbox | undefined} */
let sandbox;
const { signal } = new AbortController();

/** @param {Py.RunCode} request */
async function answer(request) {
  if (!sandbox?.alive || sandbox.owner !== request.owner) {
    sandbox?.end();
    sandbox = new Sandbox(inWorker());
    sandbox.owner = request.owner;
  }
  const reports = await sandbox.call(request, signal).catch(() => []); // If it did not start.
  const reply = new TextEncoder().encode(`${JSON.stringify(reports)}\n`);
  for (let sent = 0; sent < reply.length;) sent += await socket.write(reply.subarray(sent));
}

const [buffer, decoder] = [new Uint8Array(2 ** 16), new TextDecoder()];
let line = "";
for (let size; (size = await socket.read(buffer));) {
  line += decoder.decode(buffer.subarray(0, size));
  if (!line.endsWith("\n")) continue;
  answer(JSON.parse(line)); // Not awaited, so that we notice at once if the command goes away.
  line = "";
}
Deno.exit();
