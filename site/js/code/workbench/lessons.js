// The course, as templates/workbench.html lays it out.
import { $, $$, showText } from "../../shared/dom.js";

const SIGNS = { met: "✓", missed: "✗" };

/** The kind of code that each lesson is for. */
export const roles = new Map(
  $$(".lesson").map(({ dataset: { lesson = "", role = "" } }) => [lesson, role]),
);

/** @param {import("./models/workbench.js").Workbench} workbench */
export function showCourse(workbench) {
  const {
    settings: { lesson, task },
    passed,
  } = workbench.state.bench;
  for (const part of $$("[data-lesson]")) part.hidden = part.dataset.lesson !== lesson;
  for (const button of $$("[data-task]")) {
    button.ariaPressed = String(button.dataset.task === task);
    const outcome = workbench.outcomeOf(Number(button.dataset.task));
    showText($$("span", button)[0], outcome ? SIGNS[outcome] : "");
  }
  $("#newcomer").hidden = passed.length > 0;
  const due = [...roles.keys()].indexOf(workbench.lessonDue ?? "") + 1;
  showText(
    $("#begin-course"),
    passed.length && due ? `Go on with lesson ${due}` : "Take the course",
  );
  for (const option of $$("#lesson option[data-title]")) {
    const isPassed = passed.includes(option.getAttribute("value") ?? "");
    showText(option, `${option.dataset.title}${isPassed ? " ✓" : ""}`);
  }
}
