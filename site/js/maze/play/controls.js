// Input for a maze that a person is playing. Turns keys, swipes, taps and the buttons in
// templates/playing.html into commands for the game. A "way" is a direction, such as "up". A "step"
// moves one cell, and a "run" follows the corridor to the next fork.
//
// The walls are hidden by "fog" until the game ends. Only the first game in a maze counts, and
// later ones are "practice". `play` is the game's model, and `board` is the canvas.
import { confirmed } from "../../shared/confirm.js";
import { $, $$ } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { repeatWhileHeld } from "../../shared/held-button.js";
import { listenForWays } from "./steering.js";

/**
 * Return the question to ask before a restart, or "" if it would lose nothing.
 * @param {import("../models/game-types.js").Screen} state
 */
function restartQuestion(state) {
  if (state.tag !== "playing" || !state.turn.moves || state.opening.is_lesson) return "";
  if (state.status.practice) return "Go back to the start? Your steps so far will be cleared.";
  return "Go back to the start? This game then counts as not finished, and any later one is practice.";
}

/**
 * Connect all the controls to the game.
 * @param {import("./game-view.js").GameView} view
 */
export function listenToPlayer(view) {
  /** Whether the Run switch is on. Holding Shift reverses it for one move. */
  const isRunning = () => $("#run").ariaPressed === "true";
  const { board, play } = view;
  /** @param {string} way */
  const go = (way, shift = false) =>
    play.act({ kind: shift === isRunning() ? "step" : "run", way });

  listenForWays(board, {
    isPlaying: () => !("result" in play.state),
    isRunning,
    go,
    tap: (event) => view.touch(board.cellAt(event)),
  });
  for (const button of $$("[data-way]")) {
    const press = () => {
      go(button.dataset.way ?? "");
      if (isRunning()) guardAgainstDoubleTap(button);
    };
    repeatWhileHeld(button, press, () => !isRunning());
  }
  $("#run").onclick = () => ($("#run").ariaPressed = String(!isRunning()));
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
  /**
   * Ask a question. Return whether the answer is yes, and the same game is still being played.
   * @param {string} question
   * @param {string} action
   */
  async function confirmForThisGame(question, action) {
    const asked = play.state;
    if (!(await confirmed(question, action))) return false;
    const { state } = play;
    if (asked.tag !== "playing" || state.tag !== "playing") return false;
    return state.opening === asked.opening && [state.game, ""].includes(asked.game);
  }

  $("#give-up").onclick = async () => {
    const isLesson = play.state.tag === "playing" && play.state.opening.is_lesson;
    const question = `Give up? The fog lifts${isLesson ? "" : ", and any later game in this maze is practice"}.`;
    if (await confirmForThisGame(question, "Give up")) play.act({ kind: "give-up" });
    view.focus();
  };
  $("#restart").onclick = async () => {
    const question = restartQuestion(play.state);
    if (!question || (await confirmForThisGame(question, "Restart"))) play.act({ kind: "restart" });
    view.focus();
  };
  $("#first-game").onclick = () => {
    // Switch between the practice game and a review of the first one.
    play.send({ kind: "turn-back" });
    view.focus();
  };
}
