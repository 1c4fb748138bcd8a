// Makes the next maze in advance, so that the "Another one" button after a game responds at once.
//
// 1. `nextSeed` is chosen at random.
// 2. During a game, `prepareNextPuzzle` has Python make the maze for that seed. That is a `job` in a
//    second worker, so the game is not held up. The maze is kept in this tab's storage.
// 3. The button asks the "Free play" page for a maze with that seed, and `madeInAdvance` finds it.
import * as v from "valibot";
import { job, preloadJobWorker } from "../../shared/python/client.js";
import { store } from "../../shared/store.js";

/**
 * The settings of a free-play maze: a kind and a difficulty, or else an architect and a size.
 * @typedef {Py.Args<"maze.puzzle"> | Py.Args<"maze.generate">} Settings
 */

/** A larger maze takes long to make, so it waits until the game has ended. */
const LARGEST_MADE_EARLY = 50;

const randomSeed = () => String(Math.floor(Math.random() * 1e6));
let nextSeed = randomSeed();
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
export const settingsLike = ({ similar }) => ({ ...similar, seed: nextSeed, fog: "on" });

/**
 * Keep the next puzzle ready while a game is open.
 * @param {import("../models/game-in-play.js").GameInPlay} play
 * @param {(puzzle: Py.PlayableMaze) => Settings} settingsAfter Returns the settings of the maze
 *   that follows one. Their seed is replaced.
 */
export function prepareNextPuzzle(play, settingsAfter) {
  const workerReady = preloadJobWorker();

  async function make() {
    if (!play.state.status) return; // No game is open.
    const settings = { ...settingsAfter(play.state.puzzle), seed: nextSeed };
    const key = keyOf(settings);
    if (key === requestedKey) return;
    requestedKey = key;
    const work = "kind" in settings ? job("maze.puzzle", settings) : job("maze.generate", settings);
    // After a failure, the puzzle is made again when it is wanted, and any error is shown then.
    const puzzle = await work.catch(() => undefined);
    if (key === requestedKey) store.setInTab("next-puzzle", { key, puzzle });
  }

  // Make it when a game opens or ends.
  play.watch((state, before) => {
    if (state.tag === before.tag || !state.status) return;
    if (state.result) make();
    else if (state.puzzle.size <= LARGEST_MADE_EARLY) workerReady.then(make);
  });
}

/** Return the seed of the maze that was made in advance, and choose another for the one after. */
export function takeNextSeed() {
  const taken = nextSeed;
  nextSeed = randomSeed();
  return taken;
}
