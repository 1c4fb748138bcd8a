import { CodePanel } from "../editor/code-panel.js";
import { markChosen, markMistake } from "../editor/line-marks.js";
import { following } from "./models/roles.js";
import { Workbench } from "./models/workbench.js";
import { askWithEvents } from "../../shared/python/client.js";
import { runner, warm } from "../sandbox/sandboxes.js";
import {
  currentAddress,
  fragment,
  isOwnAddress,
  onAddress,
  showAddress,
} from "../../shared/address.js";
import { $, $$, setAnswerState, firstAnswer, reveal } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { Progress } from "../../shared/progress.js";
import { wireBotButtons } from "./bot-buttons.js";
import { onDrawnChosen, showDrawnField, showDrawnMazes } from "./drawn-mazes.js";
import { GameView } from "./game-view.js";
import { roles, showCourse } from "./lessons.js";
import { showPane, showStatus } from "./status.js";

/** @typedef {import("./models/workbench.js").State} State */

/** Most runs are over before a bar would be of use. */
const progress = new Progress(1500);
/** @type {Form<import("./models/roles.js").Settings>} */
const form = new Form("#question", settingsChanged);
const panel = new CodePanel("arena", firstAnswer("arena.setup").starters, {
  changed: () => warm(panel.code.doc.id),
  run,
});
const setup = {
  defaults: form.defaults,
  roles,
  opponent: $("#solver").dataset.opponent ?? "",
  preview: firstAnswer("workbench.preview"),
};
const workbench = new Workbench(deps, panel.code, setup, (request, { author, signal, partial }) =>
  askWithEvents("workbench.play", request, { signal, partial, runCode: runner(author, signal) }),
);
const view = new GameView((line) => markChosen(panel.editor.view, workbench.isOutdated ? 0 : line));
/** How many parts of the run's game the view has been given. */
let told = 0;
let endIdling = () => {};

/** @param {unknown} [cause] @param {string} [link] Of a drawn maze. */
function settingsChanged(cause, link) {
  const settings = following(setup, form.values, form.fields.find((it) => it === cause)?.name);
  form.fill(settings);
  if (cause) showSettingsInAddress(cause);
  workbench.configure(settings, link);
}

/** @param {unknown} cause */
const showSettingsInAddress = (cause) =>
  showAddress(form.address + currentAddress().hash, cause, isOwnAddress());

const followAddress = () => settingsChanged(null, fragment("maze") ?? "");

function run() {
  const work = (/** @type {{signal: AbortSignal}} */ { signal }) => {
    signal.onabort = () => workbench.stop();
    return workbench.run();
  };
  progress.run("Running", work).then(() => warm(panel.code.doc.id));
}

/** @param {string} lesson */
function openLesson(lesson) {
  form.change({ lesson }, form.field("lesson"));
  showPane("code");
}

/** @param {number} task */
function runTask(task) {
  form.change({ task }, "task");
  run();
}

/** @param {State} state */
const runOf = (state) => ("run" in state ? state.run : undefined);

/** @param {State} state @param {State} before */
function paint(state, before) {
  const { settings, drawn } = state.bench;
  if (settings !== before.bench.settings) paintSettings();
  if (drawn && drawn !== before.bench.drawn) showDrawnMazes(drawn);
  showCourse(workbench);
  showStatus(workbench, { runTask, openLesson });
  paintGame(state, before);
  if (state.tag !== before.tag) paintStage(state, before);
}

function paintSettings() {
  const before = form.address;
  form.fill(workbench.settings);
  if (form.address !== before) showSettingsInAddress(null);
  showDrawnField(workbench.isDrawn);
  markMistake(panel.editor.view, null);
}

/** @param {State} state @param {State} before */
function paintGame(state, before) {
  const [{ preview }, run] = [state.bench, runOf(state)];
  const isOtherRun = run !== runOf(before);
  if (isOtherRun) told = 0;
  if (!told && (isOtherRun || (preview && preview !== before.bench.preview)))
    view.showMaze(preview ?? null);
  for (const update of run?.game.slice(told) ?? []) {
    told++;
    if (update.kind === "maze") view.showMaze(update);
    else if (update.kind === "moves") view.add(update);
    else {
      showPane("maze");
      reveal($("#outcome"));
      view.start(update);
    }
  }
  if (state.tag === "refused") setAnswerState("none");
  else setAnswerState(preview || told ? "fresh" : "stale");
}

/** What is done once, as a run comes to each stage. @param {State} state @param {State} before */
function paintStage(state, before) {
  endIdling();
  if (!workbench.isBusy && "run" in before) progress.cancel();
  if (before.tag === "refused") form.showError();
  switch (state.tag) {
    case "refused":
      showPane("maze");
      return form.showError(state.error);
    case "running":
      markMistake(panel.editor.view, null);
      return before.tag === "paused" && view.goOn();
    case "paused":
      progress.idle(new Promise((end) => (endIdling = () => end(null))));
      view.showLog(state.pause.log);
      view.stopAt(state.pause.step, state.pause.circle);
      return state.pause.circle.length || showMistake(state.pause.mistake);
    case "ended":
      view.showLog(state.ending.log);
      if (!state.ending.mistake) return;
      view.stopAt();
      return showMistake(state.ending.mistake);
  }
}

/** @param {Py.Mistake} mistake */
function showMistake(mistake) {
  showPane("code");
  markMistake(panel.editor.view, mistake);
}

for (const button of $$("[data-task]")) {
  const task = Number(button.dataset.task);
  button.onclick = () => {
    if (runOf(workbench.state) && !workbench.isOutdated) runTask(task);
    else form.change({ task }, "task");
  };
}
form.field("lesson").addEventListener("input", () => {
  if (!roles.has(form.values.lesson)) workbench.leaveCourse();
  showPane("code");
});
$("#begin-course").onclick = () => openLesson(workbench.lessonDue ?? [...roles.keys()][0]);
onDrawnChosen((id) => workbench.chooseDrawn(id));
addEventListener("focus", () => {
  // A maze may have been drawn in another tab.
  if (workbench.isDrawn && !runOf(workbench.state)) settingsChanged();
});
onAddress(() => {
  form.readAddress();
  followAddress();
});
wireBotButtons(panel);
workbench.watch(paint);
panel.code.watch(({ copy: { doc } }, before) => {
  const isOtherKind = before.tag === "opening" || doc.kind !== before.copy.doc.kind;
  if (isOtherKind) $("#lifted", HTMLInputElement).checked = doc.kind === "architect";
});

form.begin();
view.showMaze(setup.preview);
if (form.touched) followAddress();
else setAnswerState("fresh");
const asksNothing = !location.search && !location.hash && !form.touched;
panel
  .begin(location.search ? workbench.wantedKind : undefined)
  .then(() => (asksNothing ? workbench.resumeCourse() : undefined))
  .catch(deps.report);
