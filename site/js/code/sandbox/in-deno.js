// Starts a sandbox's worker under Deno, the JavaScript runtime that the `clew` command uses. The
// worker is confined because it inherits the permissions of deno.js, which has revoked them all.
//
// The build (py/publish/scripts.py) defines the global `SANDBOX.worker`, the source of worker.js.

/** @import { Container, Runtime } from "./sandbox.js" */

/** Without these globals, Pyodide takes Deno's worker for a browser's, and behaves as in a page. */
const AS_IN_A_BROWSER = "delete globalThis.Deno; delete globalThis.process;";
const SOURCE = `data:text/javascript,${encodeURIComponent(AS_IN_A_BROWSER + SANDBOX.worker)}`;

/**
 * @param {Runtime} runtime
 * @returns {Container}
 */
export function inDeno(runtime) {
  const worker = new Worker(SOURCE, { type: "module" });
  return {
    async start(port, onFailure) {
      worker.onerror = (event) => {
        event.preventDefault(); // Otherwise Deno would exit.
        onFailure();
      };
      worker.postMessage(runtime, [port]); // This copies the runtime, as the page's frame does.
    },
    stop: () => worker.terminate(),
  };
}

/**
 * Return a copy of a new Python's memory, from which later workers start sooner. The worker that
 * makes it runs no pupil's code. If it fails, Deno exits, and the command reports that.
 * @param {Runtime} runtime
 * @returns {Promise<ArrayBuffer>}
 */
export async function makeSnapshot(runtime) {
  const worker = new Worker(SOURCE, { type: "module" });
  worker.postMessage({ ...runtime, makeSnapshot: true });
  const { data: snapshot } = await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
  return snapshot;
}
