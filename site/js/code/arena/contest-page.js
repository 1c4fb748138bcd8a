// The script of the contest page, which shows a contest that `clew site --results` has published:
// its standings, and a replay of any game. It reads standings.json, and fetches games only as they
// are watched. They are stored in "bundles", which are JSON files of many games each.
//
// The contest is between maze bots. An "architect" is a bot that builds mazes, and a "solver" is
// one that walks through them. Each architect builds one maze of each size in each round, and every
// solver plays in it.
import { ReplayViewer } from "./replay-viewer.js";
import { markPairing, showStandings } from "./standings.js";
import { currentAddress, onAddress, query, showAddress } from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { $, $$, markResults } from "../../shared/dom.js";
import { valuesIn } from "../../shared/query.js";

/** The four things that identify a game. Each has a menu and a query parameter. */
const KEYS = /** @type {const} */ (["architect", "solver", "size", "round"]);
const ROLES = /** @type {const} */ (["architect", "solver"]);
const STANDINGS = "standings.json";
const UNREACHABLE = "It could not be fetched. Check your connection, and reload the page.";
/** @typedef {Record<string, string>} Game The value of each of the KEYS. */

const viewer = new ReplayViewer();
/** @param {keyof Game} key */
const menu = (key) => $(`#${key}`, HTMLSelectElement);
let fetching = new AbortController();

/**
 * Fetch a file, or return null if it does not exist. The cache is checked with the server, because
 * a contest is published again as it grows.
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
async function fetchText(path, signal) {
  const response = await fetch(path, { cache: "no-cache", signal });
  if (response.ok) return response.text();
  if (response.status === 404) return null;
  throw new Error(`${path} answered ${response.status}`);
}

/**
 * Fetch a game's record as JSON, or return null if it was not played. The formula for its bundle
 * must match py/clew/bridge/messages/published.py.
 * @param {Py.PublishedContest} contest
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function recordOf(contest, game, signal) {
  const [architect, solver] = ROLES.map((role) => playerIn(contest, game, role)?.folder ?? "");
  if (contest.version === 1)
    return fetchText(`games/${architect}/${solver}/${game.size}-${game.round}.json`, signal);
  // Version 1, above, has a file for each game. Version 2 spreads the games over `bundles` files,
  // by a number made from the two bots, the size and the round. A bot's `folder` is a hash of its
  // name, in hex. Fetch that one bundle, and search it for the game.
  const { bundles, stride } = contest;
  const pairing = parseInt(architect, 16) + parseInt(solver, 16);
  const place = pairing + stride * Number(game.size) + Number(game.round);
  const text = await fetchText(`games/${bundles}-${place % bundles}.json`, signal);
  /** @type {Record<keyof Game, unknown>[]} */
  const bundle = JSON.parse(text ?? "[]");
  const found = bundle.find((it) => KEYS.every((key) => String(it[key]) === game[key]));
  return found ? JSON.stringify(found) : null;
}

/**
 * @param {Py.PublishedContest} contest
 * @param {Game} game
 * @param {(typeof ROLES)[number]} role
 */
const playerIn = (contest, game, role) => contest[`${role}s`].find((it) => it.name === game[role]);

/**
 * Fetch a game, and replay it.
 * @param {Py.PublishedContest} contest
 * @param {Game} game
 */
async function watch(contest, game) {
  fetching.abort();
  const { signal } = (fetching = new AbortController());
  for (const key of KEYS) menu(key).value = game[key];
  markPairing(game.architect, game.solver);
  viewer.clear("Fetching the game…");
  const solver = playerIn(contest, game, "solver");
  try {
    // A menu's value is empty if the address names something that is not among its options.
    const isListed = KEYS.every((it) => menu(it).value);
    const record = isListed ? await recordOf(contest, game, signal) : null;
    if (record) viewer.watch({ record, is_built_in: Boolean(solver?.is_built_in) });
    else viewer.clear("No such game has been played. Choose another.");
  } catch {
    if (!signal.aborted) viewer.clear(UNREACHABLE);
  }
}

function scrollToGame() {
  $("#watch").scrollIntoView();
  $("#replay").scrollIntoView({ block: "nearest" });
}

/**
 * Reload the page if newer standings have been published, since the games would not match ours.
 * @param {string} text
 */
async function reloadIfChanged(text) {
  if ((await fetchText(STANDINGS).catch(() => text)) !== text) location.reload();
}

/**
 * Fill the page from the text of standings.json, and connect its controls.
 * @param {string} text
 */
function show(text) {
  /** @type {Py.PublishedContest} */
  const contest = JSON.parse(text);
  const { standings, sizes, rounds } = contest;
  const [architect, solver] = ROLES.map((role) => standings[`${role}s`][0].name);
  /**
   * The two leaders' first game.
   * @type {Game}
   */
  const defaultGame = { architect, solver, size: String(sizes[0]), round: "1" };
  const inMenus = () =>
    Object.fromEntries(KEYS.map((key) => [key, menu(key).value || defaultGame[key]]));
  const readAddress = () => watch(contest, valuesIn(query(), defaultGame));
  /** @param {Game} game */
  const choose = (game) => {
    // Quick changes with the same cause, "game", make one history entry.
    showAddress(`?${new URLSearchParams(game)}`, "game");
    watch(contest, game);
    reloadIfChanged(text);
  };

  if (contest.title) $("h1").textContent = contest.title;
  if (contest.url) $("#enter a", HTMLAnchorElement).href = contest.url;
  $("#enter").hidden = !contest.url;
  for (const role of ROLES)
    menu(role).append(...contest[`${role}s`].map((it) => new Option(it.label, it.name)));
  menu("size").append(...sizes.map((it) => new Option(String(it))));
  menu("round").append(...Array.from({ length: rounds }, (_, at) => new Option(String(at + 1))));
  showStandings(standings, (architect, solver) => {
    choose({ ...inMenus(), architect, solver });
    viewer.reveal();
  });
  for (const part of $$(".published, #to-games")) part.hidden = false;
  markResults("fresh");

  $("#which-game").onchange = () => choose(inMenus());
  $("#to-games").onclick = scrollToGame;
  $("#copy-link").onclick = () =>
    copy(new URL(`?${new URLSearchParams(inMenus())}`, currentAddress()).href, "This game’s link");
  onAddress(readAddress);
  readAddress();
  if (KEYS.some((key) => query().has(key))) scrollToGame();
}

const showSummary = (/** @type {string} */ text) => ($("#summary").textContent = text);
// `show` can fail too, as when a host answers with an HTML page in place of the JSON.
fetchText(STANDINGS)
  .then((text) => (text ? show(text) : showSummary("No contest is published here.")))
  .catch(() => showSummary(UNREACHABLE));
