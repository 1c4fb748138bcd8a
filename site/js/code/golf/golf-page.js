// The script of the code golf page. The visitor writes the shortest Python program (an "entry") for
// one of two challenges, "queens" or "knot". The page counts its bytes, has Python judge it against
// the test cases, and remembers the visitor's best.
//
// The editor's model, `entry`, owns the state:
//
//   entry.text, entry.kind   the program, and its challenge
//   entry.content.settings   how it is to be judged: see `settingsFor`
//   entry.doc                the saved document that holds them
//
//   form --changeSettings--> entry --onChange--> showEntry, which fills the form and the counts
import { highlightWhitespace } from "@codemirror/view";
import { showQuery } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { $, $$, embeddedResult } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { Progress } from "../../shared/progress.js";
import { ask, preloadJobWorker, job } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { store } from "../../shared/store.js";
import { CodePanel } from "../editor/code-panel.js";
import { prepareSandbox, withSandbox } from "../sandbox/sandboxes.js";
import { Bests } from "./models/bests.js";
import { addCase, clearResults, showVerdict } from "./results.js";

/** @import { Options } from "../../shared/progress.js" */

/** The starter code and our own entry for each challenge, which the build embedded in the page. */
const { starters, examples } = embeddedResult("golf.setup");
const bests = new Bests(store, { starters, examples });
const progress = new Progress();
/** @type {Form<{index: string, input: string}>} */
const form = new Form("#question");
/**
 * Return the settings that a URL's query asks for.
 * @param {string} challenge
 * @param {string} query
 */
const settingsIn = (challenge, query) =>
  settingsFor(challenge, Object.fromEntries(new URLSearchParams(query)));
const panel = new CodePanel({ page: "golf", starters, settingsIn }, highlightWhitespace());
const entry = panel.model;
/**
 * The judge's verdict on the entry as it now is, if it has one.
 * @type {Py.Verdict | null}
 */
let verdict = null;

/**
 * Return the settings to save with an entry. Only the queens challenge has any: whether it counts
 * squares from 0 or 1 (`index`), and how it takes its `input`, which is saved only if unusual.
 * @param {string} challenge
 * @param {{index?: string, input?: string}} values
 * @returns {Record<string, string>}
 */
function settingsFor(challenge, { index = form.defaults.index, input = form.defaults.input }) {
  if (challenge !== "queens") return {};
  return input === form.defaults.input ? { index } : { index, input };
}

function showEntry() {
  const { text, kind: challenge, content } = entry;
  form.fill({ ...form.defaults, ...content.settings });
  showQuery(form.hasCustomValues ? form.queryString : "");
  for (const part of $$("[data-challenge]")) part.hidden = part.dataset.challenge !== challenge;
  $("#bytes").textContent = new Blob([text]).size.toLocaleString("en");
  $("#characters").textContent = [...text].length.toLocaleString("en");
  discardVerdict();
  showBest();
}

function discardVerdict() {
  progress.cancel();
  verdict = null;
  clearResults();
  form.showError(); // This clears any error.
}

/** Show the size of the visitor's best entry, and offer to restore it. */
async function showBest() {
  const challenge = entry.kind;
  const best = await bests.of(challenge);
  if (challenge !== entry.kind) return;
  $("#best").textContent = best ? best.bytes.toLocaleString("en") : "–";
  $("#restore").hidden = !best || best.code === entry.text;
  if (!best) return;
  const restored = { text: best.code, settings: settingsFor(challenge, best) };
  $("#restore").onclick = () => panel.replace({ ...restored, about: { kind: "best" } });
}

/** Run the entry on every test case, with a progress bar, and show each result as it comes. */
function judge() {
  const { kind: challenge, text: code, doc } = entry;
  const { index, input } = form.values;
  discardVerdict();
  prepareSandbox();
  const work = async (/** @type {Options} */ options) => {
    const request = { challenge, code, index, input };
    verdict = await withSandbox(options.signal, (runCode) =>
      job("golf.judge", request, { ...options, runCode, partial: addCase }),
    );
    showVerdict(verdict, judgeWithSettings);
    if (verdict.outcome !== "passed") return;
    const outcome = await bests.offer(doc, { code, bytes: verdict.bytes, index, input });
    // Someone else's entry, opened from a link, does not count even if it beats the visitor's best.
    if (outcome === "shorter, but not own" && !options.signal.aborted)
      $("#verdict").append(" It is not your own, so your best stands.");
    showBest();
  };
  return progress.run("Judging", work, (error) => form.showError(error));
}

/**
 * Judge again, with settings under which the judge says that the entry may pass.
 * @param {Py.Verdict["advice"]} settings
 */
function judgeWithSettings(settings) {
  form.change(settings, null);
  judge();
}

/**
 * Open our own shortest entry without replacing the visitor's, and judge it.
 * @param {string} challenge
 */
async function judgeOurEntry(challenge) {
  const text = examples[challenge];
  const settings = settingsFor(challenge, {});
  // `about` says where a version came from, for the list of versions.
  await entry.borrow(challenge, { text, settings, about: { kind: "ours" } });
  judge();
}

/** Return the entry as a Stack Exchange answer in Markdown, which quotes the judge's remarks. */
async function markdownPost() {
  if (!verdict) await judge();
  if (verdict?.outcome !== "passed")
    throw new UserError("An answer can be copied once the entry passes.");
  const post = { code: entry.text, remarks: verdict.remarks };
  return ask("golf.answer", { ...post, link: await panel.address.urlToShare() });
}

form.changed = () => entry.changeSettings(settingsFor(entry.kind, form.values));
panel.onChange = showEntry;
panel.onRun = judge;
$("#copy-answer").onclick = () => copy(markdownPost(), "The answer");
for (const button of $$("[data-example]"))
  button.onclick = () => judgeOurEntry(button.dataset.example ?? "");
const whitespace = $("#whitespace", HTMLInputElement);
whitespace.onchange = () => $("#editor").classList.toggle("hides-whitespace", !whitespace.checked);
whitespace.dispatchEvent(new Event("change")); // It may have been pressed before this script came.
addEventListener("python-ready", prepareSandbox);
panel.openAtStart();
preloadJobWorker();
