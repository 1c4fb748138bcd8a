// The page's side of a call that takes a while: what it does with each of Python's events.
import { rasterise } from "../pixels.js";

/**
 * @template Part
 * @typedef {object} Handlers
 * @property {AbortSignal} [signal] Cancels the call.
 * @property {(share: number) => void} [progress]
 * @property {(result: Part) => unknown} [partial] The call waits for any promise that it gives.
 * @property {(request: Py.RunCode) => Promise<Py.RunReport[]>} [runCode]
 */

/**
 * @template Part @param {Py.Event<Part>} event @param {Handlers<Part>} handlers
 * @returns {Promise<Py.RunReport[] | Py.Raster | null>} The reply.
 */
export async function answer(event, { progress, partial, runCode }) {
  switch (event.kind) {
    case "progress":
      progress?.(event.share);
      return null;
    case "partial":
      await partial?.(event.result);
      return null;
    case "rasterise":
      return rasterise(event).catch(() => null);
    case "run":
      if (!runCode) throw new Error("This call needs a sandbox.");
      return runCode(event);
  }
}
