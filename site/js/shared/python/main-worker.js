// Starts the page's main Python worker, shows its progress, and replaces it if it dies. Pages call
// it through client.js. The start has four stages:
//
//   1. downloading   This begins when the page's `urgentDownloads` have arrived, or after a second.
//   2. loaded        Python runs, and `pythonLoaded` resolves. It answers the calls that waited.
//   3. ready         Those are answered too, so the controls that need Python are enabled.
//   4. cached        The site is saved for offline use, and `cachedOffline` resolves.
import { prepareForOffline } from "../offline/register.js";
import { isOutdated } from "../offline/outdated.js";
import { $ } from "../dom.js";
import { setUnmet } from "../needs.js";
import { PythonWorker } from "./python-worker.js";

/** The share of the progress bar that is for downloading Python. The rest is for starting it. */
const DOWNLOAD_SHARE = 0.9;
const URGENT_DOWNLOADS_MS = 1000;
/** Why a control that needs Python is disabled, for each status. */
const REASONS = {
  loading: "This needs Python, which is still starting. Try again in a moment.",
  failed: "This needs Python, which could not be loaded.",
  ready: "",
};

export const pause = (time = 0) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * What the page's script requests as it starts. Python's large download would slow these down.
 * @type {Promise<unknown>[]}
 */
export const urgentDownloads = [];
const urgentOrLate = () => Promise.race([Promise.all(urgentDownloads), pause(URGENT_DOWNLOADS_MS)]);
const mayDownload = pause().then(urgentOrLate); // The pause lets the page's script run first.

let unansweredCalls = 0;
let currentWorker = start();
export let isPythonLoaded = false;
export const pythonLoaded = currentWorker.then(() => void (isPythonLoaded = true));
const ready = new Promise((resolve) => addEventListener("python-ready", resolve, { once: true }));
export const cachedOffline = ready.then(prepareForOffline);

/** Return the worker once it has loaded, and replace it first if it has died. */
export async function worker() {
  const awaited = currentWorker;
  const { alive } = await awaited;
  // Another caller may have replaced it during that wait.
  if (!alive && awaited === currentWorker) currentWorker = start();
  return currentWorker;
}

/** Keep the page from becoming ready until a call is answered. Call the result when it is. */
export function delayReady() {
  unansweredCalls++;
  return () => {
    unansweredCalls--;
    setTimeout(announceIfReady); // The answer may lead straight to another call.
  };
}

/** Start a worker, and return it. After a failure, wait for Retry and try again. */
async function start() {
  for (;;) {
    showStatus("loading");
    const bar = $("#python-progress", HTMLProgressElement);
    bar.value = 0;
    const started = new PythonWorker((share) => (bar.value = DOWNLOAD_SHARE * share), mayDownload);
    try {
      await started.ready;
      setTimeout(announceIfReady);
      return started;
    } catch (error) {
      console.warn("Python did not load:", error);
      showStatus("failed");
      await new Promise((retry) => ($("#retry").onclick = retry));
      if (await isOutdated()) location.reload();
    }
  }
}

function announceIfReady() {
  const isLoading = document.documentElement.dataset.python === "loading";
  if (!isLoading || !isPythonLoaded || unansweredCalls) return;
  showStatus("ready");
  dispatchEvent(new Event("python-ready"));
}

/** @param {keyof typeof REASONS} status */
function showStatus(status) {
  document.documentElement.dataset.python = status;
  setUnmet("python", REASONS[status]);
}
