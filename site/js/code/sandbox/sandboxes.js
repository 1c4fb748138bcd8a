// Hands out the page's sandboxes, in which visitors' code runs. One is in use at a time, and a
// spare is kept ready. No sandbox is shared between two owners, so one bot cannot affect another.
// An owner is written "author/bot". The author is the id of the code that is open in the editor, or
// else names one run of a tournament or of the code golf judge.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.
//
// For example, a tournament calls `withSandbox`, and gets a function that runs code. Its first bot
// takes the spare sandbox, and keeps it for as long as the requests are for that bot. A request for
// another bot ends that sandbox, and takes a fresh one.
import { inFrame } from "./in-frame.js";
import { Sandbox } from "./sandbox.js";

/**
 * A sandbox takes a second or two to start, so one is kept ready.
 * @type {Sandbox | undefined}
 */
let spare;
/** @type {Sandbox | undefined} */
let inUse;

/**
 * Start a spare sandbox, unless there is one.
 * @param {string} [author] No spare is started if this author's sandbox is still in use.
 */
export function prepareSandbox(author) {
  if (inUse?.alive && inUse.owner?.startsWith(`${author}/`)) return;
  if (!spare?.alive) spare = new Sandbox(inFrame());
}

/**
 * Return the owner's sandbox, ending the previous owner's if need be.
 * @param {string} owner
 */
async function sandboxFor(owner) {
  // If a call was just cancelled, wait to learn whether its sandbox survived.
  await inUse?.recovered;
  if (inUse?.alive && inUse.owner === owner) return inUse;
  // Whether the same author is moving on to another bot, as in a tournament.
  const isOneOfMany = inUse?.alive && inUse.owner?.split("/")[0] === owner.split("/")[0];
  inUse?.end();
  const fresh = spare?.alive ? spare : new Sandbox(inFrame());
  [inUse, spare, fresh.owner] = [fresh, undefined, owner];
  // An author with several bots will soon need another. `call` reports a failure to start.
  if (isOneOfMany) fresh.ready.then(() => prepareSandbox()).catch(() => {});
  return fresh;
}

/**
 * Return a function that runs an author's code. It reuses a sandbox while the owner is the same.
 * @param {string} author
 * @param {AbortSignal} signal
 * @returns {(request: Py.RunCode) => Promise<Py.RunReport[]>}
 */
export const runner = (author, signal) => async (request) => {
  signal.throwIfAborted();
  return (await sandboxFor(`${author}/${request.owner}`)).call(request, signal);
};

let lastRun = 0;

/**
 * Do some work in new sandboxes, and end the last of them afterwards.
 * @template T
 * @param {AbortSignal} signal
 * @param {(runCode: ReturnType<typeof runner>) => Promise<T>} work
 */
export async function withSandbox(signal, work) {
  const author = `run ${++lastRun}`;
  try {
    return await work(runner(author, signal));
  } finally {
    if (inUse?.owner?.startsWith(`${author}/`)) {
      inUse.end();
      prepareSandbox();
    }
  }
}
