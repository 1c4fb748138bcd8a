// Turns messages from a sandbox into the reports that our own Python reads, to score a maze bot or
// to test a code golf entry. The code in the sandbox is untrusted and could have sent anything, so
// each field is forced to its type.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.
//
// A "step" is one result from the code, such as one move of a bot.
import { base64Of } from "../../shared/files.js";

/**
 * Return the report of a step that returned or raised an exception.
 * @param {any} message
 * @returns {Promise<Py.RunReport>}
 */
export async function reportOf({ json, seconds, output, errors }) {
  const { returned, raised, line, detail = "" } = JSON.parse(json);
  return {
    ending: returned === undefined ? "raised" : "returned",
    text: String(returned ?? raised),
    line: Math.max(0, line | 0),
    detail: String(detail),
    seconds: Number.isFinite(seconds) ? Math.max(0, seconds) : 0,
    output: output.length ? await base64Of(new Blob(output)) : "",
    log: String(errors),
  };
}

/** Matches the stack dump at the end of a log. The innermost call is first. */
const STACK = /Stack \(most recent call first\):\n[^]*$/;
const OWN_LINE = /File "your code", line (\d+)/;

/**
 * Return the report of a step that never finished, with the visitor's line that it had reached.
 * @param {Py.RunReport["ending"]} ending
 * @param {string} log
 * @returns {Py.RunReport}
 */
export function failure(ending, log) {
  const line = Number(log.match(STACK)?.[0].match(OWN_LINE)?.[1] ?? 0);
  const rest = log.replace(STACK, "");
  return { ending, text: "", line, detail: "", seconds: 0, output: "", log: rest };
}
