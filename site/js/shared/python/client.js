// The functions through which pages call Python, which runs in web workers:
// - `ask` makes a quick call in the main worker.
// - `latest` is `ask` for live input, where only the newest answer matters.
// - `askWithEvents` makes a call in the main worker that sends events as it goes.
// - `job` runs slow, cancellable work in a second worker.
//
// Python takes seconds to load. Until then, a call gets an answer that was prepared at build time
// if there is one (prepared.js), and otherwise waits. A control whose answer is not prepared must
// be marked as needing Python (../needs.js).
//
// For example, `await ask("daily.days", args)` returns the result of the Python function that is
// registered under that name. Use `ask` when the answer takes a moment, and `job` when it may take
// seconds, as for a download. A worker does one thing at a time, so a slow `ask` would hold up
// every other.
import { prepareForOffline } from "../offline/register.js";
import { isOutdated } from "../offline/outdated.js";
import { $ } from "../dom.js";
import { setUnmet } from "../needs.js";
import { WorkerError, valueOf } from "./errors.js";
import { fetchPrepared } from "./prepared.js";
import { PythonWorker } from "./python-worker.js";

/** @import { UserError } from "./errors.js" */
/** @import { Handlers } from "./python-worker.js" */

/** The share of the progress bar that is for downloading Python. The rest is for starting it. */
const DOWNLOAD_SHARE = 0.9;
/** The page counts as idle after this long without a call. */
const IDLE_MS = 1000;
/** The longest that Python's download waits for the page's first prepared answers. */
const FIRST_ANSWERS_MS = 1000;

/** Why a control that needs Python is disabled, for each status. */
const REASONS = {
  loading: "This needs Python, which is still starting. Try again in a moment.",
  failed: "This needs Python, which could not be loaded.",
  ready: "",
};

const pause = (time = 0) => new Promise((later) => setTimeout(later, time));

const root = document.documentElement;
/** How many `ask` calls are unanswered. */
let pendingCalls = 0;
/** When `ask` was last called. */
let lastAsked = 0;
export let isPythonLoaded = false;
/**
 * The downloads of prepared answers that began before Python had loaded.
 * @type {Promise<unknown>[]}
 */
const firstAnswers = [];
/**
 * Python's download waits for this, since on a slow connection it would delay the first answers.
 */
const pageHasLoaded = pause().then(() =>
  Promise.race([Promise.all(firstAnswers), pause(FIRST_ANSWERS_MS)]),
);
/** A promise of the main worker. It is replaced if that worker dies. */
let starting = start();
/** Resolves when Python first runs. */
export const pythonLoaded = starting.then(() => void (isPythonLoaded = true));
/** @type {PythonWorker | undefined} */
let jobWorker;
const pythonReady = new Promise((ready) => addEventListener("python-ready", ready, { once: true }));
/** Resolves when a second worker can load Python from the offline copy, without a download. */
const cachedOffline = pythonReady.then(prepareForOffline);

/** @param {keyof typeof REASONS} status */
function showStatus(status) {
  root.dataset.python = status;
  setUnmet("python", REASONS[status]);
}

/** Start the main worker, and return it. After a failure, wait for Retry and try again. */
async function start() {
  for (;;) {
    showStatus("loading");
    const bar = $("#python-progress", HTMLProgressElement);
    bar.value = 0;
    const worker = new PythonWorker((share) => (bar.value = DOWNLOAD_SHARE * share), pageHasLoaded);
    try {
      await worker.ready;
      announceReady();
      return worker;
    } catch (error) {
      console.warn("Python did not load:", error);
      showStatus("failed");
      await new Promise((retry) => ($("#retry").onclick = retry));
      if (await isOutdated()) location.reload();
    }
  }
}

/** Mark the page as ready, once Python has loaded and answered the calls that waited for it. */
function announceReady() {
  setTimeout(() => {
    if (!isPythonLoaded || pendingCalls || root.dataset.python !== "loading") return;
    showStatus("ready");
    dispatchEvent(new Event("python-ready"));
  });
}

/** Return the main worker, replacing it if it has died. */
async function mainWorker() {
  const current = starting;
  if (!(await current).alive && current === starting) starting = start();
  return starting;
}

/**
 * Return a call's prepared outcome if Python has not loaded. If there is none, wait for Python and
 * return undefined.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @param {AbortSignal} [signal] Ends the wait.
 */
async function preparedOrWait(name, args, signal) {
  if (isPythonLoaded) return undefined;
  const withdrawn = new Promise((abort) => signal?.addEventListener("abort", abort));
  // `over` resolves when there is no more reason to wait: Python has loaded, or the call is
  // cancelled.
  const over = Promise.race([pythonLoaded, withdrawn]).then(() => undefined);
  const fetching = fetchPrepared(name, args);
  firstAnswers.push(fetching);
  return (await Promise.race([over, fetching])) ?? over;
}

/**
 * Call a Python function by name, and return its result. If the worker dies, try once more.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @throws {UserError} If Python rejects the arguments.
 */
export async function ask(name, args) {
  pendingCalls++;
  lastAsked = performance.now();
  try {
    const prepared = await preparedOrWait(name, args);
    return prepared ? valueOf(prepared) : await (await mainWorker()).call(name, args);
  } catch (error) {
    if (!(error instanceof WorkerError)) throw error;
    return await (await mainWorker()).call(name, args);
  } finally {
    pendingCalls--;
    announceReady();
  }
}

/**
 * Make a call that sends events, in the main worker. Use it for work that mostly waits for the
 * page.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @param {Handlers<Py.Part<N>>} handlers
 */
export async function askWithEvents(name, args, handlers) {
  const worker = await mainWorker();
  await worker.recovered;
  return (await mainWorker()).call(name, args, handlers);
}

/**
 * Return a function that makes a call, and shows the answer unless a newer call has been made
 * since. Passing it `null` discards the pending call.
 * @template {Py.Name} N
 * @param {N} name
 * @param {(answer: Py.Reply<N>, args: Py.Args<N>) => void} show
 * @param {(error: Error) => void} showError
 * @returns {(args: Py.Args<N> | null) => Promise<void>}
 */
export function latest(name, show, showError) {
  // Calls are numbered, and run one after another. One that is no longer the newest is skipped.
  let newest = 0;
  let previous = Promise.resolve();
  return async (args) => {
    const number = ++newest;
    if (!args) return;
    // Wait outside the queue, so that a later call with a prepared answer is not held up.
    const prepared = await preparedOrWait(name, args);
    return (previous = previous.then(async () => {
      if (number !== newest) return;
      try {
        const answer = prepared ? valueOf(prepared) : await ask(name, args);
        if (number === newest) show(answer, args);
      } catch (error) {
        if (number === newest) showError(/** @type {Error} */ (error));
      }
    }));
  };
}

/** Start the second worker once the page is idle, so that the first `job` need not wait for it. */
export async function preloadJobWorker() {
  await cachedOffline;
  do await pause(IDLE_MS);
  while (performance.now() - lastAsked < IDLE_MS);
  jobWorker ??= new PythonWorker();
}

/**
 * Run a slow call in the second worker, so that the page's quick calls are not held up.
 * @template {Py.Name} N
 * @param {N} name
 * @param {Py.Args<N>} args
 * @param {Handlers<Py.Part<N>>} [handlers]
 */
export async function job(name, args, handlers) {
  const prepared = await preparedOrWait(name, args, handlers?.signal);
  if (prepared) return valueOf(prepared);
  await starting; // By then the runtime is in the browser's cache, and is not fetched twice.
  await pause(); // The job before may just have been cancelled.
  await jobWorker?.recovered;
  if (!jobWorker?.alive) jobWorker = new PythonWorker();
  return jobWorker.call(name, args, handlers);
}
