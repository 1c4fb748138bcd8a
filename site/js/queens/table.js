// The form that chooses the ranges of n and x for the queens' table of coverage. It fetches the
// table's data from Python, and downloads the same ranges as a CSV file. map.js shows the table, as
// a heat map.
import { job, askLatest } from "../shared/python/client.js";
import { $, embeddedResult } from "../shared/dom.js";
import { download } from "../shared/downloads.js";

/** @typedef {Py.Args<"queens_table.csv">} Ranges */

/**
 * Return the CSV file. Python sends it in pieces, since it may be very large.
 * @param {Ranges} ranges
 * @param {import("../shared/progress.js").Options} options
 */
async function makeFile(ranges, options) {
  /** @type {Blob[]} */
  const pieces = [];
  const partial = (/** @type {string} */ text) => void pieces.push(new Blob([text]));
  const name = await job("queens_table.csv", ranges, { ...options, partial });
  return new File(pieces, name, { type: "text/csv" });
}

/**
 * Connect the form to the table and the download button.
 * @param {import("../shared/form.js").Form<Ranges>} form
 * @param {import("./map.js").CoverageMap} heatMap
 * @returns {() => void} Brings the table up to date with the form.
 */
export function setUpTable(form, heatMap) {
  /**
   * Tell the style sheet whether the table matches the form, is being updated, or cannot be made.
   * @param {"fresh" | "stale" | "none"} state
   */
  const setTableState = (state) => ($("#table").dataset.answer = state);
  /** @param {Py.CoverageMap} answer */
  const show = (answer) => {
    heatMap.show(answer);
    $("#table-note").textContent = answer.note;
    setTableState("fresh");
  };
  const askForTable = askLatest("queens_table.overview", show, (error) => {
    setTableState("none");
    form.element.closest("details")?.setAttribute("open", "");
    form.showError(error, { scrolls: form.element.matches(":focus-within") });
  });
  $("#save-table").onclick = () => download("CSV", form.values, makeFile, form.errorHandler());

  /** The ranges that were last asked for, as JSON. */
  let asked = "";
  return () => {
    if (asked === JSON.stringify(form.values)) return;
    asked = JSON.stringify(form.values);
    setTableState("stale");
    if (form.hasCustomValues) return void askForTable(form.values);
    // The page's HTML holds the default table. Null discards any answer that is still on its way.
    askForTable(null);
    show(embeddedResult("queens_table.overview"));
  };
}
