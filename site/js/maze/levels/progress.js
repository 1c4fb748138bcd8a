// Stores which levels the player has solved. Each has a record whose mere presence means "solved",
// so a damaged value loses nothing.
//
// The "levels" are small mazes that teach how to play. A `recordKind` declares one kind of value in
// the browser's store: the prefix of its keys, its schema, what to call it in a message, and what
// to `salvage` from a damaged one.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { store } from "../../shared/store.js";

/**
 * Declare a kind of record whose value is always `true`.
 * @param {string} prefix
 * @param {string} name
 */
const flag = (prefix, name) =>
  recordKind({ prefix, schema: v.literal(true), what: () => name, salvage: () => true });

const SOLVED = flag("level/", "level");
/** Set if the player chose to skip the levels. The daily page then does not suggest them. */
export const SKIPPED = flag("skipped-levels", "choice to skip the levels");

export const solvedLevels = async () => new Set((await store.all(SOLVED)).keys());

/** @param {string} level */
export function saveSolved(level) {
  store.setInTab("last-level", level);
  return store.put(SOLVED, level, true);
}

/**
 * Return the first unsolved level after the one last solved in this tab, or else after the furthest
 * solved one. The search wraps around to the start of the course.
 * @param {string[]} course
 */
export async function nextLevel(course) {
  const solved = await solvedLevels();
  const last = store.getInTab("last-level", v.string()) ?? course.findLast((it) => solved.has(it));
  const onward = course.slice(course.indexOf(last ?? "") + 1);
  return [...onward, ...course].find((it) => !solved.has(it)) ?? course.at(-1);
}
