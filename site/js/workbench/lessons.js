// The course, as templates/workbench.html lays it out.
import { $$ } from "../shared/dom.js";

/** The kind of code that each lesson is for. */
export const roles = new Map(
  $$(".lesson").map(({ dataset: { lesson = "", role = "" } }) => [lesson, role]),
);

/** @param {import("../models/workbench/workbench.js").Workbench} workbench */
export function showCourse({ settings: { lesson, task }, shortfalls, state }) {
  for (const part of $$("[data-lesson]")) part.hidden = part.dataset.lesson !== lesson;
  for (const button of $$("[data-task]")) {
    button.ariaPressed = String(button.dataset.task === task);
    showText($$("span", button)[0], signOf(shortfalls[Number(button.dataset.task) - 1]));
  }
  for (const option of $$("#lesson option[data-title]")) {
    const isPassed = state.bench.passed.includes(option.getAttribute("value") ?? "");
    showText(option, `${option.dataset.title}${isPassed ? " ✓" : ""}`);
  }
}

/** @param {string | null | undefined} shortfall */
function signOf(shortfall) {
  if (shortfall === "") return "✓";
  return shortfall ? "✗" : "";
}

/** A menu that is open would flicker if it were written to. @param {HTMLElement} element @param {string} text */
function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
