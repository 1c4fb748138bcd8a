// The calendar on a daily maze page. It shows how each day of a month went, and links to its maze.
// Dates are ISO 8601 strings, which are handled in UTC so that no time zone can shift them.
import { $, make } from "../../shared/dom.js";

/** @typedef {Required<import("../models/daily.js").OpenDay>} OpenDay The page's state. */

const OUTCOMES = {
  solved: "solved",
  late: "solved, too late for the streak",
  tried: "not finished",
  begun: "begun",
};

/**
 * @param {string} date
 * @param {number} days
 */
const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} options
 */
const formatDate = (date, options) =>
  new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });

/**
 * Show a month, by default that of the open maze.
 * @param {OpenDay} state
 * @param {string} month Any date in it.
 */
export function showCalendar(state, month = state.date) {
  const yearAndMonth = month.slice(0, 7);
  const first = `${yearAndMonth}-01`;
  const longestMonth = Array.from({ length: 31 }, (_, days) => addDays(first, days));
  const dates = longestMonth.filter((date) => date.startsWith(yearAndMonth));
  const after = addDays(first, dates.length);
  $("#month").textContent = formatDate(first, { month: "long", year: "numeric" });
  $("#earlier").onclick = () => showCalendar(state, addDays(first, -1));
  $("#later").onclick = () => after <= state.today && showCalendar(state, after);
  $("#later").ariaDisabled = String(after > state.today);
  const cells = dates.map((date) => dayCell(date, state));
  // Weeks start on Monday, so Sunday (0) is in column 7.
  cells[0].style.gridColumnStart = String(new Date(first).getUTCDay() || 7);
  $("#days").replaceChildren(...cells);
}

/**
 * Return a link to a day's maze, or plain text for a day in the future.
 * @param {string} date
 * @param {OpenDay} state
 */
function dayCell(date, { date: shown, today, days }) {
  const number = formatDate(date, { day: "numeric" });
  const outcome = days.outcomes[date];
  if (date > today && !outcome) return make("span", {}, number);
  const href = date === today ? "./" : `?date=${date}`;
  const link = make("a", { href, className: outcome ?? "" }, number);
  const day = formatDate(date, { day: "numeric", month: "long" });
  link.ariaLabel = `${day}: ${outcome ? OUTCOMES[outcome] : "not played"}`;
  if (date === shown) link.setAttribute("aria-current", "date");
  return link;
}
