// Shows the player's statistics on the page of a daily maze: games played, their "streak" of
// days solved in a row, a bar chart of games by the number of wrong turns, and their best time on
// this day of the week. Python works all of these out from the stored games.
import { clockText } from "../../shared/clock.js";
import { $, make } from "../../shared/dom.js";

/** @param {Py.Days} days */
export function showStatistics({ statistics, solved, streak, longest }) {
  const { played, perfect, bars, own_bar, weekday, time, best_time } = statistics;
  $("#streak").textContent = String(streak);
  $("#record").textContent = `Solved: ${solved}. Longest streak: ${longest}.`;
  $("#statistics").hidden = !played;
  $("#played").textContent = played.toLocaleString("en");
  $("#perfect").textContent = `${perfect}%`;
  $("#current-streak").textContent = streak.toLocaleString("en");
  $("#longest-streak").textContent = longest.toLocaleString("en");
  $("#milestone").textContent = statistics.milestone;
  $("#milestone").hidden = !statistics.milestone;

  const most = Math.max(...bars.map(([, count]) => count));
  const rows = bars.flatMap(([label, count], at) => {
    const bar = make("span", { className: "games" }, count.toLocaleString("en"));
    // The longest bar takes 75% of the width, which leaves room for the note beside it.
    bar.style.width = `${(75 * count) / most}%`;
    const note = at === own_bar ? [make("b", {}, " this game")] : [];
    return [make("dt", {}, label), make("dd", {}, bar, ...note)];
  });
  $("#wrong-turns").replaceChildren(...rows);

  const own = time === null ? "" : `Your time: ${clockText(time)}. `;
  const best = best_time === null ? "" : `Best on a ${weekday}: ${clockText(best_time)}.`;
  $("#times").textContent = own + (statistics.is_new_best ? `Your best ${weekday} yet!` : best);
}
