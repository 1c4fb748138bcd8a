// Guess first, as templates/figures/guess.html lays it out.
import { addGuess, GUESSES } from "./models/guesses.js";
import { todayBy } from "../shared/models/model.js";
import { share } from "../shared/clipboard.js";
import { $, siteUrl } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { Figure } from "../shared/figure.js";
import { deps } from "../shared/dependencies.js";

const { store, clock, report } = deps;
const [slider, button] = [
  $("#guess input", HTMLInputElement),
  $("#guess button", HTMLButtonElement),
];
let isDone = false;
const figure = new Figure("#guess", "queens_essay.guess", show);

/** @param {Py.Guessed} answer */
function show({ share: line }) {
  const { day, guesses, is_asking } = figure.values;
  isDone = Boolean(line);
  const isAsking = is_asking && !line;
  slider.disabled = !isAsking;
  setSlider(isAsking ? 50 : guesses[guesses.length - 1]);
  button.textContent = line ? "Share" : isAsking ? "Show me" : "Next board";
  button.disabled = false;
  button.onclick = () => {
    if (line) return share(`${line} ${siteUrl("queens/#guess-first")}`, "Your line");
    button.onclick = null;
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

/** Midnight brings new boards, unless some of the old ones are still to be guessed. */
async function open() {
  const day = todayBy(clock);
  const isMidway = figure.values.guesses?.length && !isDone;
  if (day === figure.values.day || isMidway) return;
  figure.set({ day, guesses: (await store.get(GUESSES, day)) ?? [], is_asking: true });
}

slider.oninput = () => setSlider(slider.valueAsNumber);
document.addEventListener("visibilitychange", () => open().catch(report));
open().catch(report);
