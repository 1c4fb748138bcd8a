// The script of the Fibonacci queens page. The visitor enters n and x, and Python returns a picture
// of the board and how much of it the queens cover. This file connects that form, the table of all
// pairs, the downloads and the essay's figures, and keeps them in step with the address.
//
// In the queens puzzle, a board is tiled by n Fibonacci squares, and square x is filled with chess
// queens. The "coverage" is the share of the board that they stand on or attack.
//
// A change to `form` calls `update`, which asks Python for the board, and `show` displays the
// answer. `latest` wraps that call so that only the newest answer is used. A second form, `ranges`,
// chooses which pairs the table and its coloured `map` cover. `firstAnswer` reads the default board
// from the HTML.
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
import { setUnmet } from "../shared/needs.js";
import { report } from "../shared/messages.js";
import { followInPlace } from "../shared/page-links.js";
import { copy } from "../shared/clipboard.js";

/** @type {Form<Py.Args<"queens.board">>} */
const form = new Form("#question", boardChanged, { x: "n" });
/** @type {Form<Py.Args<"queens_table.overview">>} */
const ranges = new Form("#ranges", rangesChanged);

/**
 * The answer on show, or null while a new one is awaited.
 * @type {Py.Board | null}
 */
let answer = null;
const total = new Figure("#total", "queens_essay.total");
const clearPointer = wireBoard(form);
const map = new CoverageMap((pair) => form.change(pair, $("#map")));
const updateMap = wireTable(ranges, map);

const askBoard = latest("queens.board", show, (error) => {
  setAnswerState("none");
  map.mark(null);
  form.showError(error);
});

/**
 * Return a board's query string, with the table's ranges added if they have been changed.
 * @param {string} board
 */
const withTableRanges = (board) => board + (ranges.touched ? ranges.address.replace("?", "&") : "");

/** @param {unknown} cause */
function boardChanged(cause) {
  showAddress(withTableRanges(form.address), cause);
  update();
}

/** @param {unknown} cause */
function rangesChanged(cause) {
  showAddress(withTableRanges(form.address), cause);
  updateTable();
}

/** Update the table, and the example links, which must keep its ranges. */
function updateTable() {
  updateMap();
  for (const link of $$("#examples a"))
    link.setAttribute("href", withTableRanges(`?${link.dataset.board}`));
}

const reportUnusedParameters = () => reportIgnoredQuery({ ...form.texts, ...ranges.texts }, "page");

function readAddress() {
  form.readAddress();
  ranges.readAddress();
  reportUnusedParameters();
  update();
  updateTable();
}

/** Clear the old answer, and ask Python for the board that the form describes. */
function update() {
  answer = null;
  setUnmet("answer", "There is no answer to copy yet.");
  clearPointer();
  $("#coverage").textContent = "";
  setAnswerState("stale");
  askBoard(form.values);
}

/**
 * Show a board, without moving the text that the visitor may be reading below it.
 * @param {Py.Board} board
 */
function show(board) {
  const mapTop = () => $("#map").getBoundingClientRect().top;
  const [before, isBelowBoard] = [mapTop(), $("#touch").getBoundingClientRect().bottom < 0];
  answer = board;
  setUnmet("answer", "");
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
  // Boards differ in height, and not every browser has scroll anchoring.
  if (isBelowBoard) scrollBy(0, mapTop() - before);
}

/** Jump to the board. A smooth scroll would be interrupted by the correction in `show`. */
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
// The guessing game needs the store, so it is loaded late, to let the board appear sooner.
pythonLoaded.then(() => import("./guess.js")).catch(report);
onAddress(readAddress);
form.begin();
ranges.begin();
reportUnusedParameters();
updateTable();
if (isAddressCustom() || form.touched) update();
else show(firstAnswer("queens.board"));
preloadJobWorker();
