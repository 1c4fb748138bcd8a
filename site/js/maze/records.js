// What is kept of a player's games, under each maze's id.
import { forget, keep, recall, transact, valueOf } from "../shared/storage.js";

/** @typedef {Py.Attempt & {time: number, over?: boolean, at: number}} Kept The latest game. `at` is when. */
/** @typedef {{steps: number, time: number}} Best */
/** @typedef {{first?: Py.Attempt & {id: string}}} Revealed With the game that revealed it, if one did. */

/** Cobb's test has an id of its own, but is in the same maze. @param {string} id */
const revealedKey = (id) => `revealed/${id.replace(/-cobb$/, "")}`;

/** @param {any} it */
const isGame = (it) => typeof it.moves === "string" && it.time >= 0 && it.at >= 0;
/** @param {any} it */
const isBest = (it) => it.steps > 0 && it.time >= 0;
/** @param {any} it */
const isRevealed = (it) => !it.first || typeof it.first.moves === "string";

/** @param {string} id @returns {Promise<Kept | undefined>} */
export const recallGame = (id) => recall(`game/${id}`, isGame);

const tabs = new BroadcastChannel("clew-games");

/** Hear when another tab has changed a maze's game. @param {(id: string) => void} listener */
export const onGameChanged = (listener) => (tabs.onmessage = ({ data }) => listener(data));

/** A game that another tab has taken further, or ended, is left as it is. @param {string} id @param {Omit<Kept, "at">} game */
export async function keepGame(id, game) {
  await transact(async (records) => {
    const kept = valueOf(await records.get(`game/${id}`), isGame);
    const isBehind =
      kept && (kept.over || (kept.moves !== game.moves && kept.moves.startsWith(game.moves)));
    if (game.over || !isBehind) records.put(`game/${id}`, { ...game, at: Date.now() });
  });
  tabs.postMessage(id);
}

/** @param {string} id */
export async function forgetGame(id) {
  await forget(`game/${id}`);
  tabs.postMessage(id);
}

/** @param {string} id @returns {Promise<Best | undefined>} */
export const recallBest = (id) => recall(`best/${id}`, isBest);

/** @param {string} id @param {Best} result */
export const keepBest = (id, result) => keep(`best/${id}`, result);

/** Whether the player has seen the whole maze, as anyone with a best has. @param {string} id @returns {Promise<Revealed | undefined>} */
export const recallRevealed = async (id) =>
  (await recall(revealedKey(id), isRevealed)) ?? ((await recallBest(id)) && {});

/**
 * @param {string} id @param {Py.Attempt} [game] The one whose end reveals it.
 * @returns {Promise<Revealed | undefined>} How it had been revealed before, if it had.
 */
export const noteRevealed = (id, game) =>
  transact(async (records) => {
    const before = valueOf(await records.get(revealedKey(id)), isRevealed);
    if (!before) records.put(revealedKey(id), { first: game && { ...game, id } });
    return before;
  });
