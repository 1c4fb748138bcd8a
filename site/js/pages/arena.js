import { wireBotButtons } from "../arena/bot-buttons.js";
import { Field, isPython } from "../arena/field.js";
import { ReplayViewer } from "../arena/replay-viewer.js";
import { markPairing, showStandings } from "../arena/standings.js";
import { CodePanel } from "../editor/code-panel.js";
import { markMistake } from "../editor/line-marks.js";
import { tickedEntries } from "../models/arena/field.js";
import { keepResults, lastResultsId, readResults, textOf } from "../models/arena/results.js";
import { ask, expectJobs, job } from "../python/client.js";
import { warm, withSandbox } from "../sandbox/sandboxes.js";
import {
  currentAddress,
  isOwnAddress,
  onAddress,
  query,
  showAddress,
  showQuery,
} from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { $, answerIs, asksOther, firstAnswer, reveal } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { acceptFiles, base64Of, onFileChosen } from "../shared/files.js";
import { Form } from "../shared/form.js";
import { given } from "../shared/given.js";
import { report } from "../shared/messages.js";
import { Progress } from "../shared/progress.js";
import { roleOf } from "../models/shelf/documents.js";

/** @typedef {import("../shared/progress.js").Options} Options */

const setup = firstAnswer("arena.setup");
const viewer = new ReplayViewer();
const menu = $("#game", HTMLSelectElement);
const progress = new Progress();
/** @type {Form<Omit<Py.Args<"arena.tournament">, "entries">>} */
const form = new Form("#question", () => form.complain());
const panel = new CodePanel("arena", setup.starters, { changed: hideRank, run: enter });
const field = new Field(form, setup);
let tournament = firstAnswer("arena.tournament");
/** The query that brings back the tournament on screen, unless it is too large to keep. */
let asked = form.address;
const usual = asked;
/** The code that was last sent in from the editor. */
let entered = "";

/** A rank belongs to the code and the results that it came from. */
function hideRank() {
  $("#rank-line").hidden = true;
}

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
  hideRank();
  $("#last-results").hidden = true;
  form.complain();
  showStandings(played, (architect, solver) => {
    watch(played.games.find((it) => it.architect === architect && it.solver === solver));
    viewer.reveal();
  });
  answerIs("fresh");
}

/** @param {Py.Entry[]} entries @param {Options} options */
async function play(entries, options) {
  const { values, address } = form;
  if (entries.length) warm();
  const played = await withSandbox(options.signal, (runCode) =>
    job("arena.tournament", { ...values, entries }, { ...options, runCode, partial: showMistake }),
  );
  const query = entries.length ? await queryOfKept(played, address) : address;
  options.signal.throwIfAborted();
  show(played);
  asked = query;
}

/** @param {Py.Tournament} played @param {string} address */
async function queryOfKept(played, address) {
  const id = await keepResults(given.store, played);
  return id && `${address}&results=${id}`;
}

/** Show a game of new results. Back leads to those before. @param {Py.ListedGame} game */
function openWith(game) {
  showAddress(asked + currentAddress().hash, tournament, isOwnAddress());
  watch(game);
}

async function offerLastResults() {
  const last = await lastResultsId(given.store);
  const link = $("#last-results", HTMLAnchorElement);
  link.hidden = !last;
  if (last) link.search = `results=${last}`;
}

/** @param {Py.Mistake} mistake */
function showMistake(mistake) {
  if (entered === panel.code.text) markMistake(panel.editor.view, mistake);
}

/** @param {string} label @param {(options: Options) => Promise<unknown>} work */
const run = (label, work) => progress.run(label, work, (error) => form.complain(error));

function playField() {
  run("Playing", async (options) => {
    await panel.code.saved();
    await play(await tickedEntries(given), options);
    openWith(tournament.games[0]);
    reveal($("#boards"));
  });
}

/** Play the tournament with the code in the editor in it. */
function enter() {
  const { doc, text: code } = panel.code;
  const role = roleOf(doc);
  entered = code;
  hideRank();
  markMistake(panel.editor.view, null);
  run("Playing your bot against the field", async (options) => {
    const mistake = await ask("arena.syntax_mistake", { code });
    if (mistake) {
      showMistake(mistake);
      return showRank(`Nothing was run. ${mistake.text}`, false);
    }
    await play(
      [...(await tickedEntries(given, doc.id)), { name: setup.visitor, role, code }],
      options,
    );
    const own = tournament.games.filter((it) => it[role] === setup.visitor);
    const flawed = own.find((it) => it.cause);
    const ranked = tournament[`${role}s`].filter((it) => it.place);
    const place = ranked.find((it) => it.name === setup.visitor)?.place;
    const shared = ranked.filter((it) => it.place === place).length > 1 ? ", in a tie" : "";
    const rank = place
      ? `Your ${role} is number ${place} of ${ranked.length}${shared}.`
      : `Your ${role} is not ranked, since none of its games was scored.`;
    openWith(flawed ?? own[0]);
    showRank(flawed ? `${rank} Game ${flawed.number}: ${flawed.cause}` : rank, true);
    if (!flawed) reveal($("#rank-line"));
  });
}

/** @param {string} text @param {boolean} hasGames */
function showRank(text, hasGames) {
  $("#rank").textContent = text;
  $("#to-games").hidden = !hasGames;
  $("#rank-line").hidden = false;
}

/** @param {Blob} file @param {Options} options */
async function showFile(file, { signal }) {
  const base64 = file.size > setup.largest_file ? "" : await base64Of(file);
  show(await job("arena.from_file", { base64, size: file.size }, { signal }));
}

/** @param {File[]} files Bots, or the results of a contest. */
function open(...files) {
  if (files.length > 1 || isPython(files[0])) return void field.add(files).catch(report);
  progress.run(`Opening ${files[0].name}`, async (options) => {
    await showFile(files[0], options);
    asked = await queryOfKept(tournament, form.address);
    openWith(tournament.games[0]);
    viewer.reveal();
  });
}

async function readAddress() {
  const [game, results] = [query().get("game"), query().get("results")];
  form.readAddress();
  field.show();
  const address = form.address + (results ? `&results=${encodeURIComponent(results)}` : "");
  if (address === asked) return watch(numbered(game));
  const before = tournament;
  answerIs("none");
  await run(results ? "Opening your results" : "Playing", async (options) => {
    if (results) await readResults(given.store, results, (it) => showFile(new Blob([it]), options));
    else await play([], options);
    asked = address;
    watch(numbered(game) ?? tournament.games[0]);
  });
  if (tournament !== before) return;
  // It was cancelled or refused, so the address goes back to what is on screen.
  answerIs("fresh");
  watch(numbered(menu.value));
}

menu.onchange = () => watch(numbered(menu.value));
form.element.addEventListener("submit", playField);
$("#markdown").onclick = () => copy(tournament.markdown, "The Markdown");
$("#save-results").onclick = () =>
  download("results", asked, async () => new File([textOf(tournament)], "results.jsonl"));
wireBotButtons(panel);
$("#to-games").onclick = () => viewer.reveal();
$("#editor").addEventListener("focusin", () => warm(), { once: true });
acceptFiles($("#file", HTMLInputElement), open);
onFileChosen($("#bot-files", HTMLInputElement), (...files) => field.add(files).catch(report));
onAddress(() => (location.search || asked !== usual) && readAddress());

const elsewhere = asksOther() && location.search;
show(tournament);
const firstReplay = firstAnswer("replay.game");
select(tournament.games[firstReplay.number - 1]);
viewer.show(firstReplay, false);
if (elsewhere || query().has("game") || query().has("results")) readAddress();
else offerLastResults();
field.show();
panel.begin();
expectJobs();
