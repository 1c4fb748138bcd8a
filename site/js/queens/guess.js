// The "Guess first" game on the queens page. Each day has five boards. The reader guesses each
// one's coverage with a slider, sees the answer, and at the end can share their score. Python picks
// the boards and scores the guesses. The HTML is in templates/figures/guess.html.
//
// In the queens puzzle, a board is tiled by n Fibonacci squares, and square x is filled with chess
// queens. The "coverage" is the share of the board that they stand on or attack.
import { addGuess, GUESSES } from "./models/guesses.js";
import { todayBy } from "../shared/models/model.js";
import { share } from "../shared/clipboard.js";
import { $, siteUrl } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { Figure } from "../shared/figure.js";
import { deps } from "../shared/dependencies.js";

const { store, clock, report } = deps;
const slider = $("#guess input", HTMLInputElement);
const button = $("#guess button", HTMLButtonElement);
let isDone = false;
// `figure.set` changes the arguments of this Python call, redraws the board, and then calls `show`.
const figure = new Figure("#guess", "queens_essay.guess", show);

/**
 * Set the slider and the button, after Python has drawn a board. There are three stages:
 * - asking: the slider is free, and "Show me" stores the guess and reveals the answer.
 * - answered: the slider is locked at the guess, and "Next board" goes on.
 * - done: all five are guessed, so Python sends a `result` text for the "Share" button.
 * @param {Py.Guessed} answer
 */
function show({ share: result }) {
  const { day, guesses, is_asking } = figure.values;
  isDone = Boolean(result);
  const isAsking = is_asking && !result;
  slider.disabled = !isAsking;
  setSlider(isAsking ? 50 : guesses[guesses.length - 1]);
  button.textContent = result ? "Share" : isAsking ? "Show me" : "Next board";
  button.disabled = false;
  button.onclick = () => {
    if (result) return share(`${result} ${siteUrl("queens/#guess-first")}`, "Your result");
    // A second press before the next redraw only repeats this one, which changes nothing.
    guardAgainstDoubleTap(button);
    if (!isAsking) return figure.set({ is_asking: true });
    addGuess(store, day, guesses.length, slider.valueAsNumber)
      .then((all) => figure.set({ guesses: all, is_asking: false }))
      .catch(report);
  };
}

/** @param {number} value */
function setSlider(value) {
  slider.valueAsNumber = value;
  $("#guess output").textContent = String(value);
}

/** Load today's game, unless the reader is in the middle of an earlier day's. */
async function loadToday() {
  const day = todayBy(clock);
  const isMidway = figure.values.guesses?.length && !isDone;
  if (day === figure.values.day || isMidway) return;
  figure.set({ day, guesses: (await store.get(GUESSES, day)) ?? [], is_asking: true });
}

slider.oninput = () => setSlider(slider.valueAsNumber);
document.addEventListener("visibilitychange", () => loadToday().catch(report));
loadToday().catch(report);
