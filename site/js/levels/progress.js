// Which levels have been solved. A record says so by being there, so no damage to it loses a level.
import { keep, transact } from "../shared/storage.js";

const PREFIX = "level/";

export async function solvedLevels() {
  const entries = (await transact((records) => records.startingWith(PREFIX))) ?? [];
  return new Set(entries.map(([key]) => Number(key.slice(PREFIX.length))));
}

/** @param {number} level */
export const keepSolved = (level) => keep(PREFIX + level, true);
