// The line under the date. It says the one thing that matters most.
import { SKIPPED, solvedLevels } from "../levels/progress.js";
import { $, $$ } from "../shared/dom.js";
import { store } from "../shared/store.js";

/** Someone who has played nothing is offered level 1, until they skip it. */
let mayBeNew = Promise.all([store.get(SKIPPED, ""), solvedLevels()]).then(
  ([hasSkipped, solved]) => !hasSkipped && !solved.size,
);

/** @param {import("../models/games/daily.js").Open} state @param {boolean} mayBeNew */
function lineFor({ date, today, days }, mayBeNew) {
  if (date !== today) return days?.to_finish === date ? "in-time" : "other-day";
  if (days?.to_finish) return "to-finish";
  return mayBeNew && days && !Object.keys(days.outcomes).length ? "newcomer" : "promise";
}

/** @param {import("../models/games/daily.js").Open} state */
export async function showByline(state) {
  const shown = lineFor(state, await mayBeNew);
  for (const line of $$(".daily-page > header p")) line.hidden = line.id !== shown;
  $("#to-finish a", HTMLAnchorElement).href = `?date=${state.days?.to_finish}`;
  $("#skip-levels").onclick = () => {
    mayBeNew = Promise.resolve(false);
    store.put(SKIPPED, "", true);
    showByline(state);
  };
}
