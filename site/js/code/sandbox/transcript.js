// Turns the messages from a sandbox's worker (listed in worker.js) into the reports that our own
// Python reads. There is a report for each "step" of the visitor's code, such as one move of a bot.
//
// That code could have forged a message. So each field is forced to its type, and a step that
// cannot be read counts as a crash.
import { base64Of } from "../../shared/files.js";

/** @import { Message, Step } from "./worker.js" */

/** The most steps accepted from one request. Our own code sends fewer. */
const MAX_STEPS = 2000;
const FAILURES = /** @type {const} */ (["timeout", "flooded", "overflowed"]);
/** Matches the innermost line of the visitor's code in a stack dump, which lists that first. */
const VISITORS_LINE = /File "your code", line (\d+)/;

/** What the worker has sent in answer to one request. */
export class Transcript {
  /** @type {Promise<Py.RunReport>[]} */
  reports = [];
  /** The latest news of the step that is still running. */
  #running = { log: "", stack: "" };

  /**
   * Record a message, and return whether more are to come.
   * @param {Message | {kind: "timeout"}} message
   */
  add(message) {
    if (message.kind === "log" || message.kind === "stack") {
      this.#running[message.kind] = String(message.text);
      return true;
    }
    if (message.kind !== "step" || this.reports.length >= MAX_STEPS) return false;
    this.reports.push(stepReport(message).catch(() => failureReport("died", "")));
    this.#running = { log: "", stack: "" };
    return true;
  }

  /**
   * Return the report of the step that never finished.
   * @param {{kind: string, log?: string}} last The message that ended the request.
   */
  failure({ kind, log }) {
    const ending = FAILURES.find((failure) => failure === kind) ?? "died";
    return failureReport(ending, String(log ?? this.#running.log + this.#running.stack));
  }
}

/**
 * Return the report of a step that returned or raised an exception.
 * @param {Step} step
 * @returns {Promise<Py.RunReport>}
 */
async function stepReport({ json, seconds, output, log }) {
  const { returned, raised, line, detail = "" } = JSON.parse(json);
  return {
    ending: returned === undefined ? "raised" : "returned",
    text: String(returned ?? raised),
    line: Math.max(0, line | 0),
    detail: String(detail),
    seconds: Number.isFinite(seconds) ? Math.max(0, seconds) : 0,
    output: output.length ? await base64Of(new Blob(output)) : "",
    log: String(log),
  };
}

/**
 * @param {Py.RunReport["ending"]} ending
 * @param {string} printed The log, which may end with a stack dump: ours, or that of a crash.
 * @returns {Py.RunReport}
 */
function failureReport(ending, printed) {
  const [log, stack] = printed.split("Stack (most recent call first):\n");
  const line = Number(stack?.match(VISITORS_LINE)?.[1] ?? 0);
  return { ending, text: "", line, detail: "", seconds: 0, output: "", log };
}
