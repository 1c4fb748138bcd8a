// The knot page's buttons that download the knot in each file format, and that copy or download its
// "code": a list of its crossings in one of the notations of knot theory. Python makes each file in
// a `job`, which is a slow call that can be cancelled. `choices` are the options in the form.
import { job } from "../shared/python/client.js";
import { isPrepared } from "../shared/python/prepared.js";
import { copy } from "../shared/clipboard.js";
import { $, $$ } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { download } from "../shared/downloads.js";
import { setNeeds } from "../shared/needs.js";

/** @import { Options } from "../shared/progress.js" */

/** @type {(request: Py.Args<"knot.file">, options: Options) => Promise<Py.File>} */
const makeKnotFile = (request, options) => job("knot.file", request, options);

/** @param {import("./purposes.js").Purposes} purposes */
export function setUpDownloads(purposes) {
  for (const button of $$("[data-format]")) {
    const { format = "" } = button.dataset;
    button.onclick = () => {
      guardAgainstDoubleTap(button);
      purposes.form.showError(null); // Clear any error about another format.
      const request = { choices: purposes.choices, format };
      download(format.toUpperCase(), request, makeKnotFile, purposes.form.errorHandler());
    };
  }
  const codeMenu = $("#code", HTMLSelectElement);
  const codeRequest = () => ({ choices: purposes.choices, kind: codeMenu.value });
  $("#copy-code").onclick = () => {
    const text = job("knot.code", codeRequest()).then((file) => atob(file.base64).trim());
    copy(text, "The code");
  };
  $("#save-code").onclick = () => {
    guardAgainstDoubleTap($("#save-code"));
    download("code", codeRequest(), (request, options) => job("knot.code", request, options));
  };
}

/**
 * Say what each download button needs before it is enabled: valid values in the form #question, and
 * also Python, unless its file was prepared when the site was built.
 * @param {Py.KnotChoices} choices
 */
export function updateDownloads(choices) {
  for (const button of $$("[data-format]")) {
    const request = { choices, format: button.dataset.format ?? "" };
    setNeeds(button, isPrepared("knot.file", request) ? "question" : "question python");
  }
}
