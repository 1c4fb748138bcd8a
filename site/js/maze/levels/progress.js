// Which levels have been solved. A record says so by being there, so no damage to it loses a level.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";
import { store } from "../../shared/store.js";

/** @param {string} prefix @param {string} name */
const tick = (prefix, name) =>
  recordKind({ prefix, schema: v.literal(true), what: () => name, salvage: () => true });

const SOLVED = tick("level/", "level");
export const SKIPPED = tick("skipped-levels", "choice to skip the levels");

export const solvedLevels = async () => new Set((await store.all(SOLVED)).keys());

/** @param {string} level */
export const keepSolved = (level) => store.put(SOLVED, level, true);
