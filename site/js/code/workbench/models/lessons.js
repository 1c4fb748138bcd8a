// Stores the visitor's progress in the workbench's course: the lessons passed, and the one last
// chosen.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// Each lesson sets a goal, and is passed when the bot meets it in all of that lesson's mazes.
import * as v from "valibot";
import { CHOICE } from "../../../shared/shelf/models/choice.js";
import { recordKind } from "../../../shared/models/store.js";

/** @import { Store } from "../../../shared/models/store.js" */

export const LESSON = recordKind({
  prefix: "lesson/",
  schema: v.literal(true),
  what: () => "lesson",
  // Only the record's existence matters, so a damaged one still counts as a pass.
  salvage: () => /** @type {const} */ (true),
});

/** @param {Store} store */
export const passedLessons = async (store) => [...(await store.all(LESSON)).keys()];

/**
 * @param {Store} store
 * @param {string} name
 */
export const keepPassed = (store, name) => store.put(LESSON, name, true);

/** @param {Store} store */
export const chosenLesson = (store) => store.get(CHOICE, "course");

/**
 * @param {Store} store
 * @param {string} name
 */
export const keepChosen = (store, name) => store.put(CHOICE, "course", name);

/**
 * Return the first lesson that is not passed, starting at `from` and wrapping round.
 * @param {string[]} course
 * @param {string[]} passed
 * @param {string} [from]
 */
export function firstUnpassed(course, passed, from = course[0]) {
  const start = Math.max(0, course.indexOf(from));
  return [...course.slice(start), ...course].find((it) => !passed.includes(it));
}
