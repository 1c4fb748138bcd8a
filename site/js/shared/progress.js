// Long work, with a progress bar and Cancel in the tray.
import { make } from "./dom.js";
import { report } from "./messages.js";
import { addRow, trayButton } from "./tray.js";

/** @typedef {{signal: AbortSignal, progress: (share: number) => void}} Options */

/** One piece of long work at a time. */
export class Progress {
  #current = new AbortController();
  /** @type {HTMLElement | null} */
  #row = null;

  /** @param {number} [delay] Milliseconds before the bar is shown. Longer for work that nobody asked for. */
  constructor(delay = 250) {
    this.delay = delay;
  }

  cancel() {
    this.#current.abort();
  }

  /** Hide the bar while the work waits for the visitor. @param {Promise<unknown>} waiting */
  async idle(waiting) {
    const row = this.#row;
    row?.toggleAttribute("hidden", true);
    await waiting;
    row?.removeAttribute("hidden");
  }

  /**
   * Run work in place of any that is running.
   * @param {string} label
   * @param {(options: Options) => Promise<unknown>} work
   * @param {(error: unknown) => void} [showError]
   */
  async run(label, work, showError = report) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    const bar = make("progress", {});
    const cancel = trayButton("Cancel", () => this.cancel());
    const remove = addRow("#progress", make("label", {}, make("span", {}, label), bar), cancel);
    (this.#row = cancel.parentElement)?.style.setProperty("--delay", `${this.delay}ms`);
    signal.addEventListener("abort", remove);
    try {
      await work({ signal, progress: (share) => void (bar.value = share) });
    } catch (error) {
      if (!signal.aborted) showError(error);
    } finally {
      remove();
    }
  }
}
