// Adds the player's commands to the maze game's queue. game-requests.js carries them out.
import { DOUBLE_TAP } from "../../shared/models/model.js";

/** @import { Command } from "./game-events.js" */
/** @import { State } from "./game-state.js" */

const NEED_PYTHON = ["hint", "give-up", "restart"];

/**
 * Queue a command. One that cannot be carried out now is dropped, and is not saved for later.
 * @param {State} state
 * @param {Command} command
 * @param {number} now
 * @returns {State}
 */
export function enqueue(state, command, now) {
  if (!isAllowed(state, command)) return state;
  const queue = [...state.queue, withFollowUp(command, state, now)];
  return { ...state, queue, tappedAt: command.kind === "walk" ? now : state.tappedAt };
}

/**
 * @param {State} state
 * @param {Command} command
 */
function isAllowed({ screen, firstGame, hasPython }, command) {
  if (screen.tag === "empty" || firstGame) return false;
  if (screen.tag === "ended") return command.kind === "restart";
  if (hasPython) return true;
  // Until Python loads, the player can move only if the maze came with a table of its moves.
  if (screen.tag !== "playing" || !screen.puzzle.table) return false;
  return !NEED_PYTHON.includes(command.kind);
}

/**
 * Return the command, marked if it follows up what the screen offers:
 * - Asking for a hint while one is shown gets the next hint.
 * - A tap on a distant cell only offers the long walk there. Tapping it `again` accepts, unless the
 *   two taps are so close that they are a double tap.
 * @param {Command} command
 * @param {State} state
 * @param {number} now
 * @returns {Command}
 */
function withFollowUp(command, { screen, queue, tappedAt }, now) {
  // An offer no longer stands if other commands will be carried out first.
  const offer = screen.tag === "playing" && !queue.length ? screen.progress : null;
  if (command.kind === "hint") return { ...command, number: offer?.next_hint ?? 0 };
  if (command.kind !== "walk") return command;
  const isSameCell = command.cell === offer?.long_walk?.at(-1);
  return { ...command, again: isSameCell && now - tappedAt > DOUBLE_TAP };
}
