// The line under the date. It says the one thing that matters most.
import { SKIPPED, solvedLevels } from "../levels/progress.js";
import { fragment } from "../shared/address.js";
import { $, $$ } from "../shared/dom.js";
import { store } from "../shared/store.js";
import { isInstalled } from "./keeping.js";

const knowsNoLevel = Promise.all([store.get(SKIPPED, ""), solvedLevels()]).then(
  ([hasSkipped, solved]) => ({ quick: !hasSkipped && !solved.size, tally: !solved.has("T1") }),
);

/** @param {import("../models/games/daily.js").Open} state @param {boolean} mayBeNew */
function lineFor({ date, today, days, isNew }, mayBeNew) {
  if (date !== today) return days?.to_finish === date ? "in-time" : "other-day";
  if (days?.to_finish) return "to-finish";
  if (fragment("rival") && [undefined, "begun"].includes(days?.outcomes[date])) return "challenged";
  if (!isNew || days?.outcomes[date]) return "promise";
  if (isInstalled && !days?.solved) return "new-app";
  return mayBeNew ? "newcomer" : "promise";
}

/** @param {import("../models/games/daily.js").Open} state @param {import("../models/games/record.js").Series} series */
export async function showByline(state, series) {
  const shown = lineFor(state, (await knowsNoLevel)[series]);
  for (const line of $$(".toy header p")) line.hidden = line.id !== shown;
  $("#to-finish a", HTMLAnchorElement).href = `?date=${state.days?.to_finish}`;
}
