// The workbench's status line. It says how the run went, and may offer one button for what to do
// next.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// In a lesson, the bot must meet a goal in each of several mazes, and a "task" is the number of one
// of them.
import { $, showText } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";

/** @import { Offer } from "../../shared/messages.js" */
/** @import { Workbench } from "./models/workbench.js" */

/** @typedef {{text: string, tone?: "right" | "wrong", offer?: Offer}} Status */
/** @typedef {{runTask: (task: number) => void, openLesson: (lesson: string) => void}} Actions */

const READY = $("#status").textContent ?? "";
const button = $("#offer");

/**
 * @param {Workbench} workbench
 * @param {Actions} actions
 */
export function showStatus(workbench, actions) {
  const { text, tone = "plain", offer } = statusOf(workbench, actions);
  showText($("#status"), text);
  $("#outcome").dataset.tone = tone;
  $("#outdated").hidden = !workbench.isOutdated;
  button.hidden = !offer || workbench.isOutdated;
  button.textContent = offer?.label ?? "";
  button.onclick = () => {
    guardAgainstDoubleTap(button);
    offer?.act();
  };
}

/**
 * @param {Workbench} workbench
 * @param {Actions} actions
 * @returns {Status}
 */
function statusOf(workbench, actions) {
  const { state } = workbench;
  switch (state.tag) {
    case "ready":
      return { text: READY };
    case "refused":
      return { text: "" };
    case "running":
      return { text: "Running…" };
    case "stopped":
      return { text: "It was stopped." };
    case "paused":
      return {
        text: state.pause.mistake.text,
        tone: "wrong",
        offer: { label: "Go on", act: () => workbench.resume() },
      };
    case "ended":
      return statusAtEnd(workbench, state.ending, actions);
  }
}

/**
 * Return the status of a finished run. In a lesson, `shortfalls` has an item for each maze, which
 * says how the goal was missed there, or is empty.
 * @param {Workbench} workbench
 * @param {Py.GameEnding} ending
 * @param {Actions} actions
 * @returns {Status}
 */
function statusAtEnd({ settings, wantedKind, nextLesson }, ending, actions) {
  const { summary, mistake, shortfalls } = ending;
  if (mistake) return { text: mistake.text, tone: "wrong" };
  if (!shortfalls.length)
    return { text: wantedKind ? summary : `${summary} Your code did not play.` };
  const failed = shortfalls.findIndex(Boolean) + 1;
  if (failed) {
    const watch = { label: "Watch it", act: () => actions.runTask(failed) };
    const offer = String(failed) === settings.task ? undefined : watch;
    return { text: `Maze ${failed}: ${shortfalls[failed - 1]}`, tone: "wrong", offer };
  }
  const text = `The goal is met in all ${shortfalls.length} mazes.`;
  if (!nextLesson) return { text, tone: "right" };
  const offer = { label: "Next lesson", act: () => actions.openLesson(nextLesson) };
  return { text, tone: "right", offer };
}

/**
 * Switch to the code or the maze. A phone shows only one of them at a time.
 * @param {"code" | "maze"} pane
 */
export function showPane(pane) {
  $(`[name=pane][value=${pane}]`, HTMLInputElement).checked = true;
}
