// The script of the "Free play" page. It opens the maze that the form or a shared link (#maze=…)
// describes, lets the visitor play it, and then compares their game with a bot's or a friend's.
//
//     source of the maze                   loaded by      Python call
//     a shared link                        loadAddress    maze.from_link
//     the form: a kind and a difficulty    loadSettings   maze.puzzle
//     the form: an architect and a size    loadSettings   maze.generate (a "custom" maze)
//
// Each of those ends in `open`, which starts the game. `play` is the game's model.
import { currentAddress, fragment, onAddress, showAddress } from "../../shared/address.js";
import { clockText } from "../../shared/clock.js";
import { deps } from "../../shared/dependencies.js";
import { $, $$, embeddedResult } from "../../shared/dom.js";
import { reportIgnoredQuery } from "../../shared/form.js";
import { report } from "../../shared/messages.js";
import { askLatest } from "../../shared/python/client.js";
import { GameInPlay } from "../models/game-in-play.js";
import { listenToPlayer } from "./controls.js";
import { GameView } from "./game-view.js";
import { lastMaze, saveLastMaze } from "./last-maze.js";
import { madeInAdvance, prepareNextPuzzle, settingsLike, takeNextSeed } from "./next-puzzle.js";
import { wirePencil } from "./pencil-view.js";
import { hideResults, showResults } from "./results-panel.js";
import { SettingsForm } from "./settings-form.js";

const play = new GameInPlay(deps);
const view = new GameView(play, showResults);
const form = new SettingsForm(loadSettings, () => view.focus());
/** @param {Py.PlayableMaze} puzzle */
const settingsForAnother = (puzzle) => (puzzle.link ? settingsLike(puzzle) : form.settings);
// Each of these has Python make a maze, and opens only the newest. Calling one with null cancels it.
const askCustom = askLatest("maze.generate", open, (error) => form.showError(error));
const askPuzzle = askLatest("maze.puzzle", open, (error) => form.showError(error));
const askLinked = askLatest("maze.from_link", open, abandonLink);
/** Whether the last maze was a custom one. */
let wasCustom = false;

prepareNextPuzzle(play, settingsForAnother);
listenToPlayer(view);
wirePencil(view);
play.watch((screen, before) => {
  const best = screen.status?.best;
  $("#best").textContent = best ? `${best.steps} in ${clockText(best.time)}` : "–";
  if (before.result && !screen.result) hideResults();
});
for (const button of $$(".new-maze")) button.onclick = openAnother;
onAddress(() => form.readAddress());
onAddress(loadAddress);
form.begin();
loadAddress();

/** Load the maze that the address asks for. The form has been filled from it already. */
async function loadAddress() {
  // The site's "Free play" tab links to this, which means "the maze that I was last playing".
  if (fragment("game") === "in-hand") {
    showAddress(await lastMaze());
    form.readAddress();
  }
  form.inferKind();
  const link = fragment("maze");
  if (link === null) {
    reportIgnoredQuery({ kind: form.values.kind, ...form.settings }, "maze");
    return loadSettings();
  }
  prepareForMaze({ isLinked: true });
  askLinked({ link });
}

/**
 * Say why a link cannot be read, and show the form's maze instead.
 * @param {Error} error
 */
function abandonLink(error) {
  showAddress(form.settingsAddress);
  loadSettings();
  report(error);
}

/** Load the maze that the form describes. */
function loadSettings() {
  prepareForMaze({ isLinked: false });
  const { settings } = form;
  // The default maze is embedded in the page, and the next one is made during the game before it.
  const ready = form.hasCustomValues ? madeInAdvance(settings) : embeddedResult("maze.puzzle");
  if (ready) open(ready);
  else if ("kind" in settings) askPuzzle(settings);
  else askCustom(settings);
}

/**
 * Close the current maze, and cancel any that is on its way.
 * @param {{isLinked: boolean}} next
 */
function prepareForMaze(next) {
  play.send({ kind: "clear" });
  form.showFields(next);
  $("#needs-luck").hidden = true;
  for (const ask of [askLinked, askCustom, askPuzzle]) ask(null);
}

/** @param {Py.FreePlay} puzzle */
function open(puzzle) {
  // A link does not say how its maze was made, so any but a Tally is treated as custom.
  const isCustom = puzzle.link ? puzzle.similar.kind !== "tally" : form.values.kind === "custom";
  // The Run switch starts off in a custom maze, and on in the others. Between two mazes of one
  // sort, it stays as the visitor left it.
  if (isCustom !== wasCustom) $("#run").ariaPressed = String(!isCustom);
  wasCustom = isCustom;
  // The generator Daedalus builds the quick mazes, so a switch to custom starts from the same maze.
  if (!isCustom) form.fill({ architect: "daedalus", size: puzzle.size });

  $("#needs-luck").hidden = !puzzle.needs_guesses;
  saveLastMaze(puzzle.link ? currentAddress().hash : form.settingsAddress);
  play.open(puzzle);
}

/**
 * Open a new maze like the current one.
 * @param {MouseEvent} event
 */
function openAnother(event) {
  const { puzzle } = play.state;
  form.change({ ...(puzzle && settingsForAnother(puzzle)), seed: takeNextSeed() }, event);
  view.focus();
}
