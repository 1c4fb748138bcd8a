import { ask, latest } from "../python/client.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, $$, answerIs, asksOther, firstAnswer } from "../shared/dom.js";
import { save } from "../shared/files.js";
import { Form } from "../shared/form.js";
import { copy } from "../shared/notice.js";

const form = new Form("#question", (cause) => {
  // Stepping n below x, or x above n, takes the other along.
  const { n, x } = form.values;
  if (Number(x) > Number(n) && cause === "step n") form.fill({ x: n });
  if (Number(x) > Number(n) && cause === "step x" && Number(n) >= 1) form.fill({ x: n });
  showAddress(form.address, cause);
  update();
});

/** @type {any} */
let answer = firstAnswer();

const askBoard = latest("queens.board", show, (error) => {
  answerIs("none");
  form.complain(error);
});

function update() {
  answer = null;
  $("#coverage").textContent = "";
  answerIs("stale");
  askBoard(form.values);
}

/** @param {any} board */
function show(board) {
  answer = board;
  form.complain();
  $("#board").innerHTML = board.svg;
  $("#coverage").textContent = board.percent;
  for (const part of ["size", "shown", "digits"]) $(`#${part}`).textContent = board[part];
  answerIs("fresh");
}

$("#copy").onclick = () => copy(answer.fraction, "The exact fraction");
for (const button of $$("[data-format]")) {
  button.onclick = () =>
    ask("queens.file", { ...form.values, ...button.dataset }).then(save, (e) => form.complain(e));
}
onAddress(() => {
  form.readAddress();
  update();
});
form.begin();
if (asksOther() || form.touched) update();
