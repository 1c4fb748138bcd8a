// The latest tournaments that no address can play again are kept, for Back and for a reload.
import * as v from "valibot";
import { UserError } from "../../../shared/python/errors.js";
import { newId } from "../../../shared/models/model.js";
import { recordKind } from "../../../shared/models/store.js";

/** @typedef {import("../../../shared/models/store.js").Store} Store */

const [MOST_KEPT, LONGEST_KEPT] = [5, 10_000_000];
const PAGE = "arena";

/** Latest first. */
export const RESULTS = recordKind({
  prefix: "results/",
  schema: v.array(v.object({ id: v.string(), text: v.string() })),
  what: () => "tournament",
  merge: (mine, theirs) =>
    [...mine, ...theirs.filter(({ id }) => !mine.some((it) => it.id === id))].slice(0, MOST_KEPT),
});

/** As a results file has it. @param {Py.Tournament} tournament */
export const textOf = ({ header, games }) => header + games.map((it) => it.record).join("");

/** @param {Store} store */
export const lastResultsId = async (store) => (await store.get(RESULTS, PAGE))?.[0]?.id;

/** @param {Store} store @param {Py.Tournament} tournament @returns {Promise<string>} The id to ask for it by, if it is kept. */
export async function keepResults(store, tournament) {
  const kept = { id: newId(), text: textOf(tournament) };
  if (kept.text.length > LONGEST_KEPT) return "";
  await store.transact(async (records) => {
    const before = (await records.get(RESULTS, PAGE)) ?? [];
    records.put(RESULTS, PAGE, [kept, ...before].slice(0, MOST_KEPT));
  });
  return kept.id;
}

/** Have Python read results that were kept. @param {Store} store @param {string} id @param {(text: string) => Promise<void>} read */
export async function readResults(store, id, read) {
  const kept = (await store.get(RESULTS, PAGE))?.find((it) => it.id === id);
  if (!kept) {
    throw new UserError(
      `The results that this address names are not in this browser, which keeps its latest ${MOST_KEPT}.`,
    );
  }
  try {
    await read(kept.text);
  } catch (error) {
    if (error instanceof UserError) await setAside(store, id);
    throw error;
  }
}

/** @param {Store} store @param {string} id */
const setAside = (store, id) =>
  store.transact(async (records) => {
    const others = (await records.get(RESULTS, PAGE))?.filter((it) => it.id !== id);
    await records.setAside(RESULTS, PAGE, others);
  });
