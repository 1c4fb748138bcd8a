// The script of a daily maze's page (templates/daily.html). There are two series, the quick maze and
// Tally, whose own script adds to this one. It connects two models to the views: `daily` knows the
// date and the streak of days solved, and `play` is the game itself.
import * as address from "../../shared/address.js";
import { waitText } from "../../shared/clock.js";
import { deps } from "../../shared/dependencies.js";
import { $, siteUrl } from "../../shared/dom.js";
import { queryOf } from "../../shared/query.js";
import { Daily } from "../models/daily.js";
import { GameInPlay } from "../models/game-in-play.js";
import { listenToPlayer } from "../play/controls.js";
import { GameView, showAddressError } from "../play/game-view.js";
import { prepareNextPuzzle, settingsLike } from "../play/next-puzzle.js";
import { showByline } from "./byline.js";
import { showCalendar } from "./calendar.js";
import { showRival } from "./rival.js";
import { prepareShare } from "./share-button.js";
import { showStatistics } from "./statistics.js";
import { wireStreakFile } from "./streak-file.js";

/** @import { Screen } from "../models/game-state.js" */
/** @typedef {{puzzle: Py.PlayableMaze, result: Py.GameResult}} CountedGame */

const series = $(".toy").matches(".tally-page") ? "tally" : "quick";
const play = new GameInPlay(deps);
export const view = new GameView(play);
const daily = new Daily(deps, play, series);
// A link from a friend also holds their game, the "rival".
const openAddress = () => daily.open(address.query().get("date"), address.fragment("rival"));

play.watch(showCountedGame);
daily.watch(showDay);
listenToPlayer(view);
wireStreakFile(daily, play);
view.onNavigate(openAddress);
document.addEventListener("visibilitychange", () => document.hidden || daily.refresh());

// "Another one" goes to free play, with a new maze like this one.
prepareNextPuzzle(play, settingsLike);
$("#another").onclick = () => {
  const { puzzle } = play.state;
  if (puzzle) location.assign(siteUrl(`maze/?${queryOf(settingsLike(puzzle), { fog: "on" })}`));
};

// An address that this tab wrote itself means a reload, or Back.
if (address.isOwnWorkAddress()) daily.resume(address.query().get("date"));
else openAddress();

/**
 * Once the game that counts has ended, offer to share it, and compare it with any friend's.
 * @param {Screen} screen
 * @param {Screen} before
 */
function showCountedGame({ tag, puzzle, status }, before) {
  // Only the first game in a maze counts. During later ones, its result is `status.first`.
  const isPractice = status?.first && tag !== "first-game";
  $("#share").textContent = isPractice ? "Share first game" : "Share";
  if (status === before.status) return;
  const result = status?.first ?? status?.result;
  const game = puzzle && result ? { puzzle, result } : null;
  prepareShare(daily, game);
  showRival(daily, game);
}

/**
 * Show the open day: its address, the line under the heading, and the player's history.
 * @param {Daily["state"]} state
 * @param {Daily["state"]} before
 */
function showDay(state, before) {
  showAddressError(state.tag === "refused" ? state.refusal : undefined);
  if (state.tag !== "open") return;
  const { date, today, days } = state;
  const query = date !== today || address.query().has("date") ? `?date=${date}` : "";
  const isOwnWorkAddress = true; // So that a reload can be told from a new visit.
  address.showAddress(query + address.currentAddress().hash, null, isOwnWorkAddress);
  showByline(state, series);
  $("#next-maze").hidden = date !== today;
  $("#next-maze span").textContent = waitText(daily.untilMidnight);
  // Drawing an unchanged calendar again would lose the month that the player is looking at.
  if (!days || (before.tag === "open" && before.days === days)) return;
  showStatistics(days);
  showCalendar({ ...state, days });
}
