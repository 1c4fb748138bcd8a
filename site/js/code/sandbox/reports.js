// What a sandbox's messages come to. The code in it may have sent anything at all.
import { base64Of } from "../../shared/files.js";

/** @param {any} message @returns {Promise<Py.RunReport>} */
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

/** Python's stack as it died, or when it was last looked at. The innermost call is first. */
const STACK = /Stack \(most recent call first\):\n[^]*$/;
const OWN_LINE = /File "your code", line (\d+)/;

/** @param {Py.RunReport["ending"]} ending @param {string} log @returns {Py.RunReport} */
export function failure(ending, log) {
  const line = Number(log.match(STACK)?.[0].match(OWN_LINE)?.[1] ?? 0);
  return {
    ending,
    text: "",
    line,
    detail: "",
    seconds: 0,
    output: "",
    log: log.replace(STACK, ""),
  };
}
