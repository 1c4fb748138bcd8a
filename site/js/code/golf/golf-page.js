import { CodePanel } from "../editor/code-panel.js";
import { addCase, clearCases } from "./cases.js";
import { Bests } from "./models/bests.js";
import { ask, preloadJobWorker, job } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { warm, withSandbox } from "../sandbox/sandboxes.js";
import { showQuery } from "../../shared/address.js";
import { $, $$, firstAnswer, make, reveal } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { copy } from "../../shared/clipboard.js";
import { Progress } from "../../shared/progress.js";
import { store } from "../../shared/store.js";

const TONES = { passed: "right", failed: "wrong", unjudged: "" };

const setup = firstAnswer("golf.setup");
const bests = new Bests(store, setup);
const progress = new Progress();
/** @type {Form<{index: string, input: string}>} */
const form = new Form("#question", () =>
  panel.code.configure(settingsIn(panel.code.kind, new URLSearchParams(form.values))),
);
const panel = new CodePanel("golf", setup.starters, { changed, run: judge, settingsIn });
/** On the code that is on screen. @type {Py.Verdict | null} */
let verdict = null;

function changed() {
  const { text: code, kind, content } = panel.code;
  form.fill({ ...form.defaults, ...content.settings });
  showQuery(form.touched ? form.address : "");
  progress.cancel();
  verdict = null;
  $("#verdict").textContent = "";
  $("#verdict").className = "";
  clearCases();
  form.showError();
  $("#bytes").textContent = new Blob([code]).size.toLocaleString("en");
  $("#characters").textContent = [...code].length.toLocaleString("en");
  for (const part of $$("[data-kind]")) part.hidden = part.dataset.kind !== kind;
  showBest();
}

/** @param {string} kind @param {URLSearchParams} query @returns {Record<string, string>} */
function settingsIn(kind, query) {
  if (kind !== "queens") return {};
  const index = query.get("index") ?? form.defaults.index;
  const input = query.get("input") ?? form.defaults.input;
  return input === form.defaults.input ? { index } : { index, input };
}

async function showBest() {
  const { kind } = panel.code;
  const best = await bests.of(kind);
  if (kind !== panel.code.kind) return;
  $("#best").textContent = best ? best.bytes.toLocaleString("en") : "–";
  $("#restore").hidden = !best || best.code === panel.code.text;
  $("#restore").onclick = () => {
    if (!best) return;
    const { index, input = form.defaults.input } = best;
    const settings = settingsIn(kind, new URLSearchParams({ index, input }));
    panel.replace({ text: best.code, settings, about: { kind: "best" } });
  };
}

function judge() {
  const { kind: challenge, text: code, doc } = panel.code;
  const { index, input } = form.values;
  changed();
  warm();
  /** @param {import("../../shared/progress.js").Options} options */
  const work = async (options) => {
    const found = await withSandbox(options.signal, (runCode) =>
      job(
        "golf.judge",
        { challenge, code, index, input },
        { ...options, runCode, partial: addCase },
      ),
    );
    verdict = found;
    showVerdict(found);
    if (found.outcome !== "passed") return;
    const isPassedOver = await bests.offer(doc, { code, bytes: found.bytes, index, input });
    if (isPassedOver && verdict === found)
      $("#verdict").append(" It is not your own, so your best stands.");
    showBest();
  };
  return progress.run("Judging", work, (error) => form.showError(error));
}

/** @param {Py.Verdict} verdict */
function showVerdict({ outcome, summary, advice }) {
  $("#verdict").className = `banner ${TONES[outcome]}`;
  $("#verdict").textContent = summary;
  reveal($("#verdict"));
  if (!Object.keys(advice).length) return;
  const button = make("button", { type: "button", className: "quiet" }, "Judge it that way");
  button.onclick = () => {
    form.change(advice, button);
    judge();
  };
  $("#verdict").append(" ", button);
}

/** The judge's findings say how the entry rounds, so it is judged first. */
async function answer() {
  if (!verdict) await judge();
  if (verdict?.outcome !== "passed")
    throw new UserError("An answer can be copied once the entry passes.");
  return ask("golf.answer", {
    code: panel.code.text,
    link: await panel.address(),
    remarks: verdict.remarks,
  });
}

$("#copy-answer").onclick = () => copy(answer(), "The answer");
const whitespace = $("#whitespace", HTMLInputElement);
whitespace.onchange = () => panel.editor.showWhitespace(whitespace.checked);
panel.editor.showWhitespace(whitespace.checked);
for (const button of $$("[data-example]")) {
  button.onclick = async () => {
    const kind = button.dataset.example ?? "";
    const settings = settingsIn(kind, new URLSearchParams());
    await panel.code.borrow(kind, {
      text: setup.examples[kind],
      settings,
      about: { kind: "ours" },
    });
    judge();
  };
}
addEventListener("python-ready", () => warm());
panel.begin();
preloadJobWorker();
