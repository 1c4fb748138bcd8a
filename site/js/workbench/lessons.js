// The course, as templates/workbench.html lays it out. A lesson's record says that it is passed.
import { $, $$ } from "../shared/dom.js";
import { keep, transact } from "../shared/storage.js";

const PREFIX = "lesson/";
const menu = $("#lesson", HTMLSelectElement);

/** @param {string} name */
export const cardOf = (name) => $$("[data-lesson]").find((it) => it.dataset.lesson === name);

/** @param {string} name @param {string} task */
export function showLesson(name, task) {
  for (const part of $$("[data-lesson]")) part.hidden = part.dataset.lesson !== name;
  for (const button of $$("[data-task]")) button.ariaPressed = String(button.dataset.task === task);
}

/** @param {Py.GameEnding["shortfalls"]} shortfalls A maze that was not played keeps its sign. */
export function showOutcomes(shortfalls) {
  $$("[data-lesson]:not([hidden]) [data-task] span").forEach((sign, at) => {
    if (shortfalls[at] !== null) sign.textContent = shortfalls[at] ? "✗" : "✓";
  });
}

export function clearOutcomes() {
  for (const sign of $$("[data-task] span")) sign.textContent = "";
}

/** @param {string} name */
export const lessonAfter = (name) =>
  [...menu.options].find((_, at, all) => all[at - 1]?.value === name)?.value;

/** @param {string} name */
export async function keepPassed(name) {
  await keep(PREFIX + name, true);
  await tickPassed();
}

export async function tickPassed() {
  const entries = (await transact((records) => records.startingWith(PREFIX))) ?? [];
  const passed = new Set(entries.map(([key]) => key.slice(PREFIX.length)));
  for (const option of $$("option[data-title]", menu)) {
    const tick = passed.has(option.getAttribute("value") ?? "") ? " ✓" : "";
    option.textContent = option.dataset.title + tick;
  }
}
