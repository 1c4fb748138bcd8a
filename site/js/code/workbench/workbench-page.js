// The script of the workbench page, where the visitor writes a maze bot in Python and watches it
// play. The bot is an "architect", which builds mazes, or a "solver", which walks through them.
//
// This file creates the page's four models, and connects them to their views and controls:
//
//   model      holds                                view
//   code       the code in the editor               CodePanel
//   settings   the maze and the players             connectForm
//   runner     the game that is being played        RunView, showStatus
//   course     the progress through the lessons     showCourse
//
// A lesson has a few fixed mazes. A "task" is the number of one of them, from 1.
import { deps } from "../../shared/dependencies.js";
import { $, $$, embeddedResult } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { askWithEvents } from "../../shared/python/client.js";
import { CodePanel } from "../editor/code-panel.js";
import { codeRunner, prepareSandboxFor } from "../sandbox/sandboxes.js";
import { connectBotButtons } from "./bot-buttons.js";
import { roleByLesson, showCourse } from "./course-view.js";
import { Course } from "./models/course.js";
import { keepRolesInSync } from "./models/role-sync.js";
import { usesDrawnMaze } from "./models/roles.js";
import { Runner } from "./models/runner.js";
import { Settings } from "./models/settings.js";
import { RunView, showPane } from "./run-view.js";
import { connectForm } from "./settings-form.js";
import { showStatus } from "./status.js";

/** @import { Values } from "./models/roles.js" */

/** @type {Form<Values>} */
const form = new Form("#question");
const opponent = $("#solver").dataset.opponent ?? "";
const setup = { defaults: form.defaults, roleByLesson, opponent };
// `embeddedResult` is the result of a Python call that the build embedded in the page.
const { starters } = embeddedResult("arena.setup");
// `page` is only a key in storage. The editor was once on the arena page, and keeps that name.
const panel = new CodePanel({ page: "arena", starters });

const code = panel.model;
const settings = new Settings(deps, setup, embeddedResult("workbench.preview"));
const runner = new Runner(deps, code, settings, (request, { session, signal, partial }) => {
  const runCode = codeRunner(session, signal);
  return askWithEvents("workbench.play", request, { signal, partial, runCode });
});
const course = new Course(deps, settings, runner);
keepRolesInSync(code, settings);

/** Start the sandbox in which the code will run, so that Run need not wait for it. */
const prepareToRun = () => prepareSandboxFor(code.doc.id);
const run = () => runner.run().then(prepareToRun);

// The second argument of `form.change` names the control, whose quick changes make one entry in
// the browser's history.
/** @param {number} task */
const chooseTask = (task) => form.change({ task }, form.field("task"));

/** @param {number} task */
function runTask(task) {
  chooseTask(task);
  run();
}

/** @param {string} lesson */
function openLesson(lesson) {
  form.change({ lesson }, form.field("lesson"));
  showPane("code");
}

// Views.
function showCourseAndStatus() {
  showCourse(course);
  showStatus(runner, course, { runTask, openLesson });
}
for (const model of [code, runner, course]) model.watch(showCourseAndStatus);
runner.watch((state, before) => {
  if (state.tag === "refused") form.showError(state.error);
  else if (before.tag === "refused") form.showError();
});
code.watch((_, before) => {
  // "Lift the fog" shows all the walls. It starts ticked for an architect, whose work they are.
  const isNewKind = before.tag === "opening" || before.copy.doc.kind !== code.kind;
  if (isNewKind) $("#lifted", HTMLInputElement).checked = code.kind === "architect";
});

// Controls.
panel.onChange = prepareToRun;
panel.onRun = run;
connectBotButtons(panel);
for (const button of $$("[data-task]")) {
  button.onclick = () => {
    // Code that has been run goes on to run in the chosen maze. Otherwise the maze is only shown.
    const hasThisCodeRun = runner.state.run && !runner.isOutdated;
    chooseTask(Number(button.dataset.task));
    if (hasThisCodeRun) run();
  };
}
form.field("lesson").addEventListener("input", () => {
  course.remember(form.values.lesson);
  showPane("code");
});
$("#begin-course").onclick = () => openLesson(course.firstUnpassed() ?? course.lessons[0]);
addEventListener("focus", () => {
  // A maze may have been drawn in another tab. Setting the same values lists the mazes again.
  if (usesDrawnMaze(setup, settings.values) && !runner.state.run) settings.change(settings.values);
});

// Start. A visitor whose address asks for nothing in particular goes back to their lesson.
connectForm(form, settings);
new RunView(runner, panel.editor.view).showPreview();
const asksNothing = !location.search && !location.hash && !form.hasCustomValues;
// A query decides the role of the code to open. Without one, it is the kind that was last used.
const opening = panel.openAtStart(location.search ? settings.role : undefined);
opening.then(() => (asksNothing ? course.resume() : undefined)).catch(deps.report);
