import { $ } from "./dom.js";
import { report } from "./notice.js";

/** @typedef {{signal: AbortSignal, progress: (share: number) => void}} Options */

/** A progress bar with Cancel, for one piece of long work at a time. */
export class Progress {
  #current = new AbortController();

  /** @param {string} selector */
  constructor(selector) {
    this.element = $(selector);
    this.bar = $(`${selector} progress`, HTMLProgressElement);
    this.label = $(`${selector} span`);
    $(`${selector} button`).onclick = () => this.cancel();
  }

  cancel() {
    this.#current.abort();
    this.element.classList.remove("running");
  }

  /**
   * Run work in place of any that is running.
   * @param {string} label
   * @param {(options: Options) => Promise<unknown>} work
   * @param {(error: unknown) => void} [complain]
   */
  async run(label, work, complain = report) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    this.label.textContent = label;
    this.bar.removeAttribute("value");
    this.element.classList.add("running");
    try {
      await work({ signal, progress: (share) => void (this.bar.value = share) });
    } catch (error) {
      if (!signal.aborted) complain(error);
    } finally {
      if (!signal.aborted) this.element.classList.remove("running");
    }
  }
}
