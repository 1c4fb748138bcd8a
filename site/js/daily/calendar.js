// A month of dailies, from which any past day can be played.
import { $, make } from "../shared/dom.js";
import { dayFrom, noonOf, today } from "./dates.js";
import { isSolved } from "./days.js";

/** @param {string} date @param {Intl.DateTimeFormatOptions} options */
const written = (date, options) => noonOf(date).toLocaleDateString("en-GB", options);

/**
 * @param {string} month Any date in it. @param {string} shown The day whose maze is on screen.
 * @param {Map<string, import("./days.js").Day>} days
 */
export function showCalendar(month, shown, days) {
  const first = `${month.slice(0, 7)}-01`;
  const dates = Array.from({ length: 31 }, (_, at) => dayFrom(first, at)).filter((it) =>
    it.startsWith(first.slice(0, 7)),
  );
  const [before, after] = [dayFrom(first, -1), dayFrom(first, dates.length)];
  $("#month").textContent = written(first, { month: "long", year: "numeric" });
  $("#earlier").onclick = () => showCalendar(before, shown, days);
  $("#later").onclick = () => after <= today() && showCalendar(after, shown, days);
  $("#later").ariaDisabled = String(after > today());
  const cells = dates.map((date) => dayCell(date, days.get(date), date === shown));
  cells[0].style.gridColumnStart = String(noonOf(first).getDay() || 7);
  $("#days").replaceChildren(...cells);
}

/** @param {string} date @param {import("./days.js").Day | undefined} day @param {boolean} isShown */
function dayCell(date, day, isShown) {
  const number = written(date, { day: "numeric" });
  if (date > today() && !day) return make("span", {}, number);
  const link = make("a", { href: date === today() ? "./" : `?date=${date}` }, number);
  let state = "not played";
  if (day)
    [link.className, state] = isSolved(day) ? ["solved", "solved"] : ["tried", "not finished"];
  link.ariaLabel = `${written(date, { day: "numeric", month: "long" })}: ${state}`;
  if (isShown) link.setAttribute("aria-current", "date");
  return link;
}
