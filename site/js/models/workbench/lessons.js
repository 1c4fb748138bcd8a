// Which lessons of the course are passed.
import * as v from "valibot";
import { recordKind } from "../store.js";

export const LESSON = recordKind({
  prefix: "lesson/",
  schema: v.literal(true),
  what: () => "lesson",
  // A record says so by being there, so no damage to it loses a lesson.
  salvage: () => /** @type {const} */ (true),
});

/** @param {import("../store.js").Store} store */
export const passedLessons = async (store) => [...(await store.all(LESSON)).keys()];

/** @param {import("../store.js").Store} store @param {string} name */
export const keepPassed = (store, name) => store.put(LESSON, name, true);
