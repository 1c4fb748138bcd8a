import { ask, latest } from "../python/client.js";
import { showChart } from "../queens/chart.js";
import { wireChess } from "../queens/chess.js";
import { wireBoard } from "../queens/touch.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, $$, answerIs, asksOther, firstAnswer, prefersStillness } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { Figure } from "../shared/figure.js";
import { Form } from "../shared/form.js";
import { followInPlace } from "../shared/page-links.js";
import { copy } from "../shared/clipboard.js";

/** @type {Form<Py.Args<"queens.board">>} */
const form = new Form("#question", changed, { x: "n" });

/** @type {Py.Board | null} */
let answer = null;
const unmark = wireBoard(form);

const askBoard = latest("queens.board", show, (error) => {
  answerIs("none");
  form.complain(error);
});

/** @param {unknown} cause */
function changed(cause) {
  showAddress(form.address, cause);
  update();
}

function readAddress() {
  form.readAddress();
  update();
}

function update() {
  answer = null;
  unmark();
  $("#coverage").textContent = "";
  answerIs("stale");
  askBoard(form.values);
}

/** @param {Py.Board} board */
function show(board) {
  answer = board;
  form.complain();
  $("#board").innerHTML = board.svg;
  $("#coverage").textContent = board.percent;
  $("#shown").textContent = board.short_fraction;
  $("#digits").textContent = board.digits_note;
  $("#size").textContent = board.smallness_note;
  showChart(board, (x) => form.change({ x }, $("#trend")));
  answerIs("fresh");
}

$("#copy").onclick = () => answer && copy(answer.fraction, "The exact fraction");
for (const button of $$("[data-format]")) {
  const { format = "" } = button.dataset;
  button.onclick = () =>
    download(
      format.toUpperCase(),
      { ...form.values, format },
      (request) => ask("queens.file", request),
      (error) => form.complain(error),
    );
}
followInPlace($("#examples"), () => {
  readAddress();
  scrollTo({ top: 0, behavior: prefersStillness() ? "auto" : "smooth" });
});
wireChess();
new Figure("#growth", "queens.growth");
new Figure("#bands", "queens.bands");
onAddress(readAddress);
form.begin();
if (asksOther() || form.touched) update();
else show(firstAnswer("queens.board"));
