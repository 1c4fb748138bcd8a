// The table of cases: expected beside actual, with the entry's errors and the judge's pictures.
import { $, make, tableRow } from "../../shared/dom.js";

/** @type {Partial<Record<Py.JudgedCase["status"], string[]>>} */
const LOOKS = { passed: ["✓", "right"], unjudged: ["?", ""] };

export function clearCases() {
  $("#cases").replaceChildren();
  $("#cases-frame").hidden = true;
}

/**
 * @param {string} degree
 * @param {Py.File} picture
 */
function comparison(degree, { base64 }) {
  const image = make("img", { src: `data:image/png;base64,${base64}`, alt: `Degree ${degree}` });
  const sides = ["Expected", "Yours"].map((it) => make("span", {}, it));
  return make("figure", {}, image, make("figcaption", { className: "small" }, ...sides));
}

/** @param {Py.JudgedCase} it */
export function addCase({ input, expected, actual, status, reason, is_first_fault, log, picture }) {
  const [sign, tone] = LOOKS[status] ?? ["✗", "wrong"];
  const row = tableRow([input, expected, actual || "–", `${sign} ${status}`]);
  row.className = tone;
  const more = [
    ...(reason ? [make("p", {}, reason)] : []),
    ...(picture ? [comparison(input, picture)] : []),
    ...(log ? [make("pre", {}, log)] : []),
  ];
  const frame = $("#cases-frame");
  $("#cases").append(
    row,
    ...(more.length ? [make("tr", {}, make("td", { colSpan: 4 }, ...more))] : []),
  );
  frame.hidden = false;
  if (is_first_fault) frame.scrollTop = row.offsetTop - 40;
}
