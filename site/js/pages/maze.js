import { listenToPlayer } from "../maze/controls.js";
import { GameInPlay } from "../maze/game-in-play.js";
import { ask, latest } from "../python/client.js";
import { fragment, onAddress, showAddress } from "../shared/address.js";
import { $, $$, asksOther, firstAnswer, siteUrl } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { copy } from "../shared/clipboard.js";
import { report } from "../shared/messages.js";

const play = new GameInPlay();
const { board } = play;
/** @type {Form<Py.MazeChoices>} */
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

/** @param {string | null} [link] */
function load(link) {
  play.clear();
  $("#choices").hidden = link != null; // A linked maze has no architect or seed.
  askLink(link == null ? null : { link });
  askMaze(link == null ? form.values : null);
}

/** Give the arrow keys back to the maze. */
function toMaze() {
  board.canvas.focus({ preventScroll: true });
  board.canvas.scrollIntoView({ block: "nearest" });
}

function today() {
  const now = new Date();
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

listenToPlayer(
  board,
  (action) => play.act(action),
  () => !play.game?.over,
);
$("#hint").onclick = () => play.act({ kind: "hint" });
$("#give-up").onclick = () => play.end();
$("#restart").onclick = () => play.restart().then(toMaze, report);
$("#overview").onclick = () => {
  $("#overview").ariaPressed = String((board.overview = !board.overview));
  board.repaint();
};
for (const button of $$(".new-maze")) {
  button.onclick = (event) => {
    form.change({ seed: Math.floor(Math.random() * 1e6) }, event);
    toMaze();
  };
}
$("#daily").onclick = (event) =>
  ask("maze.of_the_day", today())
    .then((values) => form.change({ ...values }, event))
    .then(toMaze, report);
$("#challenge").onclick = () => {
  if (!play.game) return;
  const made = ask("maze.challenge", { maze: play.game.opening.maze, attempt: play.game.attempt });
  copy(
    made.then((link) => siteUrl(`maze/#maze=${link}`)),
    "A link to this maze",
  );
};
form.element.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) toMaze();
});
// After a choice by pointer, the next arrow key is meant for the maze, and not for the menu.
const menu = $("#architect");
menu.onpointerdown = () => (menu.onchange = toMaze);
menu.onkeydown = () => (menu.onchange = null);

document.addEventListener("visibilitychange", () => play.save());
onAddress(() => {
  form.readAddress();
  load(fragment("maze"));
});
form.begin();
if (asksOther() || form.touched) load(fragment("maze"));
else open(firstAnswer("maze.generate"));
