// The program that runs pupils' untrusted Python for the `clew` command, in the same sandbox that
// the website uses. It runs in Deno, a JavaScript runtime whose permissions can be revoked.
//
// clew/host/running/sandbox.py starts it, and talks to it over a Unix socket. Each line from the
// socket is a request to run code, as JSON. It is answered by a line with a list of reports.
import { inDeno, makeSnapshot } from "./in-deno.js";
import { Sandbox, readRuntime } from "./sandbox.js";

/** Deno's own API, whose types we do not install. */
const { Deno } = Object(globalThis);

/** @type {{sandbox: Sandbox, owner: string} | undefined} */
let inUse;

// 1. Load Python. As long as one compiled copy of its WebAssembly exists, V8 gives each new worker
//    the machine code that earlier ones optimised. So a global keeps one, though nothing reads it.
const runtime = await readRuntime(async (path) => (await Deno.readFile(path)).buffer);
Object.assign(globalThis, { wasmKeptAlive: await WebAssembly.compile(runtime.wasm) });
runtime.snapshot = await makeSnapshot(runtime);

// 2. Connect, and then give up the only three permissions that sandbox.py grants. Workers would
//    share our standard input and output, but they cannot reach a socket that we have opened.
const socket = await Deno.connect({ transport: "unix", path: Deno.args[0] });
for (const name of ["read", "write", "net"]) await Deno.permissions.revoke({ name });

// 3. Answer requests. The command sends one line, and then waits for its answer.
let line = "";
for await (const text of socket.readable.pipeThrough(new TextDecoderStream())) {
  line += text;
  if (!line.endsWith("\n")) continue;
  answer(JSON.parse(line)); // Not awaited, so that we notice at once if the command goes away.
  line = "";
}
Deno.exit();

/**
 * Run a request and send its reports. Each `owner` (one pupil's bot) gets a new sandbox.
 * @param {Py.RunCode} request
 */
async function answer(request) {
  if (!inUse?.sandbox.alive || inUse.owner !== request.owner) {
    inUse?.sandbox.end();
    inUse = { sandbox: new Sandbox(inDeno(runtime)), owner: request.owner };
  }
  // An empty list tells the command that the sandbox did not start.
  const reports = await inUse.sandbox.call(request).catch(() => []);
  const reply = new TextEncoder().encode(`${JSON.stringify(reports)}\n`);
  for (let sent = 0; sent < reply.length;) sent += await socket.write(reply.subarray(sent));
}
