// Shows the text around a maze that is being played (templates/playing.html): its title, the steps,
// the par (the fewest steps that solve it) and the time.
//
// Only the first game in a maze counts, and later ones are practice. So this also shows the
// Practice badge, and the buttons that depend on which game it is.
import { clockText, countdownText } from "../../shared/clock.js";
import { $ } from "../../shared/dom.js";

/** @import { Finished, Playing } from "../models/game-state.js" */

/**
 * @param {Playing | Finished} screen
 * @param {{moves: string, time: number, practice: boolean}} game
 */
export function showCounters({ tag, puzzle, status }, { moves, time, practice }) {
  $("#title").textContent = puzzle.title;
  $("#steps").textContent = moves.length.toLocaleString("en");
  $("#par").textContent = puzzle.par.toLocaleString("en");
  $("#time-label").textContent = puzzle.limit ? "Time left" : "Time";
  $("#time").textContent = puzzle.limit ? countdownText(puzzle.limit - time) : clockText(time);
  $("#practice").hidden = !practice;
  // `status.first` is the first game's result, once a later game has begun.
  $("#first-game").hidden = !status.first;
  $("#first-game").textContent = tag === "first-game" ? "Back to practice" : "First game";

  // A daily maze allows one attempt. So it can be restarted only after that, as practice.
  const restart = $("#restart");
  const isDaily = restart.hasAttribute("data-daily");
  restart.textContent = isDaily && tag === "ended" ? "Practise" : "Restart";
  restart.hidden = tag === "first-game" || (isDaily && tag === "playing" && !practice);
}

/** Show that there is no maze. */
export function clearCounters() {
  $("#title").textContent = $("#status").textContent = "";
  $("#steps").textContent = "0";
  $("#par").textContent = "–";
  $("#time").textContent = clockText(0);
  $("#practice").hidden = $("#first-game").hidden = true;
}
