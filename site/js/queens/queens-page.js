// The script of the Fibonacci queens page. A board is tiled by n Fibonacci squares, and square x is
// filled with chess queens. Python draws the board, and works out how much of it they cover.
//
// There are two forms, and the address holds the values of both. `boardForm` has n and x, and
// `tableForm` has the ranges of n and x for the coloured table of coverage, `map`. A change to one
// calls `updateBoard` or `updateTable`. The start-up is at the end of this file.
import { showChart } from "./chart.js";
import { showInEssay } from "./figures.js";
import { CoverageMap } from "./map.js";
import { setUpTable } from "./table.js";
import { setUpBoardInput } from "./touch.js";
import { ask, preloadJobWorker, askLatest } from "../shared/python/client.js";
import { onAddress, showAddress } from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { $, $$, markResults, embeddedResult, isAddressCustom } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { Form, reportIgnoredQuery } from "../shared/form.js";
import { setUnmet } from "../shared/needs.js";
import { followInPlace } from "../shared/page-links.js";

/**
 * Return a form's handler for changes, which records them in the address and then calls `update`.
 * @param {() => void} update
 */
const writeAddressThen = (update) => (/** @type {unknown} */ control) => {
  showAddress(withTableRanges(boardForm.queryString), control);
  update();
};

/** @type {Form<Py.Args<"queens.board">>} */
const boardForm = new Form("#question", writeAddressThen(updateBoard), { atMost: { x: "n" } });
/** @type {Form<Py.Args<"queens_table.overview">>} */
const tableForm = new Form("#ranges", writeAddressThen(updateTable));
const map = new CoverageMap((pair) => boardForm.change(pair, $("#map")));
const loadMap = setUpTable(tableForm, map);
const clearMarkedCell = setUpBoardInput(boardForm);

const askForBoard = askLatest("queens.board", showBoard, (error) => {
  markResults("none");
  map.mark(null);
  boardForm.showError(error);
});

/** Follow Back, Forward or a link to an example. */
function readAddress() {
  boardForm.readAddress();
  tableForm.readAddress();
  reportUnusedParameters();
  updateTable();
  updateBoard();
}

const reportUnusedParameters = () =>
  reportIgnoredQuery({ ...boardForm.texts, ...tableForm.texts }, "page");

/**
 * Add the table's ranges to a board's query, unless they are the defaults.
 * @param {string} query
 */
const withTableRanges = (query) =>
  tableForm.hasCustomValues ? query + tableForm.queryString.replace("?", "&") : query;

/** Update the table, and the links to examples, which must keep its ranges. */
function updateTable() {
  loadMap();
  for (const link of $$("#examples a"))
    link.setAttribute("href", withTableRanges(`?${link.dataset.board}`));
}

/** Clear the old answer, and ask Python for the board that the form describes. */
function updateBoard() {
  setUnmet("answer", "There is no answer to copy yet."); // This disables the Copy button.
  clearMarkedCell();
  $("#coverage").textContent = "";
  markResults("stale");
  askForBoard(boardForm.values);
}

/** @param {Py.Board} board */
function showBoard(board) {
  const mapTop = () => $("#map").getBoundingClientRect().top;
  const mapTopBefore = mapTop();
  const isReadingBelow = $("#board-frame").getBoundingClientRect().bottom < 0;
  $("#board").innerHTML = board.svg;
  $("#board-frame").classList.toggle("tall", board.tall);
  $("#coverage").textContent = board.percent;
  $("#fraction").textContent = board.short_fraction;
  $("#digits").textContent = board.digits_note;
  $("#size").textContent = board.smallness_note;
  $("#copy").onclick = () => copy(board.fraction, "The exact fraction");
  setUnmet("answer", "");
  showChart(board, (x) => boardForm.change({ x }, $("#trend")));
  map.mark(board);
  showInEssay(board);
  markResults("fresh");
  // Boards differ in height. Keep the text below still, since not every browser does so itself.
  if (isReadingBelow) scrollBy(0, mapTop() - mapTopBefore);
}

/** Jump to the board. A smooth scroll would be interrupted by the correction in `showBoard`. */
const scrollToBoard = () => scrollTo(0, 0);

for (const button of $$("[data-format]")) {
  const { format = "" } = button.dataset;
  button.onclick = () => {
    const request = { ...boardForm.values, format };
    const makeFile = () => ask("queens.file", request);
    download(format.toUpperCase(), request, makeFile, boardForm.errorHandler());
  };
}
followInPlace($("#examples"), () => {
  readAddress();
  scrollToBoard();
});
$("#to-board").onclick = () => {
  $("#board-frame").focus({ preventScroll: true });
  scrollToBoard();
};
onAddress(readAddress);

boardForm.begin();
tableForm.begin();
reportUnusedParameters();
updateTable();
// The page's HTML holds the default board, so that needs no call.
if (isAddressCustom() || boardForm.hasCustomValues) updateBoard();
else showBoard(embeddedResult("queens.board"));
preloadJobWorker();
