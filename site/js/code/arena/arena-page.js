// The script of the arena page, where maze bots play a tournament. An "architect" is a bot that
// builds mazes, and a "solver" is one that walks through them. Every solver plays in every
// architect's mazes, and one such pair is a "pairing". The page runs the tournament in Python,
// shows the standings, and replays any game.
//
// Besides the built-in bots, the visitor's own code can play. Each such bot is an "entry". It may
// be saved in this browser, or be brought from the workbench, which is the page for writing one. A
// teacher can also add a class's files, and have them marked against the course's lessons.
//
// The query holds the settings, the game being watched, and the id of any stored results. The
// fragment `#enter=` holds the code of a bot from the workbench. `firstAnswer` reads the result of
// a Python call that the build embedded in the HTML.
//
// A tournament reaches the screen in one of four ways, each of which ends in `show`:
// - The default one is embedded in the page.
// - The visitor submits the form (`playTournament`), or arrives with a bot (`enter`).
// - The address names settings or stored results (`readAddress`).
// - A results file is opened (`open`).
// `watch` then replays one of its games. `job` runs a slow Python call in a second worker, and
// `withSandbox` gives it a confined place to run visitors' code.
import { allow, isAllowed } from "./consent.js";
import { Entrants, isPython } from "./entrants.js";
import { MarkTable } from "./mark-table.js";
import { ReplayViewer } from "./replay-viewer.js";
import { markPairing, showPlaces, showStandings } from "./standings.js";
import { tickedEntries } from "./models/entrants.js";
import { keepResults, lastResultsId, readResults, textOf } from "./models/results.js";
import { ask, preloadJobWorker, job } from "../../shared/python/client.js";
import { prepareSandbox, withSandbox } from "../sandbox/sandboxes.js";
import * as address from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { $, setAnswerState, isAddressCustom, firstAnswer, reveal } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { acceptFiles, base64Of, onFileChosen } from "../../shared/files.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { report } from "../../shared/messages.js";
import { allows } from "../../shared/needs.js";
import { Progress } from "../../shared/progress.js";
import { roleOf, ROLES } from "../../shared/shelf/models/documents.js";

/** @import { Options } from "../../shared/progress.js" */

const setup = firstAnswer("arena.setup");
const viewer = new ReplayViewer();
const menu = $("#game", HTMLSelectElement);
const progress = new Progress();
/** @type {Form<Omit<Py.Args<"arena.tournament">, "entries">>} */
const form = new Form("#question");
const marks = new MarkTable();
const entrants = new Entrants(form, setup, () => marks.show());
let tournament = firstAnswer("arena.tournament");
/**
 * The query that brings back the tournament on screen. It is empty if that is too large to store.
 */
let shownQuery = form.address;
const defaultQuery = shownQuery;
/** The encoded bot in the fragment, once the visitor has agreed to run it. */
let approvedLink = "";

/**
 * Fill the menu with the games of one pairing, and select one of them.
 * @param {Py.ListedGame} game
 */
function select(game) {
  const { architect, solver } = game;
  const games = tournament.games.filter((it) => it.architect === architect && it.solver === solver);
  const label = (/** @type {Py.ListedGame} */ it) =>
    `Size ${it.size}, round ${it.round}${it.status === "solved" ? "" : `: ${it.status}`}`;
  menu.replaceChildren(
    ...games.map((it) => new Option(label(it), String(it.number), false, it === game)),
  );
  markPairing(architect, solver);
}

/**
 * Replay a game, and put its number in the address.
 * @param {Py.ListedGame | undefined} game
 */
function watch(game) {
  if (!game) return;
  select(game);
  address.showQuery(
    shownQuery ? `${shownQuery}&game=${game.number}` : form.touched ? form.address : "",
  );
  const is_built_in = tournament.solvers.some((it) => it.name === game.solver && it.is_built_in);
  viewer.watch({ record: game.record, is_built_in });
}

/** @param {string | null} number */
const gameNumbered = (number) => tournament.games.find((it) => String(it.number) === number);

/**
 * Show a tournament's standings.
 * @param {Py.Tournament} played
 */
function show(played) {
  tournament = played;
  showPlaces(played.places);
  showRank(played.places.own?.text ?? "", "to-games");
  $("#last-results").hidden = true;
  form.showError();
  showStandings(played, (architect, solver) => {
    watch(played.games.find((it) => it.architect === architect && it.solver === solver));
    viewer.reveal();
  });
  setAnswerState("fresh");
}

/**
 * Show a line about the visitor's bot, or with no text hide it.
 * @param {string} text
 * @param {"to-games" | "enter"} [button] The id of the button to show beside it.
 */
function showRank(text, button) {
  $("#rank").textContent = text;
  $("#rank-line").hidden = !text;
  for (const id of ["to-games", "enter"]) $(`#${id}`).hidden = id !== button;
}

/**
 * Play a tournament between the chosen built-in bots and some entries, and show it.
 * @param {Py.Entry[]} entries
 * @param {Options} options
 */
async function play(entries, options) {
  const { values, address: settings } = form;
  if (entries.length) prepareSandbox();
  const played = await withSandbox(options.signal, (runCode) =>
    job("arena.tournament", { ...values, entries }, { ...options, runCode }),
  );
  const playedQuery = entries.length ? await storeResults(played, settings) : settings;
  options.signal.throwIfAborted();
  show(played);
  shownQuery = playedQuery;
}

/**
 * Store results that the settings alone cannot reproduce. Return the query that opens them, or ""
 * if they are too large.
 * @param {Py.Tournament} played
 * @param {string} settings
 */
async function storeResults(played, settings) {
  const id = await keepResults(deps.store, played);
  return id && `${settings}&results=${id}`;
}

/** Return the game to show first: one that the visitor's bot played, if there is one. */
const firstGame = () => gameNumbered(String(tournament.places.own?.game)) ?? tournament.games[0];

/**
 * Put new results in the address, replay their first game, and scroll to the standings.
 * @param {boolean} [isNewEntry] Whether to add a history entry, so that Back shows the old results.
 */
function openResults(isNewEntry = true) {
  // The second argument names the cause of the change. A new cause makes a new history entry.
  address.showAddress(shownQuery + address.currentAddress().hash, isNewEntry && tournament);
  watch(firstGame());
  reveal($("#standings > header"));
}

/** Show a link to the most recently stored results, if there are any. */
async function offerLastResults() {
  const last = await lastResultsId(deps.store);
  const link = $("#last-results", HTMLAnchorElement);
  link.hidden = !last;
  if (last) link.search = `results=${last}`;
}

/**
 * Run some work with a progress bar and a Cancel button, and show any error in the form.
 * @param {string} label
 * @param {(options: Options) => Promise<unknown>} work
 */
const run = (label, work) => progress.run(label, work, form.errorHandler());

/**
 * Play a tournament with the ticked bots, and the bot that came from the workbench.
 * @param {boolean} isNewEntry
 */
function playTournament(isNewEntry) {
  const link = address.fragment("enter") === approvedLink ? approvedLink : "";
  return run("Playing", async (options) => {
    let entries = await tickedEntries(deps);
    if (link) {
      const { kind, code } = await ask("editor.from_link", { link, kinds: [...ROLES] });
      // The same code may also be ticked on the shelf. It must play only once.
      const others = entries.filter((it) => it.role !== kind || it.code !== code);
      entries = [...others, { name: setup.visitor, role: roleOf({ kind }), code }];
    }
    await play(entries, options);
    openResults(isNewEntry);
  });
}

/**
 * Run a tournament with the visitor's bot in it.
 * @param {string} link The bot's code, as encoded in the address.
 */
async function enter(link) {
  allow((approvedLink = link));
  const before = tournament;
  showRank("Your bot is playing against the others…");
  setAnswerState(form.address === shownQuery ? "fresh" : "none");
  await playTournament(false);
  setAnswerState("fresh");
  // `tournament` is unchanged if the run was cancelled or failed.
  if (tournament === before) showRank("Your bot has not played yet.", "enter");
}

/**
 * Show the tournament in a results file.
 * @param {Blob} file
 * @param {Options} options
 */
async function showFile(file, { signal }) {
  const base64 = file.size > setup.largest_file ? "" : await base64Of(file);
  show(await job("arena.from_file", { base64, size: file.size }, { signal }));
}

/**
 * Handle chosen or dropped files.
 * @param {File[]} files Bots, or the results of a contest.
 */
function open(...files) {
  if (!allows("python")) return;
  if (files.length > 1 || isPython(files[0])) return void entrants.add(files).catch(report);
  progress.run(`Opening ${files[0].name}`, async (options) => {
    await showFile(files[0], options);
    shownQuery = await storeResults(tournament, form.address);
    openResults();
  });
}

/** Show the tournament and the game that the query names. */
async function readAddress() {
  const [game, results] = ["game", "results"].map((name) => address.query().get(name));
  form.readAddress();
  entrants.show();
  const wanted = form.address + (results ? `&results=${encodeURIComponent(results)}` : "");
  if (wanted === shownQuery) return watch(gameNumbered(game));
  const before = tournament;
  setAnswerState("none");
  await run(results ? "Opening your results" : "Playing", async (options) => {
    if (results) await readResults(deps.store, results, (it) => showFile(new Blob([it]), options));
    else await play([], options);
    shownQuery = wanted;
    watch(gameNumbered(game) ?? firstGame());
  });
  if (tournament !== before) return;
  // It was cancelled or refused, so the address goes back to what is on screen.
  setAnswerState("fresh");
  watch(gameNumbered(menu.value));
}

/**
 * Act on the whole address. Code in it runs only if the visitor has agreed.
 * @param {boolean} asksForGames Whether the query names a tournament or a game.
 */
async function followAddress(asksForGames) {
  // Released links to the editor pointed at this page.
  if (address.fragment("code") !== null) return location.replace(`workbench/${location.hash}`);
  const link = address.fragment("enter");
  if (link && isAllowed(link)) approvedLink = link;
  // An approved bot plays at once. A `game` in the query means that it has played, as after a
  // reload.
  if (link && link === approvedLink && !address.query().has("game")) {
    form.readAddress();
    return enter(link);
  }
  await (asksForGames ? readAddress() : offerLastResults());
  if (link && link !== approvedLink && !tournament.places.own)
    showRank("This address brings a bot’s code. It runs only when you say so.", "enter");
}

menu.onchange = () => watch(gameNumbered(menu.value));
form.element.addEventListener("submit", () => playTournament(true));
$("#markdown").onclick = () => copy(tournament.markdown, "The Markdown");
$("#save-results").onclick = () =>
  download("results", shownQuery, async () => new File([textOf(tournament)], "results.jsonl"));
$("#mark").onclick = () => progress.run("Marking", (options) => marks.mark(options));
$("#enter").onclick = () => enter(address.fragment("enter") ?? "");
$("#to-games").onclick = () => {
  watch(firstGame());
  viewer.reveal();
};
acceptFiles($("#file", HTMLInputElement), open);
for (const input of ["#bot-files", "#bot-folder"])
  onFileChosen($(input, HTMLInputElement), (...files) => entrants.add(files).catch(report));
address.onAddress(() => followAddress(Boolean(location.search) || shownQuery !== defaultQuery));

// Start with the default tournament, which the build embedded in the page.
const hasSettings = isAddressCustom() && location.search !== "";
show(tournament);
const firstReplay = firstAnswer("replay.game");
select(tournament.games[firstReplay.number - 1]);
viewer.show(firstReplay, false);
followAddress(hasSettings || ["game", "results"].some((name) => address.query().has(name)));
entrants.show();
preloadJobWorker();
