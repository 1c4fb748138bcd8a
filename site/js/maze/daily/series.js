// Sets up a daily maze page. There are two series, the quick maze and Tally, which both use this
// and templates/daily.html. It connects the Daily and GameInPlay models to the board, the Share
// button, the statistics and the calendar.
//
// Each day has one maze of each series, which is the same for everyone. `daily` knows the date and
// the streak of days solved, and `play` is the game itself. Only the first game in a maze counts,
// so that is the one that is shared. A "rival" is a friend's game from a shared link, and `opening`
// is the maze as the player first got it.
//
// `load` has `daily` open the date in the address, which starts the game in `play`. The rest is two
// watchers. The one on `play` prepares the Share button and the rival's game once there is a
// result. The one on `daily` shows the date, the streak, the statistics and the calendar.
import { showByline } from "./byline.js";
import { showCalendar } from "./calendar.js";
import { showRival } from "./rival.js";
import { showStatistics } from "./statistics.js";
import { wireStreakFile } from "./streak-file.js";
import { listenToPlayer } from "../play/controls.js";
import { GameView, showAddressError } from "../play/game-view.js";
import { prepareNextPuzzle, settingsLike } from "../play/next-puzzle.js";
import { Daily } from "../models/daily.js";
import { GameInPlay } from "../models/game-in-play.js";
import { latest } from "../../shared/python/client.js";
import {
  currentAddress,
  fragment,
  isOwnAddress,
  query,
  showAddress,
} from "../../shared/address.js";
import { share } from "../../shared/clipboard.js";
import { clockText, waitText } from "../../shared/clock.js";
import { $, siteUrl } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";
import { report } from "../../shared/messages.js";
import { queryOf } from "../../shared/query.js";

const PAGES = { quick: "maze/daily/", tally: "maze/tally/" };

/**
 * Start the page, and return its GameView.
 * @param {import("../models/record.js").Series} series
 */
export function playDaily(series) {
  const play = new GameInPlay(deps);
  const view = new GameView(play);
  const daily = new Daily(deps, play, series);

  /** Safari only allows sharing during a tap, so the text must be ready before it. */
  const prepareShare = latest(
    "daily.share",
    (text) =>
      Object.assign($("#share"), { hidden: false, onclick: () => share(text, "Your result") }),
    report,
  );

  play.watch((state, before) => {
    const status = "status" in state ? state.status : null;
    $("#share").textContent =
      status?.first && state.tag !== "looking-back" ? "Share first game" : "Share";
    if ("status" in before && before.status === status) return;
    const counted = status?.first ?? status?.result;
    if (!counted || !("opening" in state) || daily.state.tag !== "open") {
      $("#share").hidden = true;
      showRival(daily, null);
      return prepareShare(null);
    }
    const [{ opening }, { played }] = [state, counted];
    const address = siteUrl(`${PAGES[series]}?date=${daily.state.date}`);
    const { heading } = daily.state;
    prepareShare({ maze: opening.maze, heading, played, time: clockText(played.time), address });
    showRival(daily, { opening, result: counted });
  });

  daily.watch((state, before) => {
    showAddressError(state.tag === "refused" ? state.refusal : undefined);
    if (state.tag !== "open") return;
    const { date, today, days } = state;
    const dated = date !== today || query().has("date") ? `?date=${date}` : "";
    showAddress(dated + currentAddress().hash, null, true);
    showByline(state, series);
    $("#next-maze").hidden = date !== today;
    $("#next-maze span").textContent = waitText(daily.untilMidnight);
    if (!days || (before.tag === "open" && before.days === days)) return;
    $("#streak").textContent = String(days.streak);
    $("#record").textContent = `Solved: ${days.solved}. Longest streak: ${days.longest}.`;
    showStatistics(days);
    showCalendar({ ...state, days });
  });

  prepareNextPuzzle(play, settingsLike);
  $("#another").onclick = () => {
    if (!("opening" in play.state)) return;
    const settings = settingsLike(play.state.opening);
    location.assign(siteUrl(`maze/?${queryOf(settings, { fog: "on" })}`));
  };

  const load = () => daily.open(query().get("date"), fragment("rival"));

  listenToPlayer(view);
  wireStreakFile(daily, play);
  view.onNavigate(load);
  document.addEventListener("visibilitychange", () => document.hidden || daily.catchUp());
  // An address that this tab wrote itself means a reload, or Back.
  if (isOwnAddress()) daily.reopen(query().get("date"));
  else load();
  return view;
}
