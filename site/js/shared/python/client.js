// How pages reach Python. Quick calls share one worker; long jobs have a second. Until Python has
// arrived, a call gets its prepared answer if it has one, and otherwise waits. So a control whose
// answer is not prepared must be marked as needing Python: see shared/needs.js.
import { prepareForOffline } from "../offline/register.js";
import { isOutdated } from "../offline/outdated.js";
import { $ } from "../dom.js";
import { setUnmet } from "../needs.js";
import { WorkerError, valueOf } from "./errors.js";
import { fetchPrepared } from "./prepared.js";
import { PythonWorker } from "./python-worker.js";

/** The part of the bar that is for fetching Python. The rest is for starting it. */
const FETCHING = 0.9;
/** Milliseconds without a question, after which the page counts as idle. */
const IDLE = 1000;
/** Milliseconds for which the engine gives way to a first answer, which may never come. */
const PATIENCE = 1000;

const WHY_NOT = {
  loading: "This needs Python, which is still starting. Try again in a moment.",
  failed: "This needs Python, which could not be loaded.",
  ready: "",
};

const pause = (time = 0) => new Promise((later) => setTimeout(later, time));

const root = document.documentElement;
let asking = 0;
let lastAsked = 0;
export let isPythonLoaded = false;
/** @type {Promise<unknown>[]} */
const firstAnswers = [];
/** On a slow line the engine would starve the answers that the page asks for as it opens. */
const pageHasLoaded = pause().then(() =>
  Promise.race([Promise.all(firstAnswers), pause(PATIENCE)]),
);
let starting = start();
/** Settles when Python first runs. */
export const pythonLoaded = starting.then(() => void (isPythonLoaded = true));
/** @type {PythonWorker | undefined} */
let background;
const pythonReady = new Promise((ready) => addEventListener("python-ready", ready, { once: true }));
/** From then on, Python comes from the offline copy. The browser's own cache may not have kept it. */
const keptOffline = pythonReady.then(prepareForOffline);

/** @param {keyof typeof WHY_NOT} status */
function showStatus(status) {
  root.dataset.python = status;
  setUnmet("python", WHY_NOT[status]);
}

/** A running worker, however many times the visitor has to press Retry to get one. */
async function start() {
  for (;;) {
    showStatus("loading");
    const bar = $("#python-progress", HTMLProgressElement);
    bar.value = 0;
    const worker = new PythonWorker((share) => (bar.value = FETCHING * share), pageHasLoaded);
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

/** The page counts as ready when the questions that waited for Python have their answers. */
function announceReady() {
  setTimeout(() => {
    if (!isPythonLoaded || asking || root.dataset.python !== "loading") return;
    showStatus("ready");
    dispatchEvent(new Event("python-ready"));
  });
}

async function foreground() {
  const current = starting;
  if (!(await current).alive && current === starting) starting = start();
  return starting;
}

/**
 * A call's prepared outcome. With none, this waits for Python.
 * @template {Py.Name} N @param {N} name @param {Py.Args<N>} args
 * @param {AbortSignal} [signal] Ends the wait.
 */
async function beforePython(name, args, signal) {
  if (isPythonLoaded) return undefined;
  const withdrawn = new Promise((abort) => signal?.addEventListener("abort", abort));
  const over = Promise.race([pythonLoaded, withdrawn]).then(() => undefined);
  const fetching = fetchPrepared(name, args);
  firstAnswers.push(fetching);
  return (await Promise.race([over, fetching])) ?? over;
}

/**
 * Ask Python. Calls wait while it loads, and one that meets a dead worker is made again.
 * @template {Py.Name} N @param {N} name @param {Py.Args<N>} args
 */
export async function ask(name, args) {
  asking++;
  lastAsked = performance.now();
  try {
    const prepared = await beforePython(name, args);
    return prepared ? valueOf(prepared) : await (await foreground()).call(name, args);
  } catch (error) {
    if (!(error instanceof WorkerError)) throw error;
    return await (await foreground()).call(name, args);
  } finally {
    asking--;
    announceReady();
  }
}

/**
 * Run work that mostly waits for the page, and so needs no worker of its own.
 * @template {Py.Name} N
 * @param {N} name @param {Py.Args<N>} args @param {import("./events.js").Handlers<Py.Part<N>>} handlers
 */
export async function askWithEvents(name, args, handlers) {
  await (
    await foreground()
  ).recovered;
  return (await foreground()).call(name, args, handlers);
}

/**
 * A way to ask in which the latest question wins: the answers to older ones are never shown.
 * Asking `null` withdraws the question.
 * @template {Py.Name} N
 * @param {N} name
 * @param {(answer: Py.Reply<N>, args: Py.Args<N>) => void} show
 * @param {(error: Error) => void} showError
 * @returns {(args: Py.Args<N> | null) => Promise<void>}
 */
export function latest(name, show, showError) {
  let newest = 0;
  let previous = Promise.resolve();
  return async (args) => {
    const number = ++newest;
    if (!args) return;
    // One that waits for Python does not hold up the next, which may be prepared.
    const prepared = await beforePython(name, args);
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

/** For a page with jobs: start their worker once the page is idle, so that the first need not wait. */
export async function preloadJobWorker() {
  await keptOffline;
  do await pause(IDLE);
  while (performance.now() - lastAsked < IDLE);
  background ??= new PythonWorker();
}

/**
 * Run long work where it holds nothing up.
 * @template {Py.Name} N
 * @param {N} name @param {Py.Args<N>} args @param {import("./events.js").Handlers<Py.Part<N>>} [handlers]
 */
export async function job(name, args, handlers) {
  const prepared = await beforePython(name, args, handlers?.signal);
  if (prepared) return valueOf(prepared);
  await starting; // By then the runtime is in the browser's cache, and is not fetched twice.
  await pause(); // The job before may just have been cancelled.
  await background?.recovered;
  if (!background?.alive) background = new PythonWorker();
  return background.call(name, args, handlers);
}
