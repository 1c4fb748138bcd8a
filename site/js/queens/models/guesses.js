// A day's guesses at the queens' five boards.
import * as v from "valibot";
import { recordKind } from "../../shared/models/store.js";

export const GUESSES = recordKind({
  prefix: "guesses/",
  schema: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
  what: (day) => `guesses of ${day}`,
});

/**
 * Gives them all. A guess at a board that another tab has guessed is dropped.
 * @param {import("../../shared/models/store.js").Store} store @param {string} day @param {number} at @param {number} guess
 */
export const addGuess = (store, day, at, guess) =>
  store.transact(async (records) => {
    const before = (await records.get(GUESSES, day)) ?? [];
    if (before.length !== at) return before;
    records.put(GUESSES, day, [...before, guess]);
    return [...before, guess];
  });
