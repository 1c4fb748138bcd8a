// The script of the page "A book of mazes". The form describes a printable book, the preview shows
// one page of it at a time, and a button downloads the PDF. Python makes the mazes and the pages.
import { ask, latest } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { onAddress, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import {
  $,
  $$,
  setAnswerState,
  arrowOf,
  isAddressCustom,
  firstAnswer,
  siteUrl,
} from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { Form, reportIgnoredQuery } from "../../shared/form.js";
import { showWarnings } from "../../shared/messages.js";

/** @type {Form<Py.BookChoices>} */
const form = new Form("#question", (cause) => {
  keepGradesInOrder(cause);
  if (cause === form.field("shape")) showNameField();
  if (cause === form.field("cover")) number = 1;
  showAddress(form.address, cause);
  update();
});
/** The number of the page in the preview, and how many pages the book has. */
let [number, pages] = [1, 1];

const askSheet = latest("book.sheet", show, (error) => {
  setAnswerState("none");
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

/** Show the name field if the shape uses a name. With `keepTyped`, also show it if it holds one. */
function showNameField({ keepTyped = false } = {}) {
  const name = form.field("word");
  name.disabled =
    !["name", "mix"].includes(form.field("shape").value) && !(keepTyped && name.value);
  $("#naming").hidden = name.disabled;
}

/**
 * Return the form values that a picture button sets.
 * @param {HTMLElement} button
 * @returns {Record<string, string>}
 */
const valuesOf = (button) => JSON.parse(button.dataset.values ?? "{}");

/** Mark the picture buttons that match the form, and ask Python for the preview. */
function update() {
  for (const button of $$("[data-values]")) {
    const values = Object.entries(valuesOf(button));
    button.ariaPressed = String(values.every(([name, value]) => form.texts[name] === value));
  }
  setAnswerState("stale");
  askSheet({ choices: form.values, number });
}

/** @param {Py.BookSheet} sheet */
function show(sheet) {
  ({ number, pages } = sheet);
  $("#leaf").innerHTML = sheet.svg;
  $("#place").textContent = `Page ${number} of ${pages}`;
  showWarnings(sheet.warnings);
  setAnswerState("fresh");
  const { problem } = sheet;
  form.showError(problem && new UserError(problem.message, problem.field));
}

/**
 * Move by some pages. They wrap around, so the answers are one step back from the first page.
 * @param {number} by
 */
function turnPage(by) {
  number = ((number - 1 + by + pages) % pages) + 1;
  update();
}

$("#earlier").onclick = () => turnPage(-1);
$("#later").onclick = () => turnPage(1);
$(".pager").onkeydown = (event) => {
  const [across] = arrowOf(event) ?? [];
  if (across) turnPage(across);
};
for (const button of $$("[data-values]")) {
  button.onclick = (event) => {
    form.change(valuesOf(button), "shape" in valuesOf(button) ? form.field("shape") : event);
    if (valuesOf(button).shape === "name" && !form.texts.word) form.field("word").focus();
  };
}
$("#other").onclick = (event) => form.change({ seed: Math.floor(Math.random() * 1e6) }, event);
$("#share").onclick = () => copy(siteUrl(`maze/print/${form.address}`), "A link to this book");
$("#download").onclick = () =>
  download(
    "book",
    { choices: form.values },
    (request) => ask("book.file", request),
    form.errorHandler(),
  );
onAddress(() => {
  form.readAddress();
  showNameField({ keepTyped: true });
  reportIgnoredQuery(form.texts, "book");
  update();
});
form.begin();
showNameField({ keepTyped: true });
reportIgnoredQuery(form.texts, "book");
if (isAddressCustom() || form.touched) update();
else show(firstAnswer("book.sheet"));
