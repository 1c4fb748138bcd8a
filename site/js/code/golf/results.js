// Shows the judge's results on the code golf page: a verdict, and a table of test cases. Each row
// has the input, the expected and actual output, and whether it passed. A second row shows any
// reason, picture or error output.
import { $, make, makeButton, reveal, tableRow } from "../../shared/dom.js";

/**
 * The sign and the CSS class for an outcome. "unjudged" means that the judge could not tell.
 * @param {string} outcome
 */
function styleOf(outcome) {
  if (outcome === "passed") return { sign: "✓", className: "right" };
  if (outcome === "unjudged") return { sign: "?", className: "" };
  return { sign: "✗", className: "wrong" };
}

/**
 * Show the verdict. If the judge advises other settings, offer to judge again with them.
 * @param {Py.Verdict} verdict
 * @param {(advice: Py.Verdict["advice"]) => void} followAdvice
 */
export function showVerdict({ outcome, summary, advice }, followAdvice) {
  $("#verdict").className = `banner ${styleOf(outcome).className}`;
  $("#verdict").textContent = summary;
  reveal($("#verdict"));
  if (!Object.keys(advice).length) return;
  const follow = () => followAdvice(advice);
  $("#verdict").append(" ", makeButton("Judge it that way", follow, { className: "quiet" }));
}

export function clearResults() {
  $("#verdict").className = $("#verdict").textContent = "";
  $("#cases").replaceChildren();
  $("#cases-frame").hidden = true;
}

/**
 * Create a figure from the judge's picture, which has the expected knot beside the visitor's.
 * @param {string} degree The case's input, which sets the size of the knot.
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
  const { sign, className } = styleOf(status);
  const row = tableRow([input, expected, actual || "–", `${sign} ${status}`]);
  row.className = className;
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
