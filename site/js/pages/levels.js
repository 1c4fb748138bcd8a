import { keepSolved, solvedLevels } from "../levels/progress.js";
import { listenToPlayer } from "../maze/play/controls.js";
import { GameView } from "../maze/play/game-view.js";
import { refuseAddress } from "../maze/play/refusal.js";
import { GameInPlay } from "../models/games/game-in-play.js";
import { expectJobs, latest } from "../python/client.js";
import { onAddress, query, showAddress } from "../shared/address.js";
import { $, make } from "../shared/dom.js";
import { given } from "../shared/given.js";
import { followInPlace } from "../shared/page-links.js";

const [TAUGHT, LAST] = [Number($("#levels").dataset.taught), Number($("#levels").dataset.last)];
/** The level on screen. */
let shown = 1;

const play = new GameInPlay(given);
const view = new GameView(
  play,
  () => $("#next").hidden || $("#next").focus({ preventScroll: true }),
);
play.watch((state) => {
  const hasArrived = state.tag === "playing" && state.turn.ending === "arrival";
  if (hasArrived || (state.tag === "ended" && state.result.finished))
    keepSolved(shown).then(listLevels);
});
const askLevel = latest("levels.opening", open, refuseAddress);

/** @param {Py.Level} level */
function open(level) {
  shown = level.number;
  $("#lesson").textContent = level.lesson;
  $("#next", HTMLAnchorElement).href = `?level=${level.number + 1}`;
  $("#next").hidden = level.number === LAST;
  $("#to-daily").hidden = level.number !== TAUGHT;
  listLevels();
  play.open(level);
}

/** The lessons, and the further levels as far as the player has come. */
async function listLevels() {
  const solved = await solvedLevels();
  const reached = [...solved].map((number) => number + 1).filter((number) => number <= LAST);
  const links = Array.from({ length: Math.max(TAUGHT, shown, ...reached) }, (_, at) => {
    const number = at + 1;
    const link = make("a", { href: `?level=${number}` }, String(number));
    link.ariaLabel = solved.has(number) ? `Level ${number}: solved` : `Level ${number}`;
    link.classList.toggle("solved", solved.has(number));
    if (number === shown) link.setAttribute("aria-current", "true");
    return link;
  });
  $("#levels").replaceChildren(...links);
}

async function load() {
  refuseAddress();
  play.clear();
  askLevel(null);
  $("#lesson").textContent = "";
  if (!query().has("level")) {
    const solved = await solvedLevels();
    let number = 1;
    while (solved.has(number) && number < LAST) number++;
    showAddress(`?level=${number}`);
  }
  askLevel({ level: query().get("level") ?? "" });
}

listenToPlayer(view, true);
followInPlace($("main"), () => {
  load();
  view.focus();
  scrollTo(0, 0);
});
onAddress(load);
load();
expectJobs();
