// The script of the code golf page. The visitor writes the shortest Python program (an "entry") for
// the queens or the knot challenge. The page counts its bytes, has Python judge it against the test
// cases, and remembers the visitor's best.
//
// There are two challenges, both from Code Golf Stack Exchange: to print how much of a board some
// queens cover, and to draw a knot. In the editor's model, the challenge is the code's `kind`.
// Entries run in a sandbox, a confined worker. `firstAnswer` reads the result of a Python call that
// the build embedded in the HTML.
//
// Each edit calls `changed`, which clears the old verdict. Run calls `judge`, which starts a slow
// call to Python (`job`). A row is added for each test case as it finishes, and then the verdict is
// shown.
import { CodePanel } from "../editor/code-panel.js";
import { addCase, clearCases } from "./cases.js";
import { Bests } from "./models/bests.js";
import { ask, preloadJobWorker, job } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { prepareSandbox, withSandbox } from "../sandbox/sandboxes.js";
import { showQuery } from "../../shared/address.js";
import { $, $$, firstAnswer, makeButton, reveal } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { copy } from "../../shared/clipboard.js";
import { Progress } from "../../shared/progress.js";
import { store } from "../../shared/store.js";

/** @import { Options } from "../../shared/progress.js" */

const TONES = { passed: "right", failed: "wrong", unjudged: "" };

const setup = firstAnswer("golf.setup");
const bests = new Bests(store, setup);
const progress = new Progress();
/** @type {Form<{index: string, input: string}>} */
const form = new Form("#question", () =>
  panel.code.configure(settingsIn(panel.code.kind, new URLSearchParams(form.values))),
);
const panel = new CodePanel("golf", setup.starters, { changed, run: judge, settingsIn });
/**
 * The judge's verdict on the code in the editor, once it has been judged.
 * @type {Py.Verdict | null}
 */
let verdict = null;

/** Clear the verdict and update the counts, after the code or its settings change. */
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

/**
 * Return an entry's settings from a query. Only the queens challenge has any: whether it counts
 * from 0 or 1, and how it takes its input.
 * @param {string} kind
 * @param {URLSearchParams} query
 * @returns {Record<string, string>}
 */
function settingsIn(kind, query) {
  if (kind !== "queens") return {};
  const index = query.get("index") ?? form.defaults.index;
  const input = query.get("input") ?? form.defaults.input;
  return input === form.defaults.input ? { index } : { index, input };
}

/** Show the size of the visitor's best entry, and offer to restore it. */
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

/** Run the entry on every test case, and show the results. */
function judge() {
  const { kind: challenge, text: code, doc } = panel.code;
  const { index, input } = form.values;
  changed();
  prepareSandbox();
  /** @param {Options} options */
  const work = async (options) => {
    const request = { challenge, code, index, input };
    const found = await withSandbox(options.signal, (runCode) =>
      job("golf.judge", request, { ...options, runCode, partial: addCase }),
    );
    verdict = found;
    showVerdict(found);
    if (found.outcome !== "passed") return;
    const isSomeoneElses = await bests.offer(doc, { code, bytes: found.bytes, index, input });
    if (isSomeoneElses && verdict === found)
      $("#verdict").append(" It is not your own, so your best stands.");
    showBest();
  };
  return progress.run("Judging", work, (error) => form.showError(error));
}

/**
 * Show the verdict. If the judge advises other settings, offer to judge again with them.
 * @param {Py.Verdict} verdict
 */
function showVerdict({ outcome, summary, advice }) {
  $("#verdict").className = `banner ${TONES[outcome]}`;
  $("#verdict").textContent = summary;
  reveal($("#verdict"));
  if (!Object.keys(advice).length) return;
  const followAdvice = () => {
    form.change(advice, "advice");
    judge();
  };
  $("#verdict").append(" ", makeButton("Judge it that way", followAdvice, { className: "quiet" }));
}

/**
 * Return the entry as a Stack Exchange answer in Markdown. That quotes the judge's remarks, so the
 * entry is judged first.
 */
async function markdownPost() {
  if (!verdict) await judge();
  if (verdict?.outcome !== "passed")
    throw new UserError("An answer can be copied once the entry passes.");
  const [code, { remarks }] = [panel.code.text, verdict];
  return ask("golf.answer", { code, link: await panel.address(), remarks });
}

$("#copy-answer").onclick = () => copy(markdownPost(), "The answer");
const whitespace = $("#whitespace", HTMLInputElement);
whitespace.onchange = () => panel.editor.showWhitespace(whitespace.checked);
panel.editor.showWhitespace(whitespace.checked);
for (const button of $$("[data-example]")) {
  button.onclick = async () => {
    const kind = button.dataset.example ?? "";
    const settings = settingsIn(kind, new URLSearchParams());
    const text = setup.examples[kind];
    await panel.code.borrow(kind, { text, settings, about: { kind: "ours" } });
    judge();
  };
}
addEventListener("python-ready", () => prepareSandbox());
panel.begin();
preloadJobWorker();
