// Who gets which sandbox. One is in use at a time, and none ever serves two owners.
import { inFrame } from "./in-frame.js";
import { Sandbox } from "./sandbox.js";

/** A sandbox takes a second or two to start, so one is kept ready. @type {Sandbox | undefined} */
let spare;
/** @type {Sandbox | undefined} */
let inUse;

/** Have a sandbox ready. @param {string} [author] As for `runner`. */
export function warm(author) {
  if (inUse?.alive && inUse.owner?.startsWith(`${author}/`)) return;
  if (!spare?.alive) spare = new Sandbox(inFrame());
}

/** @param {string} owner */
async function sandboxFor(owner) {
  await inUse?.recovered;
  if (inUse?.alive && inUse.owner === owner) return inUse;
  const isOneOfMany = inUse?.alive && inUse.owner?.split("/")[0] === owner.split("/")[0];
  inUse?.end();
  const fresh = spare?.alive ? spare : new Sandbox(inFrame());
  [inUse, spare, fresh.owner] = [fresh, undefined, owner];
  if (isOneOfMany)
    fresh.ready.then(
      () => warm(),
      () => {},
    );
  return fresh;
}

/**
 * A way to run code, in a sandbox that is kept for as long as the author and the owner are the same.
 * @param {string} author @param {AbortSignal} signal
 * @returns {(request: Py.RunCode) => Promise<Py.RunReport[]>}
 */
export const runner = (author, signal) => async (request) => {
  signal.throwIfAborted();
  return (await sandboxFor(`${author}/${request.owner}`)).call(request, signal);
};

let lastRun = 0;

/**
 * Do some work with sandboxes that nothing has used before, and that nothing will use after.
 * @template T
 * @param {AbortSignal} signal @param {(runCode: ReturnType<typeof runner>) => Promise<T>} work
 */
export async function withSandbox(signal, work) {
  const author = `run ${++lastRun}`;
  try {
    return await work(runner(author, signal));
  } finally {
    if (inUse?.owner?.startsWith(`${author}/`)) {
      inUse.end();
      warm();
    }
  }
}
