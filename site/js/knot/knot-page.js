// The script of the knot page. It connects the form to the preview (a flat picture or a 3D model),
// the download buttons and the figures in the essay. Python draws the knot and writes the files.
//
// The page draws a Sierpiński knot: one ribbon, woven over and under itself in the shape of a
// fractal triangle.
//
// When a field changes, `update` dims the old preview and asks Python to `describe` the new knot.
// `show` fills in the facts, and has `viewer` (flat) or `solid` (3D) draw it. `purposes` shows only
// the fields that suit the choice in the "Made for" menu, such as a poster or a laser cutter.
//
// Python runs in web workers. `latest` makes a quick call and uses only the newest answer, and
// `job` makes a slow one that can be cancelled.
import { withoutFlags } from "./design.js";
import { setUpFigures } from "./figures.js";
import { Purposes } from "./purposes.js";
import { SolidPreview } from "./solid-preview.js";
import { Viewer } from "./viewer.js";
import { preloadJobWorker, job, latest } from "../shared/python/client.js";
import { isPrepared } from "../shared/python/prepared.js";
import { onAddress, query, showAddress } from "../shared/address.js";
import { $, $$, setAnswerState, isAddressCustom, firstAnswer } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { download } from "../shared/downloads.js";
import { Form } from "../shared/form.js";
import { showWarnings } from "../shared/messages.js";
import { setNeeds } from "../shared/needs.js";
import { copy } from "../shared/clipboard.js";

const viewer = new Viewer(previewArrived);
const solid = new SolidPreview();
/** @type {Form<Py.KnotChoices & {for?: string}>} */
const form = new Form("#question", (cause) => {
  purposes.update();
  showAddress(form.address, cause);
  // Each request cancels the last, so during a drag of the slider no preview would ever arrive. If
  // one is being drawn, only note the change. `previewArrived` then asks for the next.
  isBehind = cause === slider && isDrawing;
  if (!isBehind) update();
});
const purposes = new Purposes(form);
const slider = $("#ribbon-slider", HTMLInputElement);
let isSolid = false;
/** Whether a preview is on its way, and whether the slider has moved since it was asked for. */
let [isDrawing, isBehind] = [false, false];

const describe = latest("knot.describe", show, (error) => {
  setAnswerState("none");
  form.showError(error);
  previewArrived();
});

/** Return the options for Python. The "Made for" menu only decides which fields are shown. */
function choices() {
  const { values } = form;
  delete values.for;
  return values;
}

/** Make each download wait for Python, unless its file was prepared when the site was built. */
function updateDownloadButtons() {
  for (const button of $$("[data-format]")) {
    const request = { choices: choices(), format: button.dataset.format ?? "" };
    setNeeds(button, isPrepared("knot.file", request) ? "question" : "question python");
  }
}

/** Ask Python about the knot that the form now describes. */
function update() {
  [isDrawing, isBehind] = [true, false];
  slider.value = form.field("ribbon").value.replace(",", ".");
  setAnswerState("stale");
  viewer.pause();
  solid.pause();
  updateDownloadButtons();
  describe({ choices: choices(), formats: purposes.formats });
}

/** Note that the preview has arrived, and ask for another if the slider has moved meanwhile. */
function previewArrived() {
  isDrawing = false;
  if (isBehind) update();
}

/**
 * Show Python's description of a knot, and start its preview.
 * @param {Py.Knot} knot
 * @param {{choices: Py.KnotChoices}} asked
 */
function show(knot, { choices }) {
  for (const [format, size] of Object.entries(knot.formats))
    $(`#${format}-size`).textContent = size;
  showWarnings(knot.warnings);
  for (const fact of /** @type {const} */ (["crossings", "arcs", "writhe", "length"])) {
    $(`#${fact}`).textContent = knot.facts[fact];
  }
  for (const [name, colours] of Object.entries(knot.colours)) {
    pickersOf(name).forEach((picker, at) => (picker.value = colours[at] ?? "#ffffff"));
  }
  isSolid = knot.is_solid;
  $("#model").hidden = !isSolid;
  $("#viewer").hidden = $("#actual").hidden = $("#view-note").hidden = isSolid;
  if (isSolid) solid.show(choices);
  else viewer.show(choices, knot);
  if (isSolid) previewArrived();
}

/**
 * Return the colour pickers that belong to a text field.
 * @param {string} name
 */
const pickersOf = (name) => /** @type {HTMLInputElement[]} */ ($$(`[data-picks=${name}]`));

/**
 * Fill the form from the address. In `?ink=#c00`, the browser takes the colour for a fragment, so
 * it is first moved back into the query. Flags such as `?mirror` are rewritten as fields.
 */
function readAddress() {
  if (location.search.endsWith("=") && location.hash) {
    showAddress(location.search + location.hash.replaceAll("#", "%23"));
  }
  const fields = String(withoutFlags(query()));
  if (fields !== String(query())) showAddress(`?${fields}`);
  purposes.readAddress();
}

const preview = () => (isSolid ? solid.turntable : viewer);
$("#zoom-in").onclick = () => preview()?.zoom(2);
$("#zoom-out").onclick = () => preview()?.zoom(1 / 2);
$("#fit").onclick = () => preview()?.fit();
slider.oninput = () => form.change({ ribbon: slider.value }, slider);
$("#this-screen").onclick = (event) => {
  const pixels = [screen.width, screen.height].map((side) => Math.round(side * devicePixelRatio));
  form.change({ page: pixels.join("x") }, event);
};
for (const button of $$("[data-format]")) {
  const { format = "" } = button.dataset;
  button.onclick = () => {
    guardAgainstDoubleTap(button);
    form.showError();
    download(
      format.toUpperCase(),
      { choices: choices(), format },
      (request, options) => job("knot.file", request, options),
      form.errorHandler(),
    );
  };
}
// Each colour swatch holds the field values that it sets. One with a paper colour also sets the
// style.
for (const button of $$("[data-scheme]")) {
  const scheme = JSON.parse(button.dataset.scheme ?? "");
  const style = scheme.paper && { style: scheme.strands ? "strands" : "ribbon" };
  button.onclick = (event) => form.change({ ...scheme, ...style }, event);
}
// Colour pickers write their colours into the text field that they belong to.
for (const picker of $$("[data-picks]")) {
  const name = picker.dataset.picks ?? "";
  picker.oninput = () => {
    const colours = pickersOf(name).map((it) => it.value);
    form.change({ [name]: colours.join(", ") }, picker);
  };
}
const codeRequest = () => ({ choices: choices(), kind: $("#code", HTMLSelectElement).value });
$("#copy-code").onclick = () =>
  copy(
    job("knot.code", codeRequest()).then((file) => atob(file.base64).trim()),
    "The code",
  );
$("#save-code").onclick = () => {
  guardAgainstDoubleTap($("#save-code"));
  download("code", codeRequest(), (request, options) => job("knot.code", request, options));
};

setUpFigures();
onAddress(() => {
  readAddress();
  update();
});
// Keep anything typed before this script arrived. The default knot is already in the page.
if (location.search || !form.touched) readAddress();
else purposes.update();
if (isAddressCustom() || form.touched) update();
else {
  const [first, asked] = [firstAnswer("knot.describe"), { choices: choices() }];
  updateDownloadButtons();
  viewer.adopt(asked.choices, first);
  show(first, asked);
}
preloadJobWorker();
