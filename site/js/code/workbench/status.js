// What the run has come to, with the one thing to do next.
import { $, showText } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";

/** @typedef {import("./models/workbench.js").Workbench} Workbench */
/** @typedef {{text: string, tone?: "right" | "wrong", offer?: import("../../shared/messages.js").Offer}} Status */
/** @typedef {{runTask: (task: number) => void, openLesson: (lesson: string) => void}} Acts */

const READY = $("#status").textContent ?? "";
const button = $("#offer");

/** @param {Workbench} workbench @param {Acts} acts */
export function showStatus(workbench, acts) {
  const { text, tone = "plain", offer } = statusOf(workbench, acts);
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

/** @param {Workbench} workbench @param {Acts} acts @returns {Status} */
function statusOf(workbench, acts) {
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
        offer: { label: "Go on", act: () => workbench.goOn() },
      };
    case "ended":
      return statusAtEnd(workbench, state.ending, acts);
  }
}

/** @param {Workbench} workbench @param {Py.GameEnding} ending @param {Acts} acts @returns {Status} */
function statusAtEnd({ settings, wantedKind, nextLesson }, { summary, mistake, shortfalls }, acts) {
  if (mistake) return { text: mistake.text, tone: "wrong" };
  if (!shortfalls.length)
    return { text: wantedKind ? summary : `${summary} Your code did not play.` };
  const failed = shortfalls.findIndex(Boolean) + 1;
  if (failed) {
    const watch = { label: "Watch it", act: () => acts.runTask(failed) };
    const offer = String(failed) === settings.task ? undefined : watch;
    return { text: `Maze ${failed}: ${shortfalls[failed - 1]}`, tone: "wrong", offer };
  }
  const offer = nextLesson
    ? { label: "Next lesson", act: () => acts.openLesson(nextLesson) }
    : undefined;
  return { text: `The goal is met in all ${shortfalls.length} mazes.`, tone: "right", offer };
}

/** On a phone, only one of the two is on screen. @param {"code" | "maze"} pane */
export function showPane(pane) {
  $(`[name=pane][value=${pane}]`, HTMLInputElement).checked = true;
}
