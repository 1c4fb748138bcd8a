// Stores which levels the player has solved. Each has a record whose mere presence means "solved",
// so a damaged value loses nothing.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { store } from "../../shared/store.js";

/**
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
export const saveSolved = (level) => store.put(SOLVED, level, true);
