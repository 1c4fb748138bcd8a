// Stores friends' games of a daily maze. A shared result is a link that holds the sender's game. It
// is kept with that day, so that the two games can be compared once the player has finished.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";

/** @import { Store } from "../../shared/models/store.js" */

/** The friends' links for one day, newest last. The id is the name of that day's record. */
export const RIVALS = recordKind({
  prefix: "rivals/",
  schema: v.array(v.string()),
  what: () => "race with a friend",
  merge: (mine, theirs) => [...theirs.filter((it) => !mine.includes(it)), ...mine],
});

/**
 * Return the link that was last received for a day, or "" if there is none.
 * @param {Store} store
 * @param {string} day
 */
export const latestRival = async (store, day) => (await store.get(RIVALS, day))?.at(-1) ?? "";

/**
 * Keep a link as a day's newest.
 * @param {Store} store
 * @param {string} day
 * @param {string} link
 */
export const addRival = (store, day, link) =>
  change(store, day, (links) => [...links.filter((other) => other !== link), link]);

/**
 * @param {Store} store
 * @param {string} day
 * @param {string} link
 */
export const removeRival = (store, day, link) =>
  change(store, day, (links) => links.filter((other) => other !== link));

/**
 * @param {Store} store
 * @param {string} day
 * @param {(links: string[]) => string[]} edit
 */
const change = (store, day, edit) =>
  store.transact(async (all) => all.put(RIVALS, day, edit((await all.get(RIVALS, day)) ?? [])));
