// The form that chooses the ranges of n and x for the queens' table. It fetches the data that
// map.js shows, and downloads the same ranges as a CSV file.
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
 * Connect the form to the map and the download button.
 * @param {import("../shared/form.js").Form<Ranges>} form
 * @param {import("./map.js").CoverageMap} map
 * @returns {() => void} Brings the map up to date with the form.
 */
export function setUpTable(form, map) {
  /** @param {"fresh" | "stale" | "none"} state */
  const setMapState = (state) => ($("#table").dataset.answer = state);
  /** @param {Py.CoverageMap} answer */
  const show = (answer) => {
    map.show(answer);
    $("#table-note").textContent = answer.note;
    setMapState("fresh");
  };
  const askMap = askLatest("queens_table.overview", show, (error) => {
    setMapState("none");
    form.element.closest("details")?.setAttribute("open", "");
    form.showError(error, { scrolls: form.element.matches(":focus-within") });
  });
  $("#save-table").onclick = () => download("CSV", form.values, makeFile, form.errorHandler());

  let asked = "";
  return () => {
    if (asked === JSON.stringify(form.values)) return;
    asked = JSON.stringify(form.values);
    setMapState("stale");
    askMap(form.hasCustomValues ? form.values : null);
    if (!form.hasCustomValues) show(embeddedResult("queens_table.overview"));
  };
}
