// The golf page's table of test cases. Each row has the input, the expected and actual output, and
// a verdict. A second row shows any reason, picture or error output.
//
// In code golf, an "entry" is a program that solves a set problem (a "challenge") in as few bytes
// as it can. Our judge runs it on each test case. For the challenge of drawing a knot, the input is
// the knot's degree, and the judge also sends a picture that compares the entry's drawing with the
// true one.
import { $, make, tableRow } from "../../shared/dom.js";

/** @type {Partial<Record<Py.JudgedCase["status"], string[]>>} */
const SIGN_AND_CLASS = { passed: ["✓", "right"], unjudged: ["?", ""] };

export function clearCases() {
  $("#cases").replaceChildren();
  $("#cases-frame").hidden = true;
}

/**
 * Create a figure from the judge's picture, which has the expected knot beside the visitor's.
 * @param {string} degree
 * @param {Py.File} picture
 */
function comparison(degree, { base64 }) {
  const image = make("img", { src: `data:image/png;base64,${base64}`, alt: `Degree ${degree}` });
  const sides = ["Expected", "Yours"].map((it) => make("span", {}, it));
  return make("figure", {}, image, make("figcaption", { className: "small" }, ...sides));
}

/**
 * Add a case to the table. The table scrolls to the first one that fails.
 * @param {Py.JudgedCase} it
 */
export function addCase({ input, expected, actual, status, reason, is_first_fault, log, picture }) {
  const [sign, tone] = SIGN_AND_CLASS[status] ?? ["✗", "wrong"];
  const row = tableRow([input, expected, actual || "–", `${sign} ${status}`]);
  row.className = tone;
  const details = make("td", { colSpan: 4 });
  if (reason) details.append(make("p", {}, reason));
  if (picture) details.append(comparison(input, picture));
  if (log) details.append(make("pre", {}, log));
  const frame = $("#cases-frame");
  $("#cases").append(row);
  if (details.hasChildNodes()) $("#cases").append(make("tr", {}, details));
  frame.hidden = false;
  if (is_first_fault) frame.scrollTop = row.offsetTop - 40;
}
