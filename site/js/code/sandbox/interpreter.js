// Runs requests in a sandbox's Python, and sends the results as the messages listed in worker.js.
//
// A request names a generator in our Python package `clew.guest`. That calls the visitor's code,
// and yields JSON for each "step", such as one move of a bot.
//
// While that code runs, this worker has no timers or events. Only two things get a turn:
// - `#streams` receives whatever the code prints.
// - Python keeps polling `#interrupts` for a Ctrl+C. That object uses the polls as a clock, and
//   calls `#sendProgress` five times a second once a step is slow.
import { InterruptBuffer } from "./interrupt-buffer.js";
import { Streams } from "./streams.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Message } from "./worker.js" */

/** The names that browsers give to a stack overflow. The second is Firefox's. */
const STACK_OVERFLOWS = ["RangeError", "InternalError"];

export class Interpreter {
  #interrupts = new InterruptBuffer(() => this.#sendProgress());
  #streams = new Streams((message) => {
    this.send(message);
    // "Flooded" means too much output. The page ends this worker for that, but Chromium would let a
    // busy one run on for two seconds.
    if (message.kind === "flooded") this.#interrupts.interrupt();
  });
  /**
   * A copy of Python's memory from before any visitor's code ran.
   * @type {Uint8Array | undefined}
   */
  #cleanMemory;

  /**
   * @param {PyodideAPI} pyodide
   * @param {ArrayBuffer} guestZip
   * @param {(message: Message) => void} send
   */
  constructor(pyodide, guestZip, send) {
    // Without an interrupt buffer, WebKit goes on with an endless loop after its worker is ended.
    // `Object` only hides its type, because Pyodide declares a typed array here.
    pyodide.setInterruptBuffer(Object(this.#interrupts));
    pyodide.setStdin({ stdin: () => null });
    pyodide.setStdout({ write: (bytes) => this.#streams.writeOutput(bytes) });
    pyodide.setStderr({ write: (bytes) => this.#streams.writeLog(bytes) });
    pyodide.FS.writeFile("/guest.zip", new Uint8Array(guestZip));
    pyodide.pyimport("sys").path.append("/guest.zip");
    /** @type {any} We use its private `_module`, which its types omit. */
    this.pyodide = pyodide;
    this.callGuest = pyodide.pyimport("clew.guest").call;
    this.send = send;
  }

  /**
   * Send the result of each step of a request, and then "done".
   * @param {Py.RunCode} request
   */
  run(request) {
    try {
      // A request that is `afresh` must see nothing that earlier ones left behind.
      if (request.afresh) this.#resetMemory();
      let startTime = this.#beginStep(request);
      const steps = this.callGuest(request.function, JSON.stringify(request.arguments));
      for (const json of steps) {
        const { output, log } = this.#streams;
        const seconds = (performance.now() - startTime) / 1000;
        this.send({ kind: "step", json, seconds, output, log });
        startTime = this.#beginStep(request);
      }
      steps.destroy();
      this.send({ kind: "done" });
    } catch (error) {
      // Python itself has crashed. An ordinary exception in the code arrives as a step.
      const kind = STACK_OVERFLOWS.includes(Object(error).name) ? "overflowed" : "died";
      this.send({ kind, log: this.#streams.log });
    }
  }

  /**
   * Clear the output, and put off `#sendProgress`, so that a quick step sends none.
   * Return the time now.
   * @param {Py.RunCode} request
   */
  #beginStep(request) {
    this.#streams.reset(request.most_output);
    this.#interrupts.restartTimer();
    return performance.now();
  }

  /** Send the log and the stack of a slow step, so that the page can explain a time-out. */
  #sendProgress() {
    this.send({ kind: "log", text: this.#streams.log });
    // `_dump_traceback` runs no Python, so the visitor's code cannot notice it.
    this.send({ kind: "stack", text: this.#streams.capture(this.pyodide._module._dump_traceback) });
  }

  /**
   * Save Python's memory the first time, and restore it each later time. Apart from files, that
   * undoes everything that the visitor's code has done.
   */
  #resetMemory() {
    if (this.#cleanMemory) return this.pyodide._module.HEAPU8.set(this.#cleanMemory);
    this.pyodide.runPython("import gc; gc.collect(); gc.freeze()");
    this.#cleanMemory = this.pyodide._module.HEAPU8.slice();
  }
}
