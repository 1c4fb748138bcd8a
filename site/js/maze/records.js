// What is kept of a player's games, under each maze's id.
import { forget, keep, recall } from "../shared/storage.js";

/** @typedef {{moves: string, time: number, hinted: boolean, at: number}} Kept `at` is when. */
/** @typedef {{steps: number, time: number}} Best */

/** @param {string} id @returns {Promise<Kept | undefined>} */
export const recallGame = (id) =>
  recall(`game/${id}`, (it) => typeof it.moves === "string" && it.time >= 0 && it.at >= 0);

/** @param {string} id @param {Omit<Kept, "at">} game */
export const keepGame = (id, game) => keep(`game/${id}`, { ...game, at: Date.now() });

/** @param {string} id */
export const forgetGame = (id) => forget(`game/${id}`);

/** @param {string} id @returns {Promise<Best | undefined>} */
export const recallBest = (id) => recall(`best/${id}`, (it) => it.steps > 0 && it.time >= 0);

/** Keep a result if it has fewer steps than the best, or as many in less time. @param {string} id @param {Best} result */
export async function offerBest(id, result) {
  const best = await recallBest(id);
  if (best && (best.steps - result.steps || best.time - result.time) <= 0) return best;
  await keep(`best/${id}`, result);
  return result;
}
