import { CodePanel } from "../editor/code-panel.js";
import { addCase, clearCases } from "../golf/cases.js";
import { ask, job } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { warm, withSandbox } from "../sandbox/sandbox.js";
import { onAddress, showQuery } from "../shared/address.js";
import { $, $$, firstAnswer, reveal } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { copy } from "../shared/notice.js";
import { Progress } from "../shared/progress.js";
import { keep, recall } from "../shared/storage.js";

/** @typedef {{code: string, bytes: number, index: string}} Best */

const first = firstAnswer("golf.setup");
const progress = new Progress("#progress");
/** @type {Form<{index: string}>} */
const form = new Form("#question", () => {
  if (!panel.borrowed) keep("index/golf", form.values.index);
  showQuery(form.touched ? form.address : "");
  changed();
});
const panel = new CodePanel("golf", first.starters, { changed, run: judge, returned });
/** On the code that is on screen. @type {Py.Verdict | null} */
let verdict = null;

/** @param {string} kind @returns {Promise<Best | undefined>} */
const recallBest = (kind) =>
  recall(`best/golf/${kind}`, (it) => typeof it.code === "string" && it.bytes > 0);

function changed() {
  const { code, kind } = panel;
  progress.cancel();
  verdict = null;
  $("#verdict").textContent = "";
  $("#verdict").className = "";
  clearCases();
  form.complain();
  $("#bytes").textContent = new Blob([code]).size.toLocaleString("en");
  $("#characters").textContent = [...code].length.toLocaleString("en");
  for (const part of $$("[data-kind]")) part.hidden = part.dataset.kind !== kind;
  showBest();
}

async function returned() {
  const index = await recall("index/golf", (it) => typeof it === "string");
  if (index && index !== form.values.index) form.change({ index }, null);
}

async function showBest() {
  const { kind } = panel;
  const best = await recallBest(kind);
  if (kind !== panel.kind) return;
  $("#best").textContent = best ? best.bytes.toLocaleString("en") : "–";
  $("#restore").hidden = !best || best.code === panel.code;
  $("#restore").onclick = () => {
    if (!best) return;
    panel.editor.replace(best.code);
    form.change({ index: best.index }, null);
  };
}

function judge() {
  const { kind: challenge, code, borrowed } = panel;
  const { index } = form.values;
  changed();
  warm();
  /** @param {import("../shared/progress.js").Options} options */
  const work = async (options) => {
    const found = await withSandbox(options.signal, (runCode) =>
      job("golf.judge", { challenge, code, index }, { ...options, runCode, partial: addCase }),
    );
    verdict = found;
    $("#verdict").textContent = found.summary;
    $("#verdict").className = `banner ${found.passed ? "right" : "wrong"}`;
    reveal($("#verdict"));
    const best = await recallBest(challenge);
    const ours = Object.values(first.examples).includes(code);
    if (!found.passed || borrowed || ours || (best && best.bytes <= found.bytes)) return;
    await keep(`best/golf/${challenge}`, { code, bytes: found.bytes, index });
    showBest();
  };
  return progress.run("Judging", work, (error) => form.complain(error));
}

/** The judge's findings say how the entry rounds, so it is judged first. */
async function answer() {
  if (!verdict) await judge();
  if (!verdict?.passed) throw new Refusal("An answer can be copied once the entry passes.");
  return ask("golf.answer", {
    code: panel.code,
    link: await panel.address(),
    remarks: verdict.remarks,
  });
}

$("#copy-answer").onclick = () => copy(answer(), "The answer");
const whitespace = $("#whitespace", HTMLInputElement);
whitespace.onchange = () => panel.editor.showWhitespace(whitespace.checked);
panel.editor.showWhitespace(whitespace.checked);
for (const button of $$("[data-example]")) {
  button.onclick = () => {
    const kind = button.dataset.example ?? "";
    panel.borrow(kind, first.examples[kind]);
    form.change({ index: 1 }, null);
    judge();
  };
}
onAddress(() => form.readAddress());
addEventListener("python-ready", warm);
form.begin();
panel.begin();
