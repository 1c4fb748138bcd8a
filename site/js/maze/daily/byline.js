// The line under the date. It says the one thing that matters most, and whether a friend is waiting.
import { SKIPPED, solvedLevels } from "../levels/progress.js";
import { $, $$ } from "../../shared/dom.js";
import { store } from "../../shared/store.js";
import { isInstalled } from "./keeping.js";

const knowsNoLevel = Promise.all([store.get(SKIPPED, ""), solvedLevels()]).then(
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
  if (date !== today) return days?.to_finish === date ? "in-time" : "other-day";
  if (days?.to_finish && (days.streak || days.outcomes[days.to_finish])) return "to-finish";
  if (isRacing(state)) return "challenged";
  if (days ? Object.keys(days.outcomes).length : !isNew) return "promise";
  if (isInstalled && !days?.solved) return "new-app";
  return mayBeNew ? "newcomer" : "promise";
}

/** @param {import("../models/daily.js").Open} state @param {import("../models/record.js").Series} series */
export async function showByline(state, series) {
  const shown = lineFor(state, (await knowsNoLevel)[series]);
  for (const line of $$(".toy header p")) line.hidden = line.id !== shown;
  $("#challenged").hidden = !isRacing(state);
  $("#to-finish a", HTMLAnchorElement).href = `?date=${state.days?.to_finish}`;
}
