// Stores friends' games of a daily maze. A shared result is a link that holds the sender's game. It
// is kept with that day, so that the two games can be compared once the player has finished.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";

/** The friends' links for one day, newest last. The id is the name of that day's record. */
export const RIVALS = recordKind({
  prefix: "rivals/",
  schema: v.array(v.string()),
  what: () => "race with a friend",
  merge: (mine, theirs) => [...theirs.filter((it) => !mine.includes(it)), ...mine],
});

/**
 * Return the friend's game to race on a day, or "" if there is none.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {string} day The name of the day's record.
 * @param {{add?: string | null, remove?: string}} change A link to keep, or one to forget.
 */
export const latestRival = (store, day, { add, remove }) =>
  store.transact(async (records) => {
    const links = ((await records.get(RIVALS, day)) ?? []).filter(
      (it) => it !== add && it !== remove,
    );
    if (add) links.push(add);
    if (add || remove) records.put(RIVALS, day, links);
    return links.at(-1) ?? "";
  });
