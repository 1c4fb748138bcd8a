// Shows a returning player's streak, and whether today's maze is solved, on each daily's card.
// Python works those out from the stored records, so it is started only if there are any.
//
// The front page has a card for each of the two daily mazes ("series"): the quick maze and Tally. A
// "streak" is a run of days solved in a row, and a "record" is the browser's log of one day's
// games.
import { allDays } from "../maze/models/record.js";
import { $ } from "../shared/dom.js";
import { migrate } from "../shared/models/migration.js";
import { todayBy } from "../shared/models/model.js";
import { PythonWorker } from "../shared/python/python-worker.js";
import { store } from "../shared/store.js";
import { clock } from "../shared/system-clock.js";

const LABELS = { solved: "✓ Solved", late: "✓ Solved", tried: "Played", begun: "Continue" };

/** @type {PythonWorker | undefined} */
let python;

/** @param {import("../maze/models/record.js").Series} series */
async function showStreak(series) {
  const records = await allDays(store, series);
  if (!Object.keys(records).length) return;
  if (!python?.alive) python = new PythonWorker();
  const days = await python.call("daily.days", { records, now: clock.now(), zone: clock.zone() });
  const outcome = days.outcomes[todayBy(clock)];
  $(`#${series}`).dataset.outcome = outcome ?? "";
  $(`#${series} .button`).textContent = LABELS[outcome] ?? "Play";
  const line = $(`#${series} p`);
  line.dataset.usual ??= line.textContent ?? "";
  line.textContent = days.streak ? `${days.streak}-day streak` : line.dataset.usual;
}

/** Update both cards. If Python cannot load, they stay as links with no streak. */
function showStreaks() {
  if (!document.hidden) Promise.all([showStreak("quick"), showStreak("tally")]).catch(console.warn);
}

store.transact((records) => migrate(records, clock.now())).then(showStreaks);
// This also covers Back, a game in another tab, and a tab that was left open overnight.
document.addEventListener("visibilitychange", showStreaks);
