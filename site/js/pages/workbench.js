import { CodePanel } from "../editor/code-panel.js";
import { markChosen, markMistake } from "../editor/line-marks.js";
import { wireBotButtons } from "../arena/bot-buttons.js";
import { converse, latest } from "../python/client.js";
import { runner, warm } from "../sandbox/sandboxes.js";
import { currentAddress, isOwnAddress, onAddress, showAddress } from "../shared/address.js";
import { $, $$, answerIs, firstAnswer, reveal } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { Progress } from "../shared/progress.js";
import { drawnMaze, onDrawnChosen, readDrawnFromAddress } from "../workbench/drawn-mazes.js";
import { GameView } from "../workbench/game-view.js";
import * as lessons from "../workbench/lessons.js";
import { say, sayOutdated, showPane } from "../workbench/status.js";

const [MINE, DRAWN] = ["mine", "drawn"];
const READY = $("#status").textContent ?? "";
/** Who takes the other seat when the visitor's code takes one. @type {Record<string, object>} */
const SEATS = {
  solver: { architect: $("#architect").dataset.default, solver: MINE },
  architect: { architect: MINE, solver: $("#solver").dataset.opponent },
};

/** Most runs are over before a bar would be of use. */
const progress = new Progress(1500);
/** @type {Form<Omit<Py.Bench, "drawn">>} */
const form = new Form("#question", settingsChanged);
const panel = new CodePanel("arena", firstAnswer("arena.setup").starters, {
  changed: codeChanged,
  run,
});
const view = new GameView((line) => markChosen(panel.editor.view, ran === panel.code ? line : 0));
/** The code that the game on show was played with. @type {string | null} */
let ran = null;
/** The kind of code in the editor, once that is known. @type {string | null} */
let kind = null;
/** The link of the drawn maze, if one is in use. */
let drawn = Promise.resolve("");

const preview = latest(
  "workbench.preview",
  (maze) => {
    if (ran === null) view.showMaze(maze);
    answerIs("fresh");
  },
  refuse,
);

/** @param {unknown} error */
function refuse(error) {
  ran = null;
  answerIs("none");
  showPane("maze");
  say("");
  form.complain(error);
}

/** The kind of code that the settings call for, if they call for any. */
function wantedKind() {
  const { lesson, architect, solver } = form.values;
  const seated = architect === MINE ? "architect" : solver === MINE ? "solver" : undefined;
  return lessons.cardOf(lesson)?.dataset.role ?? seated;
}

/** @param {unknown} [cause] */
function settingsChanged(cause) {
  const { architect, solver } = form.values;
  if (architect === MINE && solver === MINE) {
    const other = cause === form.field("solver") ? "architect" : "solver";
    form.fill({ [other]: Object(SEATS[other === "solver" ? "architect" : "solver"])[other] });
  }
  if (cause === form.field("lesson")) form.fill({ task: 1 });
  if (cause) showAddress(form.address + currentAddress().hash, cause, isOwnAddress());
  const wanted = wantedKind();
  if (kind && wanted && wanted !== kind) panel.resume(wanted);
  showSettings();
}

async function showSettings() {
  progress.cancel();
  ran = null;
  const { lesson, task, architect } = form.values;
  const isLesson = Boolean(lessons.cardOf(lesson)?.dataset.role);
  const isDrawn = architect === DRAWN && !isLesson;
  lessons.showLesson(lesson, task);
  for (const name of ["size", "seed"]) $(`.field:has(#${name})`).hidden = isDrawn;
  $(".field:has(#drawn)").hidden = !isDrawn;
  markMistake(panel.editor.view, null);
  form.complain();
  say(READY);
  answerIs("stale");
  drawn = drawnMaze(isDrawn);
  await drawn.then((link) => preview({ bench: { ...form.values, drawn: link } }), refuse);
}

function codeChanged() {
  warm(panel.id);
  if (panel.kind !== kind) {
    const isSeated = (wantedKind() ?? (kind ? null : panel.kind)) === panel.kind;
    kind = panel.kind;
    $("#lifted", HTMLInputElement).checked = kind === "architect";
    if (!isSeated) {
      form.fill({ ...SEATS[kind], lesson: form.defaults.lesson, task: 1 });
      showAddress(form.address + currentAddress().hash, null, isOwnAddress());
      showSettings();
    }
  }
  if (ran === panel.code) return;
  lessons.clearOutcomes();
  if (ran === null) return;
  progress.cancel();
  sayOutdated();
}

function run() {
  const { kind: role, code, id } = panel;
  const { values } = form;
  const work = async (/** @type {{signal: AbortSignal}} */ { signal }) => {
    ran = code;
    signal.onabort = () => say("It was stopped.");
    markMistake(panel.editor.view, null);
    view.showLog([]);
    say("Running…");
    const request = { bench: { ...values, drawn: await drawn }, role, code };
    const partial = (/** @type {Py.Part<"workbench.play">} */ it) => hear(it, signal);
    const runCode = runner(id, signal);
    const playing = converse("workbench.play", request, { signal, runCode, partial });
    finish(await playing.finally(() => (signal.onabort = null)), values.lesson);
  };
  progress.run("Running", work, refuse).then(() => warm(panel.id));
}

/** @param {Py.Part<"workbench.play">} update @param {AbortSignal} signal */
function hear(update, signal) {
  switch (update.kind) {
    case "maze":
      answerIs("fresh");
      return view.showMaze(update);
    case "start":
      showPane("maze");
      reveal($("#outcome"));
      return view.start(update);
    case "moves":
      return view.add(update);
    case "pause":
      return pause(update, signal);
  }
}

/** @param {Py.Pause} pause @param {AbortSignal} signal */
async function pause({ mistake, step, circle, log }, signal) {
  view.showLog(log);
  view.stopAt(step, circle);
  await progress.idle(
    new Promise((act) => {
      signal.addEventListener("abort", act);
      say(mistake.text, "wrong", { label: "Go on", act: () => act(null) });
      if (!circle.length) showMistake(mistake);
    }),
  );
  if (signal.aborted) return;
  markMistake(panel.editor.view, null);
  say("Running…");
  view.goOn();
}

/** @param {Py.Mistake} mistake */
function showMistake(mistake) {
  showPane("code");
  markMistake(panel.editor.view, mistake);
}

/** @param {Py.GameEnding} ending @param {string} lesson */
function finish({ summary, mistake, log, shortfalls }, lesson) {
  view.showLog(log);
  lessons.showOutcomes(shortfalls);
  const failed = shortfalls.findIndex(Boolean) + 1;
  if (mistake) {
    view.stopAt();
    say(mistake.text, "wrong");
    showMistake(mistake);
  } else if (!shortfalls.length) say(wantedKind() ? summary : `${summary} Your code did not play.`);
  else if (failed) {
    const watch = { label: "Watch it", act: () => runTask(failed) };
    const isOnShow = String(failed) === form.values.task;
    say(`Maze ${failed}: ${shortfalls[failed - 1]}`, "wrong", isOnShow ? undefined : watch);
  } else {
    const next = lessons.lessonAfter(lesson);
    const offer = next ? { label: "Next", act: () => openLesson(next) } : undefined;
    say(`The goal is met in all ${shortfalls.length} mazes.`, "right", offer);
    if (!panel.borrowed) lessons.keepPassed(lesson);
  }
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

for (const button of $$("[data-task]")) {
  const task = Number(button.dataset.task);
  button.onclick = () => (ran === panel.code ? runTask(task) : form.change({ task }, "task"));
}
form.field("lesson").addEventListener("input", () => {
  lessons.clearOutcomes();
  showPane("code");
});
$("#begin-course").onclick = () => openLesson(String(lessons.lessonAfter(form.defaults.lesson)));
onDrawnChosen(showSettings);
// A maze may have been drawn in another tab.
addEventListener("focus", () => form.values.architect === DRAWN && ran === null && showSettings());
onAddress(() => {
  form.readAddress();
  readDrawnFromAddress();
  settingsChanged();
});
wireBotButtons(panel);

form.begin();
view.showMaze(firstAnswer("workbench.preview"));
if (form.touched) settingsChanged();
else answerIs("fresh");
lessons.tickPassed();
panel.begin(location.search ? wantedKind() : undefined);
