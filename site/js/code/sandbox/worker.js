// The entry point of a sandbox's worker, which runs a visitor's untrusted Python.
//
// The worker can fetch nothing, so its first message brings Pyodide's files and a port. The other
// end of that port is sandbox.js, which sends requests (`Py.RunCode`) and receives `Message`s.
import { Interpreter } from "./interpreter.js";
import { startPyodide } from "./start-pyodide.js";

/**
 * What the worker sends. A "step" is one result from the code, such as one move of a bot.
 *
 *   kind        when
 *   ready       Python has started.
 *   step        A step has finished. One request may have many steps.
 *   done        The request's last step has finished.
 *   log, stack  During a step, in case it never finishes: what it has printed, and where it is.
 *   flooded     The code has printed too much.
 *   overflowed  Python has crashed because its stack overflowed.
 *   died        Python has crashed for another reason, or did not start.
 *
 * @typedef {{kind: "step", json: string, seconds: number, output: BlobPart[], log: string}} Step
 * @typedef {Step
 *   | {kind: "ready" | "done"}
 *   | {kind: "log" | "stack", text: string}
 *   | {kind: "flooded" | "overflowed" | "died", log?: string}} Message
 */

onmessage = async ({ data: runtime, ports: [port] }) => {
  const send = (/** @type {Message} */ message) => port.postMessage(message);
  try {
    const pyodide = await startPyodide(runtime);
    // The `clew` command uses one worker only to make a snapshot: see in-deno.js.
    if (runtime.makeSnapshot) return postMessage(Object(pyodide).makeMemorySnapshot().buffer);
    const interpreter = new Interpreter(pyodide, runtime.guest, send);
    port.onmessage = ({ data: request }) => interpreter.run(request);
    send({ kind: "ready" });
  } catch (error) {
    send({ kind: "died", log: String(error) });
  }
};
