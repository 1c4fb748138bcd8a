// Chooses the line of text under the daily maze's heading. templates/daily.html holds them all:
//
//     id                   what it says
//     yesterday-counts     This is yesterday's maze, and finishing it keeps the streak.
//     other-day            This is some other day's maze.
//     finish-yesterday     Go and finish yesterday's maze, to keep the streak.
//     challenged           A friend's game is waiting to be compared with yours.
//     streak-elsewhere     This installed app is empty. Is your streak in the browser?
//     newcomer             New here? Try the levels, which teach the game.
//     usual-line           The aim of the game.
//
// `days` is Python's summary of the player's history, which is missing while Python loads. Its
// `to_finish` is yesterday's date, if that maze can still count for the streak of days solved.
import { SKIPPED, solvedLevels } from "../levels/progress.js";
import { $, $$ } from "../../shared/dom.js";
import { store } from "../../shared/store.js";
import { isInstalled } from "./streak-file.js";

/** @import { OpenDay } from "../models/daily.js" */

/** For each series, whether the player has yet to try the levels that teach it. T1 is Tally's first. */
const needsLevelsBySeries = Promise.all([store.get(SKIPPED, ""), solvedLevels()]).then(
  ([hasSkipped, solved]) => ({ quick: !hasSkipped && !solved.size, tally: !solved.has("T1") }),
);

/**
 * @param {OpenDay} day
 * @param {import("../models/record.js").Series} series
 */
export async function showByline(day, series) {
  const shown = chooseLine(day, (await needsLevelsBySeries)[series]);
  for (const line of $$(".toy header p")) line.hidden = line.id !== shown;
  // A waiting friend is mentioned even beside a more important line.
  $("#challenged").hidden = !isFriendWaiting(day);
  $("#finish-yesterday a", HTMLAnchorElement).href = `?date=${day.days?.to_finish}`;
}

/**
 * Return the id of the most important line that applies.
 * @param {OpenDay} day
 * @param {boolean} needsLevels
 */
function chooseLine(day, needsLevels) {
  const { date, today, days } = day;
  if (date !== today) return days?.to_finish === date ? "yesterday-counts" : "other-day";
  // Mention yesterday's maze only if there is a streak to keep, or the player has begun it.
  if (days?.to_finish && (days.streak || days.outcomes[days.to_finish])) return "finish-yesterday";
  if (isFriendWaiting(day)) return "challenged";
  const hasPlayed = days ? Object.keys(days.outcomes).length > 0 : day.hasPlayedBefore;
  if (hasPlayed) return "usual-line";
  if (isInstalled && !days?.solved) return "streak-elsewhere";
  return needsLevels ? "newcomer" : "usual-line";
}

/**
 * Return whether a friend has sent their game (`rival`), and the player's own has not ended.
 * @param {OpenDay} day
 */
const isFriendWaiting = ({ rival, date, days }) =>
  rival !== "" && [undefined, "begun"].includes(days?.outcomes[date]);
