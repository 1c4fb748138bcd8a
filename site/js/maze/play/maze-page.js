// The script of the "Free play" page. It opens the maze that the form or a shared link (#maze=…)
// describes, lets the visitor play it, and then compares their game with a bot's or a friend's.
import * as v from "valibot";
import { listenToPlayer } from "./controls.js";
import { GameView } from "./game-view.js";
import { ResultsPanel } from "./results-panel.js";
import { GameInPlay } from "../models/game-in-play.js";
import { ask, preloadJobWorker, latest } from "../../shared/python/client.js";
import { currentAddress, fragment, onAddress, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { clockText } from "../../shared/clock.js";
import { $, $$, firstAnswer, siteUrl } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { report } from "../../shared/messages.js";
import { recordKind } from "../../shared/models/store.js";
import { store } from "../../shared/store.js";

/** The address of the last maze that was opened here. The "Free play" tab returns to it. */
const LAST_MAZE = recordKind({
  prefix: "free-play",
  schema: v.pipe(v.string(), v.regex(/^([?#]|$)/)),
  what: () => "place in free play",
});
const asksForLastMaze = () => fragment("game") === "in-hand";

const results = new ResultsPanel();
const play = new GameInPlay(deps);
const view = new GameView(play, ({ opening, result, status }) => {
  results.show(opening, result);
  // A maze with a time limit is Cobb's test: one person designs it, and another must solve it.
  const cobb = opening.limit > 0;
  const { played } = status.first ?? result;
  // If the link already holds the solver's game, this is the designer viewing the result.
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
  store.put(LAST_MAZE, "", currentAddress().search + currentAddress().hash);
  play.open(opening);
}

/**
 * Load the maze in a link or, without one, the maze that the form describes.
 * @param {string | null} [link]
 */
function load(link) {
  play.clear();
  $("#guesses").hidden = true;
  $("#choices").hidden = link != null; // A linked maze has no architect or seed.
  askLink(link == null ? null : { link });
  askMaze(link == null && form.touched ? form.values : null);
  if (link == null && !form.touched) open(firstAnswer("maze.generate"));
}

async function followAddress() {
  if (asksForLastMaze()) showAddress((await store.get(LAST_MAZE, "")) ?? "");
  form.readAddress();
  load(fragment("maze"));
}

listenToPlayer(view);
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
if (asksForLastMaze()) followAddress();
else load(fragment("maze"));
preloadJobWorker();
