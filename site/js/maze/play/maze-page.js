// The script of the "Free play" page. It opens the maze that the form or a shared link (#maze=…)
// describes, lets the visitor play it, and then compares their game with a bot's or a friend's.
//
// A "puzzle" is a quick maze or a Tally (a maze with numbers as clues) of a chosen difficulty. A
// "custom" maze is built by a chosen "architect", which is a maze generator such as Daedalus.
// Python makes either, and returns it as an `opening`. `latest` wraps a call to Python so that only
// its newest reply is used, and calling it with null cancels it.
//
// A change to the form or the address calls `load`, which gets the maze from Python, unless it is
// embedded in the page or was made in advance. `open` passes it to `play`, the game's model, which
// `view` shows. When the game ends, the view's callback shows `results`.
import * as v from "valibot";
import { listenToPlayer } from "./controls.js";
import { GameView } from "./game-view.js";
import { madeInAdvance, prepareNextPuzzle, settingsLike } from "./next-puzzle.js";
import { wirePencil } from "./pencil-view.js";
import { ResultsPanel } from "./results-panel.js";
import { GameInPlay } from "../models/game-in-play.js";
import { ask, latest } from "../../shared/python/client.js";
import { currentAddress, fragment, onAddress, query, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { clockText } from "../../shared/clock.js";
import { $, $$, firstAnswer, siteUrl } from "../../shared/dom.js";
import { Form, reportIgnoredQuery } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { report } from "../../shared/messages.js";
import { recordKind } from "../../shared/models/store.js";
import { queryOf } from "../../shared/query.js";
import { store } from "../../shared/store.js";

/** The address of the last maze that was opened here. The "Free play" tab returns to it. */
const LAST_MAZE = recordKind({
  prefix: "free-play",
  schema: v.pipe(v.string(), v.regex(/^([?#]|$)/)),
  what: () => "place in free play",
});
/** Whether the address ends in #game=in-hand, which asks for that last maze. */
const asksForLastMaze = () => fragment("game") === "in-hand";

const results = new ResultsPanel();
const play = new GameInPlay(deps);
const view = new GameView(play, ({ opening, result, status }) => {
  results.show(opening, result);
  // A maze with a time limit is Cobb's test: one person designs it, and another must solve it.
  const cobb = opening.limit > 0;
  // The link holds the first game in this maze, since later ones are only practice.
  const { played } = status.first ?? result;
  // If the link already holds the solver's game, this is the designer viewing the result.
  $("#challenge").hidden = cobb && opening.initial_entries.length > 0;
  $("#challenge").textContent = cobb ? "Send the result back" : "Challenge a friend";
  $("#challenge").onclick = () => {
    const tally = opening.similar.kind === "tally";
    const made = ask("result.challenge", { maze: opening.maze, played, cobb, tally });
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
/** @type {Form<Py.Args<"maze.generate"> & Py.Args<"maze.puzzle">>} */
const form = new Form("#question", (cause) => {
  // Choosing an architect or a size switches to a custom maze. "step size" is its − or + button.
  if (cause === form.field("architect") || cause === form.field("size") || cause === "step size")
    form.fill({ kind: "custom" });
  showAddress(addressOfForm(), cause);
  load();
});

/**
 * Return the form's values that apply to its kind of maze.
 * @returns {import("./next-puzzle.js").Settings}
 */
function settings() {
  const { kind, difficulty, architect, size, seed, fog } = form.values;
  return kind === "custom" ? { architect, size, seed, fog } : { kind, difficulty, seed, fog };
}

const addressOfForm = () => `?${queryOf(settings(), { fog: "on" })}`;
/**
 * Return the settings for another maze like this one.
 * @param {Py.PlayableMaze} opening
 */
const settingsAfter = (opening) => (opening.link ? settingsLike(opening) : settings());
/** Returns the seed for "New maze". The puzzle for it may have been made in the background. */
const takeSeed = prepareNextPuzzle(play, settingsAfter);

/** @param {Error} error */
const showError = (error) => form.showError(error);
const askMaze = latest("maze.generate", open, showError);
const askPuzzle = latest("maze.puzzle", open, showError);
// If a link cannot be read, say why, and show the form's maze instead.
const askLink = latest("maze.from_link", open, (error) => {
  showAddress(addressOfForm());
  load();
  report(error);
});

/**
 * The Run switch makes each move go on to the next fork. It is turned on for a puzzle and off for a
 * custom maze, but only when the type changes, so that the visitor's own choice otherwise stays.
 */
let wasPuzzle = true;

/**
 * Start to play a maze, and remember it as the last one.
 * @param {Py.FreePlay} opening
 */
function open(opening) {
  const isPuzzle = opening.link ? opening.similar.kind === "tally" : "kind" in settings();
  if (isPuzzle !== wasPuzzle) $("#run").ariaPressed = String(isPuzzle);
  wasPuzzle = isPuzzle;
  // A quick maze is built by the architect Daedalus, so show that in the fields for a custom maze.
  if (isPuzzle) form.fill({ architect: "daedalus", size: opening.size });
  $("#guesses").hidden = !opening.needs_guesses;
  store.put(LAST_MAZE, "", opening.link ? currentAddress().hash : addressOfForm());
  play.open(opening);
}

/**
 * Load the maze in a link or, without one, the maze that the form describes.
 * @param {string | null} [link]
 */
function load(link) {
  play.clear();
  $("#guesses").hidden = true;
  // A linked maze has no settings, so its title takes the place of the menus.
  $("#choices").hidden = $("#puzzle").hidden = link != null;
  $("#title").classList.toggle("unseen", link == null);
  $(".toy").dataset.kind = form.values.kind;
  if (form.values.kind === "custom") $("#choices details", HTMLDetailsElement).open = true;
  for (const cancel of [askLink, askMaze, askPuzzle]) cancel(null);
  if (link != null) return askLink({ link });
  const wanted = settings();
  const made = form.touched ? madeInAdvance(wanted) : firstAnswer("maze.puzzle");
  if (made) return open(made);
  return "kind" in wanted ? askPuzzle(wanted) : askMaze(wanted);
}

/** Load what the address asks for. Without `kind`, any setting of an architect's maze means one. */
function loadAddress() {
  const isCustom = ["architect", "size", "seed", "fog"].some((it) => query().has(it));
  if (isCustom && !query().has("kind")) form.fill({ kind: "custom" });
  if (fragment("maze") === null)
    reportIgnoredQuery({ kind: form.values.kind, ...settings() }, "maze");
  load(fragment("maze"));
}

async function followAddress() {
  if (asksForLastMaze()) {
    const last = await store.get(LAST_MAZE, "");
    // Release 1 stored its default maze as an empty address.
    showAddress(last === "" ? "?seed=1" : (last ?? ""));
  }
  form.readAddress();
  loadAddress();
}

listenToPlayer(view);
wirePencil(view);
for (const button of $$(".new-maze")) {
  button.onclick = (event) => {
    const like = "opening" in play.state ? settingsAfter(play.state.opening) : {};
    form.change({ ...like, seed: takeSeed() }, event);
    view.focus();
  };
}
form.element.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) view.focus();
});
// After a choice by pointer, the next arrow key is meant for the maze, and not for the menu.
for (const menu of $$("#puzzle select, #question select")) {
  menu.onpointerdown = () => (menu.onchange = () => view.focus());
  menu.onkeydown = () => (menu.onchange = null);
}

onAddress(followAddress);
form.begin();
if (asksForLastMaze()) followAddress();
else loadAddress();
