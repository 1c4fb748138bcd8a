// The workbench's status line. It says how the run went, and may offer one button for what to do
// next.
import { $, showText } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";

/** @import { Offer } from "../../shared/messages.js" */
/** @import { Course } from "./models/course.js" */
/** @import { Runner } from "./models/runner.js" */

/** @typedef {{text: string, tone?: "right" | "wrong", offer?: Offer}} Status */
/**
 * @typedef {object} Actions What the button can do.
 * @property {(task: number) => void} runTask Runs the code in one of the lesson's mazes, from 1.
 * @property {(lesson: string) => void} openLesson
 */

/** The text for the states of a run that have nothing more to say. */
const TEXTS = {
  ready: $("#status").textContent ?? "",
  running: "Running…",
  stopped: "It was stopped.",
  refused: "", // The form shows the error.
};
const button = $("#next-action");

/**
 * @param {Runner} runner
 * @param {Course} course
 * @param {Actions} actions
 */
export function showStatus(runner, course, actions) {
  const { text, tone = "", offer } = statusOf(runner, course, actions);
  showText($("#status"), text);
  $("#outcome").className = `banner bar ${tone}`;
  $("#outdated").hidden = !runner.isOutdated;
  button.hidden = !offer || runner.isOutdated;
  showText(button, offer?.label ?? "");
  button.onclick = () => {
    guardAgainstDoubleTap(button);
    offer?.act();
  };
}

/**
 * @param {Runner} runner
 * @param {Course} course
 * @param {Actions} actions
 * @returns {Status}
 */
function statusOf(runner, course, actions) {
  const { state } = runner;
  if (state.tag === "paused") {
    const offer = { label: "Keep running", act: () => runner.resume() };
    return { text: state.pause.mistake.text, tone: "wrong", offer };
  }
  if (state.tag !== "ended") return { text: TEXTS[state.tag] };
  const { summary, mistake, shortfalls } = state.ending;
  if (mistake) return { text: mistake.text, tone: "wrong" };
  if (shortfalls.length) return lessonStatus(shortfalls, course, actions);
  return { text: runner.settings.role ? summary : `${summary} Your code did not play.` };
}

/**
 * @param {(string | null)[]} shortfalls For each of the lesson's mazes, how the goal was missed, or
 *   "" if it was met. A maze is left unplayed (null) only if the goal was missed in another.
 * @param {Course} course
 * @param {Actions} actions
 * @returns {Status}
 */
function lessonStatus(shortfalls, { settings, nextLesson }, actions) {
  const failedTask = shortfalls.findIndex(Boolean) + 1;
  if (failedTask) {
    const watch = { label: "Watch it", act: () => actions.runTask(failedTask) };
    const offer = String(failedTask) === settings.values.task ? undefined : watch;
    return { text: `Maze ${failedTask}: ${shortfalls[failedTask - 1]}`, tone: "wrong", offer };
  }
  const text = `The goal is met in all ${shortfalls.length} mazes.`;
  if (!nextLesson) return { text, tone: "right" };
  const offer = { label: "Next lesson", act: () => actions.openLesson(nextLesson) };
  return { text, tone: "right", offer };
}
