// A month of dailies, from which any past day can be played.
import { $, make } from "../../shared/dom.js";
import { dayFrom, weekdayOf, written } from "./dates.js";

/** @typedef {Required<import("../models/daily.js").Open>} Open */

const OUTCOMES = {
  solved: "solved",
  late: "solved, too late for the streak",
  tried: "not finished",
  begun: "begun",
};

/** @param {Open} state @param {string} month Any date in it. */
export function showCalendar(state, month = state.date) {
  const first = `${month.slice(0, 7)}-01`;
  const dates = Array.from({ length: 31 }, (_, at) => dayFrom(first, at)).filter((it) =>
    it.startsWith(first.slice(0, 7)),
  );
  const [before, after] = [dayFrom(first, -1), dayFrom(first, dates.length)];
  $("#month").textContent = written(first, { month: "long", year: "numeric" });
  $("#earlier").onclick = () => showCalendar(state, before);
  $("#later").onclick = () => after <= state.today && showCalendar(state, after);
  $("#later").ariaDisabled = String(after > state.today);
  const cells = dates.map((date) => dayCell(date, state));
  cells[0].style.gridColumnStart = String(weekdayOf(first));
  $("#days").replaceChildren(...cells);
}

/** @param {string} date @param {Open} state */
function dayCell(date, { date: shown, today, days }) {
  const [number, outcome] = [written(date, { day: "numeric" }), days.outcomes[date]];
  if (date > today && !outcome) return make("span", {}, number);
  const href = date === today ? "./" : `?date=${date}`;
  const link = make("a", { href, className: outcome ?? "" }, number);
  const day = written(date, { day: "numeric", month: "long" });
  link.ariaLabel = `${day}: ${outcome ? OUTCOMES[outcome] : "not played"}`;
  if (date === shown) link.setAttribute("aria-current", "date");
  return link;
}
