// The script of the workbench page, where the visitor writes a maze bot in Python and watches it
// play. It connects the editor, the settings form and the game view to the `Workbench` model, and
// renders that model's state.
//
// An "architect" is a bot that builds mazes, and a "solver" is one that walks through them. The
// visitor's code can be either, and runs in a sandbox, a confined worker. It may follow a course of
// lessons, each with several mazes, or "tasks". Python sends a run as a series of updates: the
// maze, the start, and batches of moves. `firstAnswer` reads the result of a Python call that the
// build embedded in the HTML.
//
// Data flows one way. A control calls the model, as `settingsChanged` and `run` do. The model
// changes its state, and calls `paint` with the new state and the old. `paint` updates what
// differs.
import { CodePanel } from "../editor/code-panel.js";
import { markChosen, markMistake } from "../editor/line-marks.js";
import { afterChange } from "./models/roles.js";
import { Workbench } from "./models/workbench.js";
import { askWithEvents } from "../../shared/python/client.js";
import { runner, prepareSandbox } from "../sandbox/sandboxes.js";
import * as address from "../../shared/address.js";
import { $, $$, setAnswerState, firstAnswer, reveal } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { Progress } from "../../shared/progress.js";
import { wireBotButtons } from "./bot-buttons.js";
import { onDrawnChosen, showDrawnField, showDrawnMazes } from "./drawn-mazes.js";
import { GameView } from "./game-view.js";
import { roles, showCourse } from "./lessons.js";
import { showPane, showStatus } from "./status.js";

/** @import { Settings } from "./models/roles.js" */
/** @import { State } from "./models/workbench.js" */

/** Most runs are over before a bar would be of use. */
const progress = new Progress(1500);
/** @type {Form<Settings>} */
const form = new Form("#question", settingsChanged);
const panel = new CodePanel("arena", firstAnswer("arena.setup").starters, {
  changed: () => prepareSandbox(panel.code.doc.id),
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
/** How many of the run's updates have been passed to the view. */
let updatesShown = 0;
/** Tells the progress bar that a paused game is no longer waiting for the visitor. */
let endPause = () => {};

/**
 * Pass the form's settings to the model.
 * @param {unknown} [cause] The control that changed, if the visitor made the change.
 * @param {string} [link] A drawn maze, as encoded in the address.
 */
function settingsChanged(cause, link) {
  const settings = afterChange(setup, form.values, form.fields.find((it) => it === cause)?.name);
  form.fill(settings);
  if (cause) showSettingsInAddress(cause);
  workbench.configure(settings, link);
}

/** @param {unknown} cause */
const showSettingsInAddress = (cause) =>
  address.showAddress(form.address + address.currentAddress().hash, cause, address.isOwnAddress());

const followAddress = () => settingsChanged(null, address.fragment("maze") ?? "");

/** Play a game with the code in the editor, and then get a sandbox ready for the next one. */
function run() {
  const work = (/** @type {{signal: AbortSignal}} */ { signal }) => {
    signal.onabort = () => workbench.stop();
    return workbench.run();
  };
  progress.run("Running", work).then(() => prepareSandbox(panel.code.doc.id));
}

/** @param {string} lesson */
function openLesson(lesson) {
  form.change({ lesson }, form.field("lesson"));
  showPane("code");
}

/**
 * Run the code in one of the lesson's mazes, counted from 1.
 * @param {number} task
 */
function runTask(task) {
  form.change({ task }, "task");
  run();
}

/** @param {State} state */
const runOf = (state) => ("run" in state ? state.run : undefined);

/**
 * Render the model's state.
 * @param {State} state
 * @param {State} before
 */
function paint(state, before) {
  const { settings, drawn } = state.bench;
  if (settings !== before.bench.settings) paintSettings();
  if (drawn && drawn !== before.bench.drawn) showDrawnMazes(drawn);
  showCourse(workbench);
  showStatus(workbench, { runTask, openLesson });
  paintGame(state, before);
  if (state.tag !== before.tag) paintStage(state, before);
}

/** Make the form and the address match settings that the model may have changed by itself. */
function paintSettings() {
  const before = form.address;
  form.fill(workbench.settings);
  if (form.address !== before) showSettingsInAddress(null);
  showDrawnField(workbench.isDrawn);
  markMistake(panel.editor.view, null);
}

/**
 * Show the maze's preview, or pass the run's new updates to the view.
 * @param {State} state
 * @param {State} before
 */
function paintGame(state, before) {
  const [{ preview }, run] = [state.bench, runOf(state)];
  const isOtherRun = run !== runOf(before);
  if (isOtherRun) updatesShown = 0;
  // Until a run has sent anything, show the preview, but only if the run or the preview is new.
  if (!updatesShown && (isOtherRun || (preview && preview !== before.bench.preview)))
    view.showMaze(preview ?? null);
  for (const update of run?.game.slice(updatesShown) ?? []) {
    updatesShown++;
    if (update.kind === "maze") view.showMaze(update);
    else if (update.kind === "moves") view.add(update);
    else {
      // The remaining kind of update puts the solver at the start.
      showPane("maze");
      reveal($("#outcome"));
      view.start(update);
    }
  }
  if (state.tag === "refused") setAnswerState("none");
  else setAnswerState(preview || updatesShown ? "fresh" : "stale");
}

/**
 * Do what is needed once, when a run starts, pauses, ends or is rejected.
 * @param {State} state
 * @param {State} before
 */
function paintStage(state, before) {
  endPause();
  if (!workbench.isBusy && "run" in before) progress.cancel();
  if (before.tag === "refused") form.showError();
  switch (state.tag) {
    case "refused":
      showPane("maze");
      return form.showError(state.error);
    case "running":
      markMistake(panel.editor.view, null);
      return before.tag === "paused" && view.resume();
    case "paused":
      // Hide the progress bar until the next change of stage calls `endPause`.
      progress.idle(new Promise((end) => (endPause = () => end(null))));
      view.showLog(state.pause.log);
      view.stopAt(state.pause.step, state.pause.circle);
      // A pause is for a solver that is going round in a `circle` of cells, or else for a mistake
      // in the code.
      return state.pause.circle.length || showMistake(state.pause.mistake);
    case "ended":
      view.showLog(state.ending.log);
      if (!state.ending.mistake) return;
      view.stopAt();
      return showMistake(state.ending.mistake);
  }
}

/** @param {Py.Diagnostic} mistake */
function showMistake(mistake) {
  showPane("code");
  markMistake(panel.editor.view, mistake);
}

// A lesson's maze buttons select that maze. If this code has already been run, they also run it
// there.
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
// Open the first lesson that has not been passed or, if all have, the very first.
$("#begin-course").onclick = () => openLesson(workbench.lessonDue ?? [...roles.keys()][0]);
onDrawnChosen((id) => workbench.chooseDrawn(id));
addEventListener("focus", () => {
  // A maze may have been drawn in another tab.
  if (workbench.isDrawn && !runOf(workbench.state)) settingsChanged();
});
address.onAddress(() => {
  form.readAddress();
  followAddress();
});
wireBotButtons(panel);
workbench.watch(paint);
panel.code.watch(({ copy: { doc } }, before) => {
  const isOtherKind = before.tag === "opening" || doc.kind !== before.copy.doc.kind;
  // "Lift the fog" shows all the walls. It starts ticked for an architect, whose work they are.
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
