// Which lessons of the course are passed, and which is next.
import * as v from "valibot";
import { CHOICE } from "../../../shared/shelf/models/choice.js";
import { recordKind } from "../../../shared/models/store.js";

export const LESSON = recordKind({
  prefix: "lesson/",
  schema: v.literal(true),
  what: () => "lesson",
  // A record says so by being there, so no damage to it loses a lesson.
  salvage: () => /** @type {const} */ (true),
});

/** @param {import("../../../shared/models/store.js").Store} store */
export const passedLessons = async (store) => [...(await store.all(LESSON)).keys()];

/** @param {import("../../../shared/models/store.js").Store} store @param {string} name */
export const keepPassed = (store, name) => store.put(LESSON, name, true);

/** @param {import("../../../shared/models/store.js").Store} store */
export const chosenLesson = (store) => store.get(CHOICE, "course");

/** @param {import("../../../shared/models/store.js").Store} store @param {string} name */
export const keepChosen = (store, name) => store.put(CHOICE, "course", name);

/**
 * The first lesson that is not passed, from one of them on and then from the beginning.
 * @param {string[]} course @param {string[]} passed @param {string} [from]
 */
export function firstUnpassed(course, passed, from = course[0]) {
  return [...course.slice(Math.max(0, course.indexOf(from))), ...course].find(
    (it) => !passed.includes(it),
  );
}
