// Hands out the page's sandboxes, the confined workers in which visitors' code runs.
//
// One sandbox is in use at a time. It belongs to one bot in one "session", which is either the
// editing of one document, or one run of a tournament or of the golf judge. A request for any other
// bot or session ends it, so one bot can never affect another.
//
// A sandbox takes a second or two to start but much memory to keep. So a spare is started only
// when one will probably be needed soon:
// - when a page asks for it, with `prepareSandbox` or `prepareSandboxFor`;
// - when a session moves on to another bot, as in a tournament, since more are likely to follow;
// - when `withSandbox` has ended its last sandbox.
import { inFrame } from "./in-frame.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {string | symbol} Session A document's id, or a symbol for a run. */

/** @type {Sandbox | undefined} */
let spare;
/** @type {{sandbox: Sandbox, session: Session, bot: string} | undefined} */
let inUse;

/**
 * Do some work in a new session, and end its sandbox afterwards.
 * @template T
 * @param {AbortSignal} signal
 * @param {(runCode: ReturnType<typeof codeRunner>) => Promise<T>} work
 */
export async function withSandbox(signal, work) {
  const session = Symbol("one run");
  try {
    return await work(codeRunner(session, signal));
  } finally {
    if (inUse?.session === session) {
      inUse.sandbox.end();
      prepareSandbox();
    }
  }
}

/**
 * Return a function that runs a session's code.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {(request: Py.RunCode) => Promise<Py.RunReport[]>}
 */
export const codeRunner = (session, signal) => async (request) => {
  signal.throwIfAborted();
  return (await sandboxFor(session, /* bot: */ request.owner)).call(request, signal);
};

/** Start a spare sandbox, unless there is one. */
export function prepareSandbox() {
  if (!spare?.alive) spare = new Sandbox(inFrame());
}

/**
 * Start a spare sandbox, unless the session still has one to use again.
 * @param {Session} session
 */
export function prepareSandboxFor(session) {
  if (!hasLiveSandbox(session)) prepareSandbox();
}

/** @param {Session} session */
const hasLiveSandbox = (session) => inUse?.session === session && inUse.sandbox.alive;

/**
 * Return a bot's sandbox, ending any other bot's.
 * @param {Session} session
 * @param {string} bot
 */
async function sandboxFor(session, bot) {
  // A cancelled call has a moment to finish, or else its sandbox is ended. Wait to see which.
  await inUse?.sandbox.cancellation;
  const isSessionLive = hasLiveSandbox(session);
  if (isSessionLive && inUse?.bot === bot) return inUse.sandbox;

  inUse?.sandbox.end();
  const sandbox = spare?.alive ? spare : new Sandbox(inFrame());
  spare = undefined;
  inUse = { sandbox, session, bot };
  // The session has moved on to another bot, so start the next spare once this one is ready. If it
  // fails to start, the caller hears of that from `sandbox.call`, so it is ignored here.
  if (isSessionLive) sandbox.ready.then(prepareSandbox, () => {});
  return sandbox;
}
