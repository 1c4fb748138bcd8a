// Stores the reader's answers in the queens page's daily guessing game: up to five percentages a
// day.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";

export const GUESSES = recordKind({
  prefix: "guesses/",
  schema: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
  what: (day) => `guesses of ${day}`,
});

/**
 * Store the guess for board number `at`, unless another tab already has, and return the day's
 * guesses.
 * @param {import("../../shared/models/store.js").Store} store
 * @param {string} day
 * @param {number} at
 * @param {number} guess
 */
export const addGuess = (store, day, at, guess) =>
  store.transact(async (records) => {
    const before = (await records.get(GUESSES, day)) ?? [];
    if (before.length !== at) return before;
    records.put(GUESSES, day, [...before, guess]);
    return [...before, guess];
  });
