// The script of the arena page, where maze bots play a tournament: the built-in bots, and any of
// the visitor's own. Each action gets a tournament, and hands it to the `view`. The HTML comes with
// the default tournament already in it.
//
// The address can name all that is on screen:
//
//     ?sizes=15&rounds=3&seed=1  &results=ID           &game=7         #enter=CODE
//     the form's settings        stored results, if    the game in     the "linked bot", from
//                                own bots played       the replay      the workbench page
//
// Anyone can write a link, so the linked bot runs only once the visitor has "approved" it.
// `markResults` hides the standings ("none") or shows them ("fresh").
import * as address from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { deps } from "../../shared/dependencies.js";
import { $, markResults, embeddedResult, reveal } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { acceptFiles, onFileChosen } from "../../shared/files.js";
import { Form } from "../../shared/form.js";
import { allows } from "../../shared/needs.js";
import { Progress } from "../../shared/progress.js";
import { preloadJobWorker } from "../../shared/python/client.js";
import { addClassFiles, isPython } from "./class-files.js";
import { Entrants } from "./entrants.js";
import { approve, botLink, hasApprovedBot, withLinkedBot } from "./linked-bot.js";
import { MarkTable } from "./mark-table.js";
import { tickedEntries } from "./models/entrants.js";
import { lastResultsId, textOf } from "./models/results.js";
import { showBotBanner, TournamentView } from "./tournament-view.js";
import * as tournaments from "./tournaments.js";

/** @import { Options } from "../../shared/progress.js" */

const progress = new Progress();
/** @type {Form<Omit<Py.Args<"arena.tournament">, "entries">>} */
const form = new Form("#question");
const marks = new MarkTable();
const entrants = new Entrants(form, () => marks.show());
const view = new TournamentView(form);
/** `view.query` is the query of the tournament on screen, which is still the default one. */
const defaultQuery = view.query;

// Getting a tournament.

/**
 * Play the form's settings, with the ticked bots and any approved bot in the address. Return
 * whether that finished, rather than being cancelled or refused.
 * @param {{addsToHistory: boolean}} options Whether Back should then show the old results.
 */
function playChosenBots({ addsToHistory }) {
  const { values, queryString: settingsQuery } = form;
  const play = async (/** @type {Options} */ options) => {
    const ticked = await tickedEntries(deps);
    const entries = await withLinkedBot(ticked, embeddedResult("arena.setup").visitor);
    const tournament = await tournaments.play({ ...values, entries }, options);
    const query = entries.length
      ? await tournaments.store(tournament, settingsQuery)
      : settingsQuery;
    options.signal.throwIfAborted();
    presentNewResults(tournament, query, { addsToHistory });
  };
  return progress.run("Playing", play, form.errorHandler());
}

/** Approve the bot in the address, and play a tournament with it. */
async function enterLinkedBot() {
  approve(botLink());
  showBotBanner("Your bot is playing against the others…");
  // Meanwhile, the old standings stay on screen only if they are for the same settings.
  markResults(form.queryString === view.query ? "fresh" : "none");
  const finished = await playChosenBots({ addsToHistory: false });
  markResults("fresh");
  if (!finished) showBotBanner("Your bot has not played yet.", "enter");
}

/** @param {File[]} files Chosen or dropped: either pupils' bots, or one results file. */
function openFiles(...files) {
  if (!allows("python")) return;
  if (files.length > 1 || isPython(files[0])) return addBots(...files);
  progress.run(`Opening ${files[0].name}`, async (options) => {
    const tournament = await tournaments.fromFile(files[0], options);
    const query = await tournaments.store(tournament, form.queryString);
    presentNewResults(tournament, query, { addsToHistory: true });
  });
}

/** @param {File[]} files */
const addBots = (...files) => addClassFiles(files, entrants).catch(deps.report);

/**
 * Show a tournament, put it in the address, replay its first game, and scroll to its standings.
 * @param {Py.Tournament} tournament
 * @param {string} query
 * @param {{addsToHistory: boolean}} options
 */
function presentNewResults(tournament, query, { addsToHistory }) {
  view.show(tournament, query);
  // `showAddress` adds a history entry unless its `cause` is null or the same as the last time.
  const cause = addsToHistory ? Symbol("unique") : null;
  address.showAddress(query + address.currentAddress().hash, cause);
  view.replay();
  reveal($("#standings > header"));
}

// Following the address.

/** Act on the address, when the page opens and after Back or Forward. */
async function followAddress() {
  // The code editor was once on this page, and people still have links to it.
  if (address.fragment("code") !== null) return location.replace(`workbench/${location.hash}`);
  // Playing puts a `game` in the query, so a reload does not play the linked bot again.
  const hasPlayed = address.query().has("game");
  if (hasApprovedBot() && !hasPlayed) {
    form.readAddress();
    return enterLinkedBot();
  }
  const isFreshVisit = location.search === "" && view.query === defaultQuery;
  await (isFreshVisit ? offerLastResults() : showTournamentInQuery());
  // `places.own` is the rank of the visitor's bot, which the banner is then busy showing.
  if (botLink() && !hasApprovedBot() && !view.tournament.places.own)
    showBotBanner("This address brings a bot’s code. It runs only when you say so.", "enter");
}

/** Show the tournament and the game that the query names: from storage, or by playing it. */
async function showTournamentInQuery() {
  const game = address.query().get("game");
  const id = address.query().get("results");
  form.readAddress();
  entrants.show();
  const query = form.queryString + (id ? `&results=${encodeURIComponent(id)}` : "");
  // The tournament may be on screen already.
  if (query === view.query) return game ? view.replay(game) : offerLastResults();
  const request = { ...form.values, entries: [] };
  const load = async (/** @type {Options} */ options) => {
    const loading = id ? tournaments.fromStore(id, options) : tournaments.play(request, options);
    view.show(await loading, query);
    view.replay(game);
  };
  markResults("none");
  const label = id ? "Opening your results" : "Playing";
  if (await progress.run(label, load, form.errorHandler())) return;
  // It was cancelled or refused, so the screen and the address go back to the old tournament.
  markResults("fresh");
  view.replay(view.gameMenu.value);
}

/** Show a link to the most recently stored results, if there are any. */
async function offerLastResults() {
  const id = await lastResultsId(deps.store);
  const link = $("#last-results", HTMLAnchorElement);
  link.hidden = !id;
  if (id) link.search = `results=${id}`;
}

// Controls, and start-up.

form.element.addEventListener("submit", () => playChosenBots({ addsToHistory: true }));
$("#enter").onclick = enterLinkedBot;
$("#markdown").onclick = () => copy(view.tournament.markdown, "The Markdown");
$("#save-results").onclick = () =>
  download("results", view.query, async () => new File([textOf(view.tournament)], "results.jsonl"));
$("#mark").onclick = () => progress.run("Marking", (options) => marks.mark(options));
acceptFiles($("#file", HTMLInputElement), openFiles);
for (const input of ["#bot-files", "#bot-folder"])
  onFileChosen($(input, HTMLInputElement), addBots);
address.onAddress(followAddress);

followAddress();
entrants.show();
preloadJobWorker();
