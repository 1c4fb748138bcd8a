// Applies the reply to one of the maze game's requests (see game-events.js). The functions are pure.
//
//     reply       what has happened                          what follows
//     played      Python has played the player's actions     they are stored in the record
//     recorded    they have been stored                      they are shown
//     refreshed   the whole record has been read again       the screen is rebuilt from it
//     conflict    another tab changed the record first       it is read again
//     failed      an error was reported                      it is read again
//
// The record is the maze's stored log of games. Its `version` changes with every move, and its
// `status` is a summary of it. Setting `isStale` has it read again.
import { timeAfterRefresh } from "./game-clock.js";
import { addTurn } from "./game-recording.js";
import { isInPlay } from "./game-state.js";

/** @import { RecordRequest, Refreshed, Reply, Stamp } from "./game-events.js" */
/** @import { Playing, Screen, State } from "./game-state.js" */

/**
 * @param {State} state
 * @param {Reply & Stamp} reply
 * @returns {State}
 */
export function receive(state, reply) {
  switch (reply.kind) {
    case "played":
      return isInPlay(state) ? addTurn(state, reply.turn, reply) : state;
    case "recorded":
      return showRecorded(state, reply.replyTo, reply.version);
    case "refreshed":
      if (isAlreadyShown(state, reply)) return state;
      return { ...state, screen: screenFrom(reply, state), version: reply.version };
    // The game may no longer be as the player saw it, so their queued commands are dropped.
    case "conflict":
    case "failed":
      return { ...state, queue: [], isStale: true };
  }
}

/**
 * Show the progress that has just been stored.
 * @param {State} state
 * @param {RecordRequest} request Its `thenShow` has the game's id and its new progress.
 * @param {string} version
 * @returns {State}
 */
function showRecorded(state, { thenShow }, version) {
  const { screen } = state;
  // With nothing to show, the game was stopped or restarted. Keep the old version until the record
  // is read again, so that a saved copy of the old game cannot pass for up to date.
  if (!thenShow || screen.tag !== "playing") return { ...state, isStale: true };
  // The record's status changes at a game's first move and at its last, but not in between.
  const isStale = state.isStale || !screen.progress.moves || thenShow.progress.ending !== null;
  return { ...state, screen: { ...screen, ...thenShow }, version, isStale };
}

/**
 * Return whether reading the record found nothing to add to the screen.
 * @param {State} state
 * @param {Refreshed} reply
 */
function isAlreadyShown({ screen, version }, reply) {
  if (reply.version !== version) return false;
  // Python may correct the time or the advice, even though no move has changed.
  if (screen.tag === "playing") return !reply.replyTo.usePython;
  // To show the same result again would restart its review.
  return screen.tag === "ended" && screen.status.game === reply.status?.game;
}

/**
 * Return the screen for the record as it was just read.
 * @param {Refreshed & Stamp} reply
 * @param {State} state
 * @returns {Screen}
 */
function screenFrom(reply, { screen: old, interval }) {
  const { status } = reply;
  const { puzzle, usePython: isFromPython } = reply.replyTo;
  if (!status) return { tag: "loading", puzzle }; // Only Python can read this record.
  if (status.result) return { tag: "ended", puzzle, status, result: status.result };

  const { game: gameId, turn, time } = status;
  /** @type {Playing} */
  const fresh = { tag: "playing", puzzle, status, isFromPython, gameId, progress: turn, time };
  if (old.tag !== "playing" || old.gameId !== gameId) return fresh;
  // The same game goes on, so keep its clock running. A hint's text is not in the record, so keep
  // the old progress too, unless there are new moves or Python has only now checked it.
  const progress = old.isFromPython && old.progress.moves === turn.moves ? old.progress : turn;
  return { ...fresh, progress, time: timeAfterRefresh(old.time, interval, reply) };
}
