// The script of the knot page, which draws a Sierpiński knot: one ribbon, woven in the shape of a
// fractal triangle. Python draws the knot and writes the files.
//
// When a field changes, `update` hides the old results and asks Python to describe the new knot.
// `show` fills in the facts, and has `viewer` (flat) or `solid` (3D) draw it.
//
// `purposes` runs the "Made for" menu, with choices such as a poster or a laser cutter. That choice
// decides which fields count, so `purposes` also reads the address and supplies Python's options.
import { setUpColours, showColours } from "./colours.js";
import { setUpDownloads, updateDownloads } from "./downloads.js";
import "./figures.js";
import { Purposes } from "./purposes.js";
import { SolidPreview } from "./solid-preview.js";
import { Viewer } from "./viewer.js";
import { preloadJobWorker, askLatest } from "../shared/python/client.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, markResults, isAddressCustom, embeddedResult } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { showWarnings } from "../shared/messages.js";

const form = new Form("#question", formChanged);
const purposes = new Purposes(form);
const viewer = new Viewer(previewArrived);
const solid = new SolidPreview();
const slider = $("#ribbon-slider", HTMLInputElement);
let isSolid = false;

/**
 * Throttles the slider. Each `update` cancels the last, so if every move of the slider called it, no
 * preview would arrive during a drag.
 *
 *     state       when the slider moves       when the preview arrives, or fails
 *     shown       update, and so "drawing"
 *     drawing     "outdated"                  "shown"
 *     outdated    nothing                     update, and so "drawing"
 *
 * @type {"shown" | "drawing" | "outdated"}
 */
let preview = "shown";

const describe = askLatest("knot.describe", show, (error) => {
  markResults("none");
  form.showError(error);
  previewArrived();
});

/** @param {unknown} cause The control that changed. */
function formChanged(cause) {
  purposes.update();
  showAddress(form.queryString, cause);
  if (cause === slider && preview !== "shown") preview = "outdated";
  else update();
}

function previewArrived() {
  if (preview === "outdated") update();
  else preview = "shown";
}

/** Ask Python about the knot that the form now describes. */
function update() {
  preview = "drawing";
  slider.value = form.field("ribbon").value.replace(",", ".");
  markResults("stale");
  viewer.picture.cancel();
  solid.cancel();
  updateDownloads(purposes.choices);
  describe({ choices: purposes.choices, formats: purposes.formats });
}

/**
 * Show Python's description of a knot, and start its preview.
 * @param {Py.Knot} knot
 * @param {{choices: Py.KnotChoices}} asked
 */
function show(knot, { choices }) {
  for (const [format, size] of Object.entries(knot.formats))
    $(`#${format}-size`).textContent = size;
  for (const [fact, value] of Object.entries(knot.facts)) $(`#${fact}`).textContent = value;
  showWarnings(knot.warnings);
  showColours(knot.colours);
  isSolid = knot.is_solid;
  $("#model").hidden = !isSolid;
  $("#viewer").hidden = $("#actual-size").hidden = $("#view-note").hidden = isSolid;
  if (!isSolid) return viewer.show(choices, knot);
  solid.show(choices);
  previewArrived(); // A model takes too long for the slider to wait for it.
}

/** Show the first knot. The HTML already holds the default one, so that needs no Python. */
function start() {
  // Keep anything that was typed before this script arrived, unless the address has settings.
  if (form.hasCustomValues && !location.search) purposes.update();
  else purposes.readAddress();

  const isDefaultKnot = !isAddressCustom() && !form.hasCustomValues;
  if (!isDefaultKnot) return update();
  const { choices } = purposes;
  const knot = embeddedResult("knot.describe");
  updateDownloads(choices);
  viewer.picture.useEmbedded(choices, knot);
  show(knot, { choices });
}

const zoomable = () => (isSolid ? solid.turntable : viewer);
$("#zoom-in").onclick = () => zoomable()?.zoom(2);
$("#zoom-out").onclick = () => zoomable()?.zoom(1 / 2);
$("#fit").onclick = () => zoomable()?.fit();
slider.oninput = () => form.change({ ribbon: slider.value }, slider);
$("#this-screen").onclick = (event) => {
  const pixels = [screen.width, screen.height].map((side) => Math.round(side * devicePixelRatio));
  form.change({ page: pixels.join("x") }, event);
};
// On a phone, knot.css brings the knot down to the inscription's field while that has the focus.
$("#text").onfocus = () => {
  const distance = $("[for=text]").offsetTop - $(".frame").offsetTop - $(".frame").offsetHeight;
  $(".frame").style.setProperty("--to-inscription", `${distance}px`);
};
// The knot covers some controls there, so it goes back as soon as the visitor scrolls.
addEventListener("touchmove", ({ target }) => target === $("#text") || $("#text").blur());
onAddress(() => {
  purposes.readAddress();
  update();
});
setUpColours(form);
setUpDownloads(purposes);
start();
preloadJobWorker();
