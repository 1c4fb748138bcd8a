// Makes the next maze in advance, so that the "Another one" button after a game responds at once.
//
// Python makes it as a `job`, in a second worker, so that the current game is not held up. The
// finished maze is kept in this tab's storage. The "Free play" page finds it there,
// even if the player arrives from a daily maze's page.
//
// The next maze's `seed` is chosen in advance too. While a game is open, `make` builds the maze for
// that seed. The button then asks for a maze with the same seed, and `madeInAdvance` finds it.
import * as v from "valibot";
import { job, preloadJobWorker } from "../../shared/python/client.js";
import { store } from "../../shared/store.js";

/**
 * The settings of a free-play maze: a kind and a difficulty, or else an architect and a size.
 * @typedef {Py.Args<"maze.puzzle"> | Py.Args<"maze.generate">} Settings
 */

/** A larger maze takes long to make, so it waits until the game has ended. */
const LARGEST_MADE_EARLY = 50;

const isWorkerReady = preloadJobWorker();
const newSeed = () => String(Math.floor(Math.random() * 1e6));
let seed = newSeed();
/** Identifies the maze that was last asked for, so that it is made only once. */
let requestedKey = "";

/**
 * Return a text that identifies a maze, as made by this build of our Python (its `bundle`).
 * @param {Settings} settings
 */
const keyOf = (settings) =>
  JSON.stringify([document.documentElement.dataset.bundle, Object.entries(settings).sort()]);

/**
 * Return the maze with these settings if it was made in advance, or else undefined.
 * @param {Settings} settings
 * @returns {Py.FreePlay | undefined}
 */
export const madeInAdvance = (settings) =>
  store.getInTab("next-puzzle", v.object({ key: v.literal(keyOf(settings)), puzzle: v.any() }))
    ?.puzzle;

/**
 * Return the settings of a free-play puzzle that is like this maze. Python names its kind and
 * difficulty in `similar`.
 * @param {Py.PlayableMaze} puzzle
 * @returns {Settings}
 */
export const settingsLike = ({ similar }) => ({ ...similar, seed, fog: "on" });

/**
 * Keep the next puzzle ready while a game is open. Return a function that takes its seed.
 * @param {import("../models/game-in-play.js").GameInPlay} play
 * @param {(puzzle: Py.PlayableMaze) => Settings} settingsAfter Its seed is replaced.
 */
export function prepareNextPuzzle(play, settingsAfter) {
  async function make() {
    if (!play.state.status) return;
    const settings = { ...settingsAfter(play.state.puzzle), seed };
    const key = keyOf(settings);
    if (key === requestedKey) return;
    requestedKey = key;
    const work = "kind" in settings ? job("maze.puzzle", settings) : job("maze.generate", settings);
    // After a failure, the puzzle is made again when it is wanted, and any error is shown then.
    const puzzle = await work.catch(() => undefined);
    if (key === requestedKey) store.setInTab("next-puzzle", { key, puzzle });
  }

  play.watch((state, before) => {
    if (state.tag === before.tag || !state.status) return;
    if (state.result) make();
    else if (state.puzzle.size <= LARGEST_MADE_EARLY) isWorkerReady.then(make);
  });
  return () => {
    const taken = seed;
    seed = newSeed();
    return taken;
  };
}
