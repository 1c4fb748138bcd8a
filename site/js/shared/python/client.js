// The functions through which pages call Python, which runs in web workers. For example,
// `await ask("daily.days", args)` returns the result of the Python function with that name.
//
//   ask             a quick call, in the main worker
//   askLatest       `ask` for live input, where only the newest answer matters
//   askWithEvents   a call in the main worker that sends events as it goes
//   job             slow, cancellable work, in a second worker so that it holds up no quick call
//
// Python takes seconds to load (main-worker.js). Until then, a call gets an answer that was prepared
// at build time if there is one (prepared.js), and otherwise waits. A control whose answer is not
// prepared must be marked as needing Python (../needs.js).
import { WorkerError, valueOf } from "./errors.js";
import * as main from "./main-worker.js";
import { fetchPrepared } from "./prepared.js";
import { PythonWorker } from "./python-worker.js";

export { isPythonLoaded, pythonLoaded } from "./main-worker.js";

/** @import { UserError } from "./errors.js" */
/** @import { Handlers } from "./python-worker.js" */

/** The page counts as idle after this long without a call. */
const IDLE_MS = 1000;
let lastAskedAt = 0;
/** @type {PythonWorker | undefined} */
let jobWorker;

/**
 * Call a Python function by name, and return its result. If the worker dies, try once more.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @throws {UserError} If Python rejects the arguments.
 */
export async function ask(name, args) {
  lastAskedAt = performance.now();
  // Controls that need Python stay disabled until the calls made during start-up are answered.
  const markAnswered = main.countUnanswered();
  try {
    const prepared = await preparedOutcome(name, args);
    return prepared ? valueOf(prepared) : await (await main.worker()).call(name, args);
  } catch (error) {
    if (!(error instanceof WorkerError)) throw error;
    return await (await main.worker()).call(name, args);
  } finally {
    markAnswered();
  }
}

/**
 * Return a function that makes a call, and shows the answer unless a newer call has been made
 * since. Passing it `null` discards the pending call, and makes none.
 * @template {Py.Name} N
 * @param {N} name
 * @param {(answer: Py.Reply<N>, args: Py.Args<N>) => void} show
 * @param {(error: Error) => void} showError
 * @returns {(args: Py.Args<N> | null) => Promise<void>}
 */
export function askLatest(name, show, showError) {
  // Calls are numbered, and run one after another. One that is no longer the newest is skipped.
  let newest = 0;
  let queue = Promise.resolve();
  return async (args) => {
    const number = ++newest;
    if (!args) return;
    const prepared = await preparedOutcome(name, args);
    // Wait outside the queue, so that a later call with a prepared answer is not held up.
    if (!prepared) await main.pythonLoaded;
    const run = async () => {
      if (number !== newest) return;
      try {
        const answer = prepared ? valueOf(prepared) : await ask(name, args);
        if (number === newest) show(answer, args);
      } catch (error) {
        if (number === newest) showError(/** @type {Error} */ (error));
      }
    };
    return (queue = queue.then(run, run));
  };
}

/**
 * Make a call that sends events, in the main worker. Use it for work that mostly waits for the page.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @param {Handlers<Py.Part<N>>} handlers
 */
export async function askWithEvents(name, args, handlers) {
  // Cancelling a call may end its worker. Wait until that is decided, and then take a live one.
  const { cancellationSettled } = await main.worker();
  await cancellationSettled;
  return (await main.worker()).call(name, args, handlers);
}

/**
 * Run a slow call in the second worker.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @param {Handlers<Py.Part<N>>} [handlers]
 */
export async function job(name, args, handlers) {
  const prepared = await preparedOutcome(name, args);
  handlers?.signal?.throwIfAborted();
  if (prepared) return valueOf(prepared);
  // Let the main worker load first, so that this one finds Python in the browser's cache.
  await main.pythonLoaded;
  // The job before may just have been cancelled, which ends its worker unless it stops promptly.
  // Let that cancellation begin, wait for its outcome, and replace the worker if it is gone.
  await main.sleep();
  await jobWorker?.cancellationSettled;
  if (!jobWorker?.alive) jobWorker = new PythonWorker();
  return jobWorker.call(name, args, handlers);
}

/** Start the second worker once the page is idle, so that the first `job` need not wait for it. */
export async function preloadJobWorker() {
  await main.cachedOffline; // This is the last stage of the page's start-up.
  do await main.sleep(IDLE_MS);
  while (performance.now() - lastAskedAt < IDLE_MS);
  jobWorker ??= new PythonWorker();
}

/**
 * Fetch a call's prepared outcome. Return undefined if there is none, or if Python loads first.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 */
async function preparedOutcome(name, args) {
  if (main.isPythonLoaded) return undefined;
  const fetching = fetchPrepared(name, args);
  main.urgentDownloads.push(fetching); // Python's large download waits for this small one.
  return Promise.race([fetching, main.pythonLoaded]);
}
