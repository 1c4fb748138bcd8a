// Turns keys, swipes, taps and the buttons in templates/playing.html into commands for a maze game.
//
// A "way" is a direction, such as "up". A step moves one cell, and a run follows the corridor to the
// next fork. Only the first game in a maze counts, and later ones are practice, except in a lesson.
import { confirmed } from "../../shared/confirm.js";
import { $, $$ } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { repeatWhileHeld } from "../../shared/held-button.js";
import { isSameGame } from "../models/game-state.js";
import { listenForWays } from "./steering.js";

/** @import { GameInPlay } from "../models/game-in-play.js" */
/** @import { Screen } from "../models/game-state.js" */
/** @import { GameView } from "./game-view.js" */

/** Return whether the Run switch is on. */
const isRunning = () => $("#run").ariaPressed === "true";

/**
 * Connect all the controls to the game.
 * @param {GameView} view
 */
export function listenToPlayer(view) {
  const { board, play } = view;
  wireMoves(view);
  $("#run").onclick = () => ($("#run").ariaPressed = String(!isRunning()));
  // The Map button is offered only for a maze that is too large to show whole.
  board.onFit = (fits) => ($("#overview").hidden = fits);
  $("#overview").onclick = () => {
    board.overview = !board.overview;
    $("#overview").ariaPressed = String(board.overview);
    board.repaint();
  };
  $("#hint").onclick = () => {
    play.act({ kind: "hint" });
    guardAgainstDoubleTap($("#hint"));
  };
  $("#give-up").onclick = async () => {
    if (await agrees(play, giveUpQuestion(play.state), "Give up")) play.act({ kind: "give-up" });
    view.focus();
  };
  $("#restart").onclick = async () => {
    const question = restartQuestion(play.state);
    if (!question || (await agrees(play, question, "Restart"))) play.act({ kind: "restart" });
    view.focus();
  };
  // During practice, this switches to the first game's result and back.
  $("#first-game").onclick = () => {
    play.send({ kind: "toggle-first-game" });
    view.focus();
  };
}

/**
 * Connect the keys, the swipes and taps on the board, and the arrow buttons.
 * @param {GameView} view
 */
function wireMoves(view) {
  const { board, play } = view;
  /**
   * @param {string} way
   * @param {boolean} runs
   */
  const go = (way, runs = isRunning()) => play.act({ kind: runs ? "run" : "step", way });
  const isPlaying = () => !play.state.result;
  listenForWays(board, { isPlaying, isRunning, go, tap: (at) => view.onTap(board.cellAt(at)) });
  for (const button of $$("[data-way]")) {
    const press = () => {
      go(button.dataset.way ?? "");
      if (isRunning()) guardAgainstDoubleTap(button);
    };
    // A held button repeats steps but not runs, which would rush past a fork.
    repeatWhileHeld(button, press, () => !isRunning());
  }
}

/**
 * Ask a question about the game. Return whether the answer is yes, and that game is still being
 * played: the time may have run out meanwhile, or another tab may have ended it.
 * @param {GameInPlay} play
 * @param {string} question
 * @param {string} yesLabel
 */
async function agrees(play, question, yesLabel) {
  const asked = play.state;
  if (!(await confirmed(question, yesLabel))) return false;
  return asked.tag === "playing" && play.state.tag === "playing" && isSameGame(asked, play.state);
}

/** @param {Screen} screen */
const giveUpQuestion = ({ puzzle }) =>
  `Give up? The fog lifts${puzzle?.is_lesson ? "" : ", and any later game in this maze is practice"}.`;

/**
 * Return the question to ask before a restart, or "" if it would lose nothing.
 * @param {Screen} screen
 */
function restartQuestion(screen) {
  if (screen.tag !== "playing" || !screen.progress.moves || screen.puzzle.is_lesson) return "";
  if (screen.status.practice) return "Go back to the start? Your steps so far will be cleared.";
  return "Go back to the start? This game then counts as not finished, and any later one is practice.";
}
