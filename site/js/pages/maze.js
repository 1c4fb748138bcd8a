import { listenToPlayer } from "../maze/controls.js";
import { GameInPlay } from "../maze/game-in-play.js";
import { recallBest } from "../maze/records.js";
import { ResultsPanel } from "../maze/results-panel.js";
import { ask, expectJobs, latest } from "../python/client.js";
import { fragment, onAddress, showAddress } from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { clockText } from "../shared/clock.js";
import { $, $$, asksOther, firstAnswer, siteUrl } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { report } from "../shared/messages.js";

const results = new ResultsPanel();
const play = new GameInPlay({
  cleared() {
    results.hide();
    $("#best").textContent = "–";
  },
  opened: (game) => showBest(game.opening),
  reviewed(game, result) {
    showBest(game.opening);
    results.show(game.opening, result);
  },
});
/** @type {Form<Py.Args<"maze.generate">>} */
const form = new Form("#question", (cause) => {
  showAddress(form.address, cause);
  load();
});

const askMaze = latest("maze.generate", open, (error) => form.complain(error));
const askLink = latest("maze.from_link", open, (error) => {
  showAddress(form.address);
  load();
  report(error);
});

/** @param {Py.Opening} opening */
function open(opening) {
  form.complain();
  play.open(opening).catch(report);
}

/** @param {Py.Opening} opening */
async function showBest(opening) {
  const best = await recallBest(opening.id);
  if (best && opening === play.game?.opening)
    $("#best").textContent = `${best.steps} in ${clockText(best.time)}`;
}

/** @param {string | null} [link] */
function load(link) {
  play.clear();
  $("#choices").hidden = link != null; // A linked maze has no architect or seed.
  askLink(link == null ? null : { link });
  askMaze(link == null ? form.values : null);
}

listenToPlayer(play, false);
for (const button of $$(".new-maze")) {
  button.onclick = (event) => {
    form.change({ seed: Math.floor(Math.random() * 1e6) }, event);
    play.focus();
  };
}
$("#challenge").onclick = () => {
  if (!play.game) return;
  const made = ask("result.challenge", {
    maze: play.game.opening.maze,
    attempt: play.game.attempt,
  });
  copy(
    made.then((link) => siteUrl(`maze/#maze=${link}`)),
    "A link to this maze",
  );
};
form.element.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) play.focus();
});
// After a choice by pointer, the next arrow key is meant for the maze, and not for the menu.
for (const menu of $$("select", form.element)) {
  menu.onpointerdown = () => (menu.onchange = () => play.focus());
  menu.onkeydown = () => (menu.onchange = null);
}

onAddress(() => {
  form.readAddress();
  load(fragment("maze"));
});
form.begin();
if (asksOther() || form.touched) load(fragment("maze"));
else open(firstAnswer("maze.generate"));
expectJobs();
