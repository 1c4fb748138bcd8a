import { listenToPlayer } from "./controls.js";
import { GameView } from "./game-view.js";
import { addressInHand, asksForGameInHand, keepInHand } from "./in-hand.js";
import { ResultsPanel } from "./results-panel.js";
import { GameInPlay } from "../models/game-in-play.js";
import { ask, preloadJobWorker, latest } from "../../shared/python/client.js";
import { fragment, onAddress, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { clockText } from "../../shared/clock.js";
import { $, $$, firstAnswer, siteUrl } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { report } from "../../shared/messages.js";

const results = new ResultsPanel();
const play = new GameInPlay(deps);
const view = new GameView(play, ({ opening, result, status }) => {
  results.show(opening, result);
  const cobb = opening.limit > 0;
  const { played } = status.first ?? result;
  // A result link brings the solver's game with it, and its reader has nothing to send back.
  $("#challenge").hidden = cobb && opening.initial_entries.length > 0;
  $("#challenge").textContent = cobb ? "Send the result back" : "Challenge a friend";
  $("#challenge").onclick = () => {
    const made = ask("result.challenge", { maze: opening.maze, played, cobb });
    copy(
      made.then((link) => siteUrl(`maze/#maze=${link}`)),
      cobb ? "A link to the result" : "A link to this maze",
    );
  };
});
play.watch((state, before) => {
  const best = "status" in state && state.status.best;
  $("#best").textContent = best ? `${best.steps} in ${clockText(best.time)}` : "–";
  if ("result" in before && !("result" in state)) results.hide();
});
/** @type {Form<Py.Args<"maze.generate">>} */
const form = new Form("#question", (cause) => {
  showAddress(form.address, cause);
  load();
});

const askMaze = latest("maze.generate", open, (error) => form.showError(error));
const askLink = latest("maze.from_link", open, (error) => {
  showAddress(form.address);
  load();
  report(error);
});

/** @param {Py.FreePlay} opening */
function open(opening) {
  $("#guesses").hidden = !opening.needs_guesses;
  keepInHand();
  play.open(opening);
}

/** @param {string | null} [link] */
function load(link) {
  play.clear();
  $("#guesses").hidden = true;
  $("#choices").hidden = link != null; // A linked maze has no architect or seed.
  askLink(link == null ? null : { link });
  askMaze(link == null && form.touched ? form.values : null);
  if (link == null && !form.touched) open(firstAnswer("maze.generate"));
}

async function followAddress() {
  if (asksForGameInHand()) showAddress(await addressInHand());
  form.readAddress();
  load(fragment("maze"));
}

listenToPlayer(view, false);
for (const button of $$(".new-maze")) {
  button.onclick = (event) => {
    form.change({ seed: Math.floor(Math.random() * 1e6) }, event);
    view.focus();
  };
}
form.element.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) view.focus();
});
// After a choice by pointer, the next arrow key is meant for the maze, and not for the menu.
for (const menu of $$("select", form.element)) {
  menu.onpointerdown = () => (menu.onchange = () => view.focus());
  menu.onkeydown = () => (menu.onchange = null);
}

onAddress(followAddress);
form.begin();
if (asksForGameInHand()) followAddress();
else load(fragment("maze"));
preloadJobWorker();
