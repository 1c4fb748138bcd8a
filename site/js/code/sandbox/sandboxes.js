// Hands out the page's sandboxes, the confined workers in which visitors' code runs.
//
// One sandbox is in use at a time. It belongs to one bot of one "author", which is either the
// document in the editor, or one run of a tournament or of the golf judge. A request for any other
// bot ends it, so one bot can never affect another.
//
// A sandbox takes a second or two to start but much memory to keep. So a spare is started only
// when one will probably be needed soon:
// - when a page asks for it, with `prepareSandbox` or `prepareSandboxFor`;
// - when an author moves on to another bot, as in a tournament, since more are likely to follow;
// - when `withSandbox` has ended its last sandbox.
import { inFrame } from "./in-frame.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {string | symbol} Author A document's id, or a symbol for a run. */

/** @type {Sandbox | undefined} */
let spare;
/** @type {{sandbox: Sandbox, author: Author, bot: string} | undefined} */
let inUse;

/**
 * Do some work as a new author, and end its sandbox afterwards.
 * @template T
 * @param {AbortSignal} signal
 * @param {(runCode: ReturnType<typeof codeRunner>) => Promise<T>} work
 */
export async function withSandbox(signal, work) {
  const author = Symbol("one run");
  try {
    return await work(codeRunner(author, signal));
  } finally {
    if (inUse?.author === author) {
      inUse.sandbox.end();
      prepareSandbox();
    }
  }
}

/**
 * Return a function that runs an author's code.
 * @param {Author} author
 * @param {AbortSignal} signal
 * @returns {(request: Py.RunCode) => Promise<Py.RunReport[]>} A request's `owner` names the bot.
 */
export const codeRunner = (author, signal) => async (request) => {
  signal.throwIfAborted();
  return (await sandboxFor(author, request.owner)).call(request, signal);
};

/** Start a spare sandbox, unless there is one. */
export function prepareSandbox() {
  if (!spare?.alive) spare = new Sandbox(inFrame());
}

/**
 * Start a spare sandbox, unless the author still has one to use again.
 * @param {Author} author
 */
export function prepareSandboxFor(author) {
  if (!hasSandbox(author)) prepareSandbox();
}

/** @param {Author} author */
const hasSandbox = (author) => inUse?.author === author && inUse.sandbox.alive;

/**
 * Return a bot's sandbox, ending any other bot's.
 * @param {Author} author
 * @param {string} bot
 */
async function sandboxFor(author, bot) {
  await inUse?.sandbox.cancellation;
  const isSameAuthor = hasSandbox(author);
  if (isSameAuthor && inUse?.bot === bot) return inUse.sandbox;
  inUse?.sandbox.end();
  const sandbox = spare?.alive ? spare : new Sandbox(inFrame());
  spare = undefined;
  inUse = { sandbox, author, bot };
  if (isSameAuthor) sandbox.ready.then(prepareSandbox, () => {}); // `call` reports a failure.
  return sandbox;
}
