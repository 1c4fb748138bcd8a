import { listenToPlayer } from "../maze/controls.js";
import { FollowingBoard } from "../maze/following-board.js";
import { Game } from "../maze/game.js";
import { exitsOf } from "../maze/trail.js";
import { ask, latest } from "../python/client.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, asksOther, firstAnswer, tableRow } from "../shared/dom.js";
import { Form } from "../shared/form.js";
import { report } from "../shared/notice.js";

const board = new FollowingBoard($("#maze", HTMLCanvasElement));
const form = new Form("#question", (cause) => {
  showAddress(form.address, cause);
  load();
});
/** @type {Game | null} */
let game = null;
/** What the player has done that Python has not yet heard of. @type {import("../maze/controls.js").Action[]} */
let queue = [];
let sending = false;

const askMaze = latest("maze.generate", begin, (error) => form.complain(error));

function load() {
  game = null;
  queue = [];
  board.show(null);
  askMaze(form.values);
}

/** @param {import("../maze/game.js").Opening} opening */
function begin(opening) {
  form.complain();
  game = new Game(opening);
  $("#scores").replaceChildren();
  show(game);
  send();
}

/** @param {Game} shown */
function show(shown) {
  board.overview = false;
  board.show({ ...shown.opening, trail: shown.trail });
  $("#steps").textContent = String(shown.trail.steps);
  $("#status").textContent = shown.said;
}

async function send() {
  if (sending) return;
  sending = true;
  while (game && !game.over && queue.length) {
    const played = game;
    await played.play(queue.splice(0)).catch(report);
    if (played !== game) continue;
    show(played);
    if (played.over) await finish(played).catch(report);
  }
  sending = false;
}

/** @param {Game} played */
async function finish(played) {
  const outcome = await ask("maze.outcome", played.state);
  const rival = await ask("maze.rival", { maze: played.opening.maze, solver: "solvefun" });
  board.overview = true;
  board.show({
    ...played.opening,
    trail: played.trail,
    path: outcome.path,
    exits: exitsOf(outcome.exits),
  });
  $("#status").textContent = outcome.status;
  $("#scores").replaceChildren(tableRow(outcome.row), tableRow(rival.row));
}

listenToPlayer(
  board,
  (action) => {
    queue.push(action);
    send();
  },
  () => !game?.over,
);
onAddress(() => {
  form.readAddress();
  load();
});
form.begin();
if (asksOther() || form.touched) load();
else begin(firstAnswer());
