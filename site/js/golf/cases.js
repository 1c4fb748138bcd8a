// The table of cases: expected beside actual, with the entry's errors and the judge's pictures.
import { $, make, tableRow } from "../shared/dom.js";

/** @type {Partial<Record<Py.JudgedCase["status"], string[]>>} */
const LOOKS = { passed: ["✓", "right"], unjudged: ["?", ""] };

export function clearCases() {
  $("#cases").replaceChildren();
  $("#cases-frame").hidden = true;
}

/** @param {Py.JudgedCase} it */
export function addCase({ input, expected, actual, status, reason, log, picture }) {
  const [sign, tone] = LOOKS[status] ?? ["✗", "wrong"];
  const row = tableRow([input, expected, actual || "–", `${sign} ${status}`]);
  row.className = tone;
  const alt = `Degree ${input}: expected on the left, and yours on the right`;
  const more = [
    ...(reason ? [make("p", {}, reason)] : []),
    ...(picture ? [make("img", { src: `data:image/png;base64,${picture.base64}`, alt })] : []),
    ...(log ? [make("pre", {}, log)] : []),
  ];
  const frame = $("#cases-frame");
  const firstWrong = reason && !frame.querySelector(".wrong");
  $("#cases").append(
    row,
    ...(more.length ? [make("tr", {}, make("td", { colSpan: 4 }, ...more))] : []),
  );
  frame.hidden = false;
  if (firstWrong) frame.scrollTop = row.offsetTop - 40;
}
