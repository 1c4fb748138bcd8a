import { markPairing, showStandings } from "../arena/standings.js";
import { ReplayViewer } from "../arena/replay-viewer.js";
import { CodePanel } from "../editor/code-panel.js";
import { ask, job } from "../python/client.js";
import { warm, withSandbox } from "../sandbox/sandbox.js";
import { onAddress, query, showQuery } from "../shared/address.js";
import { $, answerIs, asksOther, firstAnswer, reveal } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { acceptFiles, base64Of } from "../shared/files.js";
import { Form } from "../shared/form.js";
import { copy } from "../shared/clipboard.js";
import { Progress } from "../shared/progress.js";

/** @typedef {import("../shared/progress.js").Options} Options */

const setup = firstAnswer("arena.setup");
const viewer = new ReplayViewer();
const menu = $("#game", HTMLSelectElement);
const progress = new Progress();
/** @type {Form<Py.Args<"arena.tournament">>} */
const form = new Form("#question", () => form.complain());
const panel = new CodePanel("arena", setup.starters, { changed: hideRank, run: enter });
let tournament = firstAnswer("arena.tournament");
/** The query that plays the tournament on screen, unless it needs a file or the visitor's code. */
let asked = form.address;

/** A rank belongs to the code and the results that it came from. */
function hideRank() {
  $("#rank-line").hidden = true;
}

/** @param {Py.ListedGame} game */
function select(game) {
  const { architect, solver } = game;
  const games = tournament.games.filter((it) => it.architect === architect && it.solver === solver);
  const label = (/** @type {Py.ListedGame} */ it) =>
    `Size ${it.size}, round ${it.round}: ${it.status}`;
  menu.replaceChildren(
    ...games.map((it) => new Option(label(it), String(it.number), false, it === game)),
  );
  markPairing(architect, solver);
}

/** @param {Py.ListedGame | undefined} game */
function watch(game) {
  if (!game) return;
  select(game);
  showQuery(asked ? `${asked}&game=${game.number}` : form.touched ? form.address : "");
  viewer.watch(game);
}

/** @param {string | null} number */
const numbered = (number) => tournament.games.find((it) => String(it.number) === number);

/** @param {Py.Tournament} played */
function show(played) {
  tournament = played;
  hideRank();
  form.complain();
  showStandings(played, (architect, solver) => {
    watch(played.games.find((it) => it.architect === architect && it.solver === solver));
    reveal($("#maze"));
  });
  answerIs("fresh");
}

/** @param {string | null} [game] Which to watch afterwards. */
function run(game = null) {
  const { values, address } = form;
  const work = async (/** @type {Options} */ options) => {
    show(await job("arena.tournament", values, options));
    asked = address;
    watch(numbered(game) ?? tournament.games[0]);
    reveal($("#maze"));
  };
  return progress.run("Playing", work, (error) => form.complain(error));
}

/** Play the tournament with the visitor's bot in it. */
function enter() {
  const request = { ...form.values, role: panel.kind, code: panel.code };
  warm();
  const work = async (/** @type {Options} */ options) => {
    const played = await withSandbox(options.signal, (runCode) =>
      job("arena.tournament", request, { ...options, runCode }),
    );
    show(played);
    asked = "";
    const role = /** @type {"architect" | "solver"} */ (request.role);
    const own = tournament.games.filter((it) => it[role] === setup.visitor);
    const field = tournament[`${role}s`].map((it) => it.name);
    const flawed = own.filter((it) => it.cause);
    const rank = `Your ${role} is number ${field.indexOf(setup.visitor) + 1} of ${field.length}.`;
    $("#rank").textContent = flawed.length
      ? `${rank} Game ${flawed[0].number}: ${flawed[0].cause}`
      : rank;
    $("#rank-line").hidden = false;
    watch(flawed[0] ?? own[0]);
    reveal($(flawed.length ? "#status" : "#rank-line"));
  };
  hideRank();
  progress.run("Playing your bot against the field", work, (error) => form.complain(error));
}

/** @param {File} file */
function open(file) {
  progress.run(`Opening ${file.name}`, async ({ signal }) => {
    const base64 = file.size > setup.largest_file ? "" : await base64Of(file);
    show(await job("arena.from_file", { base64, size: file.size }, { signal }));
    asked = "";
    watch(tournament.games[0]);
    reveal($("#maze"));
  });
}

async function readAddress() {
  const game = query().get("game");
  form.readAddress();
  if (form.address === asked) return watch(numbered(game));
  const before = tournament;
  answerIs("none");
  await run(game);
  if (tournament !== before) return;
  // It was cancelled or refused, so the address goes back to what is on screen.
  answerIs("fresh");
  watch(numbered(menu.value));
}

menu.onchange = () => watch(numbered(menu.value));
form.element.addEventListener("submit", () => run());
$("#markdown").onclick = () => copy(tournament.markdown, "The Markdown");
$("#download").onclick = () =>
  download("program", { role: panel.kind, code: panel.code }, (request) =>
    ask("arena.program", request),
  );
$("#starter").onclick = () => panel.startAgain();
$("#to-games").onclick = () => reveal($("#maze"));
$("#editor").addEventListener("focusin", warm, { once: true });
acceptFiles($("#file", HTMLInputElement), open);
onAddress(() => location.search && readAddress());

const elsewhere = asksOther() && location.search;
show(tournament);
const firstReplay = firstAnswer("arena.replay");
select(tournament.games[firstReplay.number - 1]);
viewer.show(firstReplay, false);
if (elsewhere || query().has("game")) readAddress();
panel.begin();
