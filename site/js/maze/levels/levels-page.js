// The script of the levels page: a course of small mazes that teach how to solve the daily ones. It
// opens the level in the address, or else the next unsolved one, and lists the player's progress.
//
// A level's name is a number, or T and a number for one that teaches Tally (a maze with numbers as
// clues). Python makes each level's maze. `askLatest` wraps such a call so that only its newest reply
// is used, and calling it with null cancels it. `play` is the game's model.
import { nextLevel, saveSolved, solvedLevels } from "./progress.js";
import { listenToPlayer } from "../play/controls.js";
import { GameView, showAddressError } from "../play/game-view.js";
import { wirePencil } from "../play/pencil-view.js";
import { GameInPlay } from "../models/game-in-play.js";
import { preloadJobWorker, askLatest } from "../../shared/python/client.js";
import { query, showAddress } from "../../shared/address.js";
import { $, $$, make } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";

const COURSE = ($("#levels").dataset.course ?? "").split(" ");
/** The level on screen. */
let currentLevel = COURSE[0];

const play = new GameInPlay(deps);
// After a game, the link to the next level takes the focus.
const view = new GameView(play, () => $("#next").focus({ preventScroll: true }));
play.watch((state) => {
  const hasArrived = state.tag === "playing" && state.progress.ending === "arrival";
  if (hasArrived || (state.tag === "ended" && state.result.finished))
    saveSolved(currentLevel).then(listLevels);
});
const askLevel = askLatest("levels.opening", open, showAddressError);

/** @param {Py.Level} level */
function open(level) {
  currentLevel = level.name;
  $("#lesson").textContent = level.lesson;
  $("#next", HTMLAnchorElement).href = `?level=${level.following}`;
  $("#next").hidden = !level.following;
  // Some levels lead on to a daily maze.
  for (const link of $$("[data-after]")) link.hidden = link.dataset.after !== currentLevel;
  listLevels();
  play.open(level);
}

/** List the course's levels, and any later one that the player has solved or is playing. */
async function listLevels() {
  const solved = await solvedLevels();
  // Every T level is in the course, so these are all numbers.
  const further = [...new Set([...solved, currentLevel])].filter((name) => !COURSE.includes(name));
  const links = [...COURSE, ...further.sort((a, b) => Number(a) - Number(b))].map((name) => {
    const link = make("a", { href: `?level=${name}` }, name);
    link.ariaLabel = solved.has(name) ? `Level ${name}: solved` : `Level ${name}`;
    link.classList.toggle("solved", solved.has(name));
    if (name === currentLevel) link.setAttribute("aria-current", "true");
    return link;
  });
  $("#levels").replaceChildren(...links);
}

async function load() {
  showAddressError();
  play.send({ kind: "clear" });
  askLevel(null);
  $("#lesson").textContent = "";
  if (!query().has("level")) showAddress(`?level=${await nextLevel(COURSE)}`);
  askLevel({ level: query().get("level") ?? "" });
}

listenToPlayer(view);
wirePencil(view);
view.onNavigate(load);
load();
preloadJobWorker();
