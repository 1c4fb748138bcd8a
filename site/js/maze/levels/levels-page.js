import { keepSolved, solvedLevels } from "./progress.js";
import { listenToPlayer } from "../play/controls.js";
import { GameView } from "../play/game-view.js";
import { wirePencil } from "../play/pencil-view.js";
import { refuseAddress } from "../play/refusal.js";
import { GameInPlay } from "../models/game-in-play.js";
import { preloadJobWorker, latest } from "../../shared/python/client.js";
import { onAddress, query, showAddress } from "../../shared/address.js";
import { $, $$, make } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";
import { followInPlace } from "../../shared/page-links.js";

const COURSE = ($("#levels").dataset.course ?? "").split(" ");
/** The level on screen. */
let shown = COURSE[0];

const play = new GameInPlay(deps);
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
  shown = level.name;
  $("#lesson").textContent = level.lesson;
  $("#next", HTMLAnchorElement).href = `?level=${level.following}`;
  $("#next").hidden = !level.following;
  for (const link of $$("[data-after]")) link.hidden = link.dataset.after !== shown;
  listLevels();
  play.open(level);
}

/** The course, and any further level that the player has solved or is in. */
async function listLevels() {
  const solved = await solvedLevels();
  const further = [...new Set([...solved, shown])].filter((it) => !COURSE.includes(it));
  const links = [...COURSE, ...further.sort((a, b) => Number(a) - Number(b))].map((name) => {
    const link = make("a", { href: `?level=${name}` }, name);
    link.ariaLabel = solved.has(name) ? `Level ${name}: solved` : `Level ${name}`;
    link.classList.toggle("solved", solved.has(name));
    if (name === shown) link.setAttribute("aria-current", "true");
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
    showAddress(`?level=${COURSE.find((it) => !solved.has(it)) ?? COURSE.at(-1)}`);
  }
  askLevel({ level: query().get("level") ?? "" });
}

listenToPlayer(view, true);
wirePencil(view);
followInPlace($("main"), () => {
  load();
  view.focus();
  scrollTo(0, 0);
});
onAddress(load);
load();
preloadJobWorker();
