import { pythonLoaded, ask, preloadJobWorker, latest } from "../shared/python/client.js";
import { showChart } from "./chart.js";
import { wireChess } from "./chess.js";
import { wireCorner } from "./corner.js";
import { CoverageMap } from "./map.js";
import { wireTable } from "./table.js";
import { wireBoard } from "./touch.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, $$, setAnswerState, isAddressCustom, firstAnswer } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { Figure } from "../shared/figure.js";
import { Form, reportIgnoredQuery } from "../shared/form.js";
import { report } from "../shared/messages.js";
import { followInPlace } from "../shared/page-links.js";
import { copy } from "../shared/clipboard.js";

/** @type {Form<Py.Args<"queens.board">>} */
const form = new Form("#question", changed, { x: "n" });
/** @type {Form<Py.Args<"queens_table.overview">>} */
const ranges = new Form("#ranges", rangesChanged);

/** @type {Py.Board | null} */
let answer = null;
const total = new Figure("#total", "queens_essay.total");
const unmark = wireBoard(form);
const map = new CoverageMap((pair) => form.change(pair, $("#map")));
const updateMap = wireTable(ranges, map);

const askBoard = latest("queens.board", show, (error) => {
  setAnswerState("none");
  map.mark(null);
  form.showError(error);
});

/** The address of a board, with the table as it is now. @param {string} board */
const withRanges = (board) => board + (ranges.touched ? ranges.address.replace("?", "&") : "");

/** @param {unknown} cause */
function changed(cause) {
  showAddress(withRanges(form.address), cause);
  update();
}

/** @param {unknown} cause */
function rangesChanged(cause) {
  showAddress(withRanges(form.address), cause);
  followRanges();
}

function followRanges() {
  updateMap();
  for (const link of $$("#examples a"))
    link.setAttribute("href", withRanges(`?${link.dataset.board}`));
}

const tellUnused = () => reportIgnoredQuery({ ...form.texts, ...ranges.texts }, "page");

function readAddress() {
  form.readAddress();
  ranges.readAddress();
  tellUnused();
  update();
  followRanges();
}

function update() {
  answer = null;
  unmark();
  $("#coverage").textContent = "";
  setAnswerState("stale");
  askBoard(form.values);
}

/** @param {Py.Board} board */
function show(board) {
  const mapTop = () => $("#map").getBoundingClientRect().top;
  const [before, readingOn] = [mapTop(), $("#touch").getBoundingClientRect().bottom < 0];
  paint(board);
  // Boards differ in height, and not every browser holds still what is below them.
  if (readingOn) scrollBy(0, mapTop() - before);
}

/** @param {Py.Board} board */
function paint(board) {
  answer = board;
  $("#board").innerHTML = board.svg;
  $("#touch").classList.toggle("tall", board.tall);
  $("#coverage").textContent = board.percent;
  $("#shown").textContent = board.short_fraction;
  $("#digits").textContent = board.digits_note;
  $("#size").textContent = board.smallness_note;
  showChart(board, (x) => form.change({ x }, $("#trend")));
  map.mark(board);
  if (board.n !== total.values.n || board.x !== total.values.x)
    total.set({ n: board.n, x: board.x });
  setAnswerState("fresh");
}

/** At once: a smooth scroll would be ended by the one that holds the page still. */
const scrollToBoard = () => scrollTo(0, 0);

$("#copy").onclick = () => answer && copy(answer.fraction, "The exact fraction");
for (const button of $$("[data-format]")) {
  const { format = "" } = button.dataset;
  button.onclick = () =>
    download(
      format.toUpperCase(),
      { ...form.values, format },
      (request) => ask("queens.file", request),
      form.errorHandler(),
    );
}
followInPlace($("#examples"), () => {
  readAddress();
  scrollToBoard();
});
$("#to-board").onclick = () => {
  $("#touch").focus({ preventScroll: true });
  scrollToBoard();
};
wireChess();
wireCorner();
new Figure("#growth", "queens_essay.growth");
new Figure("#bands", "queens_essay.cross");
new Figure("#gap", "queens_essay.gap");
// It needs the store, for which the board should not wait.
pythonLoaded.then(() => import("./guess.js")).catch(report);
onAddress(readAddress);
form.begin();
ranges.begin();
tellUnused();
followRanges();
if (isAddressCustom() || form.touched) update();
else show(firstAnswer("queens.board"));
preloadJobWorker();
