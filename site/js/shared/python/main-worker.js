// Starts the page's main Python worker, shows its progress, and replaces it if it dies. Pages call
// it through client.js.
//
//   Stage                                            Status    What resolves at its end
//   1. Wait for the page's `urgentDownloads`.        loading   `mayDownload`
//   2. Download Python, and start it.                loading   `pythonLoaded`
//   3. Answer the calls that were waiting for it.    loading   `pageReady`
//   4. Save the site for offline use.                ready     `cachedOffline`
//
// The status is data-python on <html>. The controls that need Python are enabled once it is "ready".
// If stage 2 fails, it is "failed" until the visitor presses Retry.
import { prepareForOffline } from "../offline/register.js";
import { isOutdated } from "../offline/outdated.js";
import { $ } from "../dom.js";
import { setUnmet } from "../needs.js";
import { PythonWorker } from "./python-worker.js";

/** The share of the progress bar that is for downloading Python. The rest is for starting it. */
const DOWNLOAD_SHARE = 0.9;
/** The longest that stage 1 may take. */
const URGENT_DOWNLOADS_MS = 1000;
/** Why a control that needs Python is disabled, for each status. */
const REASONS = {
  loading: "This needs Python, which is still starting. Try again in a moment.",
  failed: "This needs Python, which could not be loaded.",
  ready: "",
};

/** Wait for some milliseconds or, by default, until the tasks that are already due have run. */
export const sleep = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * What the page's script requests as it starts. Python's large download would slow these down.
 * @type {Promise<unknown>[]}
 */
export const urgentDownloads = [];
const arrival = () => Promise.race([Promise.all(urgentDownloads), sleep(URGENT_DOWNLOADS_MS)]);
const mayDownload = sleep().then(arrival); // The sleep lets the page's script fill the list first.

let currentWorker = start();
export let isPythonLoaded = false;
export const pythonLoaded = currentWorker.then(() => void (isPythonLoaded = true));

let unansweredCalls = 0;
// The end of stage 3 is an event, so that pages can listen for it too.
const pageReady = new Promise((resolve) => addEventListener("python-ready", resolve));
export const cachedOffline = pageReady.then(prepareForOffline);

/** Return the worker once it has loaded, and replace it first if it has died. */
export async function worker() {
  const awaited = currentWorker;
  const { alive } = await awaited;
  // Another caller may have replaced it during that wait.
  if (!alive && awaited === currentWorker) currentWorker = start();
  return currentWorker;
}

/** Count a call that stage 3 must wait for. Return a function to call when it is answered. */
export function countUnanswered() {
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
      await started.loaded;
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

/** End stage 3, if Python has loaded and no call is waiting. */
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
