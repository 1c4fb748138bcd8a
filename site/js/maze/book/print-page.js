// The script of the page "A book of mazes". The form describes a printable book, the preview shows
// one page of it at a time, and a button downloads the PDF. Python makes the mazes and the pages.
//
// Each change to the form calls `update`, which asks Python for one page, and `show` displays it.
// A `cause` is the control that made the change.
import { ask, askWithEvents, askLatest } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { onAddress, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { $, $$ } from "../../shared/dom.js";
import * as dom from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { Form, reportIgnoredQuery } from "../../shared/form.js";
import { showWarnings } from "../../shared/messages.js";

/** @type {Form<Py.BookChoices>} */
const form = new Form("#question", (cause) => {
  keepGradesInOrder(cause);
  resolveRingsAndShape(cause);
  if (cause === form.field("cover")) number = 1;
  showAddress(form.queryString, cause);
  update();
});
/** The number of the page in the preview, and how many pages the book has. */
let [number, pages] = [1, 1];
/** The picture buttons. Each has the name of a field and a value for it in its dataset. */
const pictures = $$(".strip button");
/** The menu that chooses one maze to download as a picture. */
const mazeMenu = $("#which-maze", HTMLSelectElement);

/** Asks Python for a page. Only the answer to the newest request is shown. */
const askSheet = askLatest("book.sheet", show, (error) => {
  dom.markResults("none");
  form.showError(error);
});

/**
 * Keep the easiest grade from passing the hardest, by changing the one that the visitor did not.
 * @param {unknown} cause
 */
function keepGradesInOrder(cause) {
  const [from, to] = ["#easiest", "#hardest"].map((it) => $(it, HTMLSelectElement));
  if (from.selectedIndex <= to.selectedIndex) return;
  if (cause === from) form.fill({ hardest: from.value });
  if (cause === to) form.fill({ easiest: to.value });
}

/**
 * A circular grid cannot be cut to a shape, so choosing either of them resets the other field.
 * @param {unknown} cause
 */
function resolveRingsAndShape(cause) {
  if (form.texts.grid !== "circle") return;
  if (cause === form.field("grid")) form.fill({ shape: "none" });
  if (cause === form.field("shape") && form.texts.shape !== "none") form.fill({ grid: "square" });
}

/** Mark the picture buttons that match the form, and ask Python for the preview. */
function update() {
  for (const button of pictures) {
    const { field = "", value } = button.dataset;
    button.ariaPressed = String(form.texts[field] === value);
  }
  dom.markResults("stale");
  askSheet({ choices: form.values, number });
}

/** @param {Py.BookSheet} sheet */
function show(sheet) {
  ({ number, pages } = sheet);
  $("#preview-page").innerHTML = sheet.svg;
  $("#page-number").textContent = `Page ${number} of ${pages}`;
  if (mazeMenu.length !== sheet.mazes) {
    const options = Array.from({ length: sheet.mazes }, (_, at) => new Option(`Maze ${at + 1}`));
    mazeMenu.replaceChildren(...options);
  }
  $("#per-page-note").hidden = !sheet.has_fewer_per_page;
  showWarnings(sheet.warnings);
  dom.markResults("fresh");
  const { problem } = sheet;
  form.showError(problem && new UserError(problem.message, problem.field));
}

/**
 * Move by some pages, wrapping around. So one step back from page 1 shows the end of the book.
 * @param {number} by
 */
function turnPage(by) {
  number = ((number - 1 + by + pages) % pages) + 1;
  update();
}

$("#earlier").onclick = () => turnPage(-1);
$("#later").onclick = () => turnPage(1);
$(".pager").onkeydown = (event) => {
  const [across] = dom.arrowOf(event) ?? [];
  if (across) turnPage(across);
};
for (const button of pictures) {
  const { field = "", value = "" } = button.dataset;
  button.onclick = () => form.change({ [field]: value }, form.field(field));
}
for (const button of $$("[data-format]")) {
  const format = button.dataset.format === "png" ? "png" : "svg";
  button.onclick = () =>
    download(
      format.toUpperCase(),
      { choices: form.values, number: mazeMenu.selectedIndex + 1 },
      (request, options) => askWithEvents("book.worksheet", { ...request, format }, options),
      form.errorHandler(),
    );
}
$("#new-seed").onclick = (event) => form.change({ seed: Math.floor(Math.random() * 1e6) }, event);
$("#share").onclick = () =>
  copy(dom.siteUrl(`maze/print/${form.queryString}`), "A link to this book");
$("#download").onclick = () =>
  download("book", form.values, (choices) => ask("book.file", { choices }), form.errorHandler());
onAddress(() => {
  form.readAddress();
  reportIgnoredQuery(form.texts, "book");
  update();
});
form.begin();
reportIgnoredQuery(form.texts, "book");
// The HTML already has the first page of the default book.
if (dom.isAddressCustom() || form.hasCustomValues) update();
else show(dom.embeddedResult("book.sheet"));
