import { allow, isAllowed } from "./consent.js";
import { Field, isPython } from "./entrants.js";
import { MarkTable } from "./mark-table.js";
import { showPlaces, showRank } from "./places.js";
import { ReplayViewer } from "./replay-viewer.js";
import { markPairing, showStandings } from "./standings.js";
import { tickedEntries } from "./models/entrants.js";
import { keepResults, lastResultsId, readResults, textOf } from "./models/results.js";
import { ask, preloadJobWorker, job } from "../../shared/python/client.js";
import { warm, withSandbox } from "../sandbox/sandboxes.js";
import {
  currentAddress,
  fragment,
  onAddress,
  query,
  showAddress,
  showQuery,
} from "../../shared/address.js";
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

/** @typedef {import("../../shared/progress.js").Options} Options */

const setup = firstAnswer("arena.setup");
const viewer = new ReplayViewer();
const menu = $("#game", HTMLSelectElement);
const progress = new Progress();
/** @type {Form<Omit<Py.Args<"arena.tournament">, "entries">>} */
const form = new Form("#question");
const marks = new MarkTable();
const field = new Field(form, setup, () => marks.show());
let tournament = firstAnswer("arena.tournament");
/** The query that brings back the tournament on screen, unless it is too large to keep. */
let asked = form.address;
const usual = asked;
/** The code in the address, once the visitor has asked for it to play. */
let entered = "";

/** @param {Py.ListedGame} game */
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

/** @param {Py.ListedGame | undefined} game */
function watch(game) {
  if (!game) return;
  select(game);
  showQuery(asked ? `${asked}&game=${game.number}` : form.touched ? form.address : "");
  const is_built_in = tournament.solvers.some((it) => it.name === game.solver && it.is_built_in);
  viewer.watch({ record: game.record, is_built_in });
}

/** @param {string | null} number */
const numbered = (number) => tournament.games.find((it) => String(it.number) === number);

/** @param {Py.Tournament} played */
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

/** @param {Py.Entry[]} entries @param {Options} options */
async function play(entries, options) {
  const { values, address } = form;
  if (entries.length) warm();
  const played = await withSandbox(options.signal, (runCode) =>
    job("arena.tournament", { ...values, entries }, { ...options, runCode }),
  );
  const query = entries.length ? await queryOfKept(played, address) : address;
  options.signal.throwIfAborted();
  show(played);
  asked = query;
}

/** @param {Py.Tournament} played @param {string} address */
async function queryOfKept(played, address) {
  const id = await keepResults(deps.store, played);
  return id && `${address}&results=${id}`;
}

/** The visitor's own, if a bot of theirs has played. */
const firstGame = () => numbered(String(tournament.places.own?.game)) ?? tournament.games[0];

/** Open on new results. @param {boolean} [isStep] Whether Back leads to those before. */
function openResults(isStep = true) {
  showAddress(asked + currentAddress().hash, isStep && tournament);
  watch(firstGame());
  reveal($("#standings > header"));
}

async function offerLastResults() {
  const last = await lastResultsId(deps.store);
  const link = $("#last-results", HTMLAnchorElement);
  link.hidden = !last;
  if (last) link.search = `results=${last}`;
}

/** @param {string} label @param {(options: Options) => Promise<unknown>} work */
const run = (label, work) => progress.run(label, work, form.errorHandler());

/** Play those who are ticked, and the bot that came from the workbench. @param {boolean} isStep */
function playField(isStep) {
  const link = fragment("enter") === entered ? entered : "";
  return run("Playing", async (options) => {
    let entries = await tickedEntries(deps);
    if (link) {
      const { kind, code } = await ask("editor.from_link", { link, kinds: [...ROLES] });
      const others = entries.filter((it) => it.role !== kind || it.code !== code);
      entries = [...others, { name: setup.visitor, role: roleOf({ kind }), code }];
    }
    await play(entries, options);
    openResults(isStep);
  });
}

/** @param {string} link Of the code. */
async function enter(link) {
  allow((entered = link));
  const before = tournament;
  showRank("Your bot is playing against the field…");
  setAnswerState(form.address === asked ? "fresh" : "none");
  await playField(false);
  setAnswerState("fresh");
  if (tournament === before) showRank("Your bot has not played yet.", "enter");
}

/** @param {Blob} file @param {Options} options */
async function showFile(file, { signal }) {
  const base64 = file.size > setup.largest_file ? "" : await base64Of(file);
  show(await job("arena.from_file", { base64, size: file.size }, { signal }));
}

/** @param {File[]} files Bots, or the results of a contest. */
function open(...files) {
  if (!allows("python")) return;
  if (files.length > 1 || isPython(files[0])) return void field.add(files).catch(report);
  progress.run(`Opening ${files[0].name}`, async (options) => {
    await showFile(files[0], options);
    asked = await queryOfKept(tournament, form.address);
    openResults();
  });
}

async function readAddress() {
  const [game, results] = [query().get("game"), query().get("results")];
  form.readAddress();
  field.show();
  const address = form.address + (results ? `&results=${encodeURIComponent(results)}` : "");
  if (address === asked) return watch(numbered(game));
  const before = tournament;
  setAnswerState("none");
  await run(results ? "Opening your results" : "Playing", async (options) => {
    if (results) await readResults(deps.store, results, (it) => showFile(new Blob([it]), options));
    else await play([], options);
    asked = address;
    watch(numbered(game) ?? firstGame());
  });
  if (tournament !== before) return;
  // It was cancelled or refused, so the address goes back to what is on screen.
  setAnswerState("fresh");
  watch(numbered(menu.value));
}

/** @param {boolean} asksForGames Whether the query does. */
async function followAddress(asksForGames) {
  if (fragment("code") !== null) return location.replace(`workbench/${location.hash}`);
  const link = fragment("enter");
  if (link && isAllowed(link)) entered = link;
  if (link && link === entered && !query().has("game")) {
    form.readAddress();
    return enter(link);
  }
  await (asksForGames ? readAddress() : offerLastResults());
  if (link && link !== entered && !tournament.places.own)
    showRank("This address brings a bot’s code. It runs only when you say so.", "enter");
}

menu.onchange = () => watch(numbered(menu.value));
form.element.addEventListener("submit", () => playField(true));
$("#markdown").onclick = () => copy(tournament.markdown, "The Markdown");
$("#save-results").onclick = () =>
  download("results", asked, async () => new File([textOf(tournament)], "results.jsonl"));
$("#mark").onclick = () => progress.run("Marking", (options) => marks.mark(options));
$("#enter").onclick = () => enter(fragment("enter") ?? "");
$("#to-games").onclick = () => {
  watch(firstGame());
  viewer.reveal();
};
acceptFiles($("#file", HTMLInputElement), open);
for (const input of ["#bot-files", "#bot-folder"])
  onFileChosen($(input, HTMLInputElement), (...files) => field.add(files).catch(report));
onAddress(() => followAddress(Boolean(location.search) || asked !== usual));

const elsewhere = isAddressCustom() && location.search;
show(tournament);
const firstReplay = firstAnswer("replay.game");
select(tournament.games[firstReplay.number - 1]);
viewer.show(firstReplay, false);
followAddress(Boolean(elsewhere) || query().has("game") || query().has("results"));
field.show();
preloadJobWorker();
