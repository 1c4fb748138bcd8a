// Shows the workbench's course of lessons: the open lesson's goal, a tick or cross for each of its
// mazes, and which lessons are passed. The HTML is in templates/workbench.html.
import { $, $$, showText } from "../../shared/dom.js";

/** @import { Course } from "./models/course.js" */

/** The role ("solver" or "architect") that each lesson is for, by name, in the course's order. */
export const roleByLesson = new Map(
  $$(".lesson").map(({ dataset: { lesson = "", role = "" } }) => [lesson, role]),
);

/** @param {Course} course */
export function showCourse(course) {
  const { lesson, task } = course.settings.values;
  const { passed } = course.state;
  for (const part of $$("[data-lesson]")) part.hidden = part.dataset.lesson !== lesson;
  // A "task" is the number of one of the lesson's mazes, from 1.
  for (const button of $$("[data-task]")) {
    button.ariaPressed = String(button.dataset.task === task);
    showText($$(".sign", button)[0], signOf(course.shortfalls[Number(button.dataset.task) - 1]));
  }
  $("#newcomer").hidden = passed.length > 0;
  const due = passed.length > 0 && course.firstUnpassed();
  const invitation = due && `Continue with lesson ${course.lessons.indexOf(due) + 1}`;
  showText($("#begin-course"), invitation || "Take the course");
  for (const option of $$("#lesson option[data-title]")) {
    const isPassed = passed.includes(option.getAttribute("value") ?? "");
    showText(option, `${option.dataset.title}${isPassed ? " ✓" : ""}`);
  }
}

/** @param {string | null} [shortfall] How the goal was missed, or "" if it was met. */
function signOf(shortfall) {
  if (shortfall === "") return "✓";
  return shortfall ? "✗" : "";
}
