// Shows a progress bar with a Cancel button in the tray, while slow work runs.
//
// The "tray" is the strip of messages at the bottom of the window. The work is given a signal that
// tells it of a cancellation, and a function through which it reports the share that is done.
import { make, makeButton } from "./dom.js";
import { report } from "./messages.js";
import { addRow } from "./tray.js";

/** @typedef {{signal: AbortSignal, progress: (share: number) => void}} Options */

/** Runs one cancellable task at a time. */
export class Progress {
  #current = new AbortController();

  /** @param {number} [delay] Milliseconds before the bar appears, so that quick work shows none. */
  constructor(delay = 250) {
    this.delay = delay;
  }

  cancel() {
    this.#current.abort();
  }

  /**
   * Start a task, and cancel any that is running. Return whether it finished.
   * @param {string} label
   * @param {(options: Options) => Promise<unknown>} work
   * @param {(error: unknown) => void} [showError]
   */
  async run(label, work, showError = report) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    const { bar, remove } = addProgressBar(label, this.delay, () => this.cancel());
    signal.addEventListener("abort", remove);
    try {
      await work({ signal, progress: (share) => void (bar.value = share) });
      return true;
    } catch (error) {
      if (!signal.aborted) showError(error);
      return false;
    } finally {
      remove();
    }
  }
}

/**
 * Put a progress bar in the tray. Return it, and a function that removes it.
 * @param {string} label
 * @param {number} delay Milliseconds before it appears.
 * @param {() => void} onCancel
 */
export function addProgressBar(label, delay, onCancel) {
  const bar = make("progress", {});
  const cancel = makeButton("Cancel", onCancel);
  const remove = addRow("#progress", make("label", {}, make("span", {}, label), bar), cancel);
  cancel.parentElement?.style.setProperty("--delay", `${delay}ms`);
  return { bar, remove };
}
