// Shows the workbench's course of lessons: the current lesson's goal, a tick or cross for each of
// its mazes ("tasks"), and which lessons are passed. The HTML is in templates/workbench.html.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// Each lesson sets a goal, and is passed when the bot meets it in all of that lesson's mazes.
import { $, $$, showText } from "../../shared/dom.js";

/** @import { Workbench } from "./models/workbench.js" */

const SIGNS = { met: "✓", missed: "✗" };

/** The role ("solver" or "architect") of each lesson, by name, in the course's order. */
export const roles = new Map(
  $$(".lesson").map(({ dataset: { lesson = "", role = "" } }) => [lesson, role]),
);

/** @param {Workbench} workbench */
export function showCourse(workbench) {
  const { lesson, task } = workbench.settings;
  const { passed } = workbench.state.bench;
  for (const part of $$("[data-lesson]")) part.hidden = part.dataset.lesson !== lesson;
  for (const button of $$("[data-task]")) {
    button.ariaPressed = String(button.dataset.task === task);
    const outcome = workbench.outcomeOf(Number(button.dataset.task));
    showText($$("span", button)[0], outcome ? SIGNS[outcome] : "");
  }
  $("#newcomer").hidden = passed.length > 0;
  const due = [...roles.keys()].indexOf(workbench.lessonDue ?? "") + 1;
  const invitation = passed.length && due ? `Go on with lesson ${due}` : "Take the course";
  showText($("#begin-course"), invitation);
  for (const option of $$("#lesson option[data-title]")) {
    const isPassed = passed.includes(option.getAttribute("value") ?? "");
    showText(option, `${option.dataset.title}${isPassed ? " ✓" : ""}`);
  }
}
