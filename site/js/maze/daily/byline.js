// Chooses the line of text under the daily maze's heading. templates/daily.html holds all the
// possible lines, such as a welcome or a reminder to finish yesterday's maze. This shows the most
// important one, and also says if a friend's game is waiting.
//
// Each day has one maze, which is the same for everyone, and a "streak" is a run of days solved in
// a row. There are two "series" of daily mazes, the quick maze and Tally, and the "levels" are
// small mazes that teach them. In the state, `rival` is a friend's game from a shared link, `days`
// has the streak and each day's outcome, and `days.to_finish` is yesterday's date if that maze can
// still count.
import { SKIPPED, solvedLevels } from "../levels/progress.js";
import { $, $$ } from "../../shared/dom.js";
import { store } from "../../shared/store.js";
import { isInstalled } from "./streak-file.js";

/** For each series, whether the player has yet to try the levels that teach it. */
const isBeginner = Promise.all([store.get(SKIPPED, ""), solvedLevels()]).then(
  ([hasSkipped, solved]) => ({ quick: !hasSkipped && !solved.size, tally: !solved.has("T1") }),
);

/**
 * Whether a friend's game is waiting for the player's to end.
 * @param {import("../models/daily.js").Open} state
 */
const isRacing = ({ rival, date, days }) =>
  rival !== "" && [undefined, "begun"].includes(days?.outcomes[date]);

/**
 * Return the id of the line to show.
 * @param {import("../models/daily.js").Open} state
 * @param {boolean} mayBeNew Whether the player has yet to try the levels.
 */
function lineFor(state, mayBeNew) {
  const { date, today, days, isNew } = state;
  // An earlier day's maze is open, which may still count for the streak.
  if (date !== today) return days?.to_finish === date ? "in-time" : "other-day";
  // Yesterday's maze can still count, and the player has a streak to keep or has already begun it.
  if (days?.to_finish && (days.streak || days.outcomes[days.to_finish])) return "to-finish";
  if (isRacing(state)) return "challenged";
  // A returning player gets the usual line, "promise". Until Python has sent `days`, rely on
  // `isNew`.
  if (days ? Object.keys(days.outcomes).length : !isNew) return "promise";
  // No games are stored. In the installed app, they may have been left behind in the browser.
  if (isInstalled && !days?.solved) return "new-app";
  return mayBeNew ? "newcomer" : "promise";
}

/**
 * @param {import("../models/daily.js").Open} state
 * @param {import("../models/record.js").Series} series
 */
export async function showByline(state, series) {
  const shown = lineFor(state, (await isBeginner)[series]);
  for (const line of $$(".toy header p")) line.hidden = line.id !== shown;
  $("#challenged").hidden = !isRacing(state);
  $("#to-finish a", HTMLAnchorElement).href = `?date=${state.days?.to_finish}`;
}
