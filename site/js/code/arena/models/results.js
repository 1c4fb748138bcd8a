// Stores the results of the arena's latest few tournaments, so that Back and a reload can show
// them. This is needed only when the visitor's own bots played. Any other tournament can be played
// again from its address.
//
// Older tournaments are dropped. A damaged one is "set aside" instead: copied to another key.
import * as v from "valibot";
import { UserError } from "../../../shared/python/errors.js";
import { newId } from "../../../shared/models/model.js";
import { recordKind } from "../../../shared/models/store.js";

/** @import { Store } from "../../../shared/models/store.js" */

const [MAX_TOURNAMENTS, MAX_CHARACTERS] = [5, 10_000_000];
const PAGE = "arena";
const NOT_FOUND = `The results that this address names are not in this browser, which keeps its latest ${MAX_TOURNAMENTS}.`;

/** The stored tournaments, latest first. */
export const RESULTS = recordKind({
  prefix: "results/",
  schema: v.array(v.object({ id: v.string(), text: v.string() })),
  what: () => "tournament",
  // For when this browser's list (`mine`) meets one from a backup file.
  merge: (mine, theirs) => {
    const added = theirs.filter(({ id }) => !mine.some((kept) => kept.id === id));
    return [...mine, ...added].slice(0, MAX_TOURNAMENTS);
  },
});

/**
 * Return a tournament as the text of a results file.
 * @param {Py.Tournament} tournament
 */
export const textOf = ({ header, games }) => header + games.map((it) => it.record).join("");

/** @param {Store} store */
export const lastResultsId = async (store) => (await store.get(RESULTS, PAGE))?.[0]?.id;

/**
 * Store a tournament.
 * @param {Store} store
 * @param {Py.Tournament} tournament
 * @returns {Promise<string>} Its id, or "" if it is too large.
 */
export async function keepResults(store, tournament) {
  const kept = { id: newId(), text: textOf(tournament) };
  if (kept.text.length > MAX_CHARACTERS) return "";
  await store.transact(async (records) => {
    const before = (await records.get(RESULTS, PAGE)) ?? [];
    records.put(RESULTS, PAGE, [kept, ...before].slice(0, MAX_TOURNAMENTS));
  });
  return kept.id;
}

/**
 * Pass a stored tournament's text to `read`. If that rejects it as invalid, set it aside.
 * @param {Store} store
 * @param {string} id
 * @param {(text: string) => Promise<Py.Tournament>} read
 */
export async function readResults(store, id, read) {
  const kept = (await store.get(RESULTS, PAGE))?.find((it) => it.id === id);
  if (!kept) throw new UserError(NOT_FOUND);
  return read(kept.text).catch(async (error) => {
    if (!(error instanceof UserError)) throw error;
    await store.transact(async (records) => {
      const others = (await records.get(RESULTS, PAGE))?.filter((other) => other.id !== id);
      await records.setAside(RESULTS, PAGE, others); // The list as it was goes to another key.
    });
    throw error;
  });
}
