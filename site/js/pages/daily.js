import { showCalendar } from "../daily/calendar.js";
import { dayFrom, now, today } from "../daily/dates.js";
import { allDays, isSolved, keepDay } from "../daily/days.js";
import { showByline } from "../daily/byline.js";
import { listenToPlayer } from "../maze/controls.js";
import { GameInPlay } from "../maze/game-in-play.js";
import { refuseAddress } from "../maze/refusal.js";
import { ask, expectJobs, latest } from "../python/client.js";
import { onAddress, query, showAddress } from "../shared/address.js";
import { share } from "../shared/clipboard.js";
import { clockText } from "../shared/clock.js";
import { $, siteUrl } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { followInPlace } from "../shared/page-links.js";
import { keepInTab, recallInTab } from "../shared/storage.js";

/** Milliseconds between looks at the date. */
const GLANCE = 10_000;

/** The date of each maze that has been opened, and when it was. @type {WeakMap<Py.Opening, {date: string, began: string}>} */
const dailies = new WeakMap();
/** Today, when we last looked. */
let knownToday = today();

const play = new GameInPlay({
  cleared: () => ($("#share").hidden = true),
  opened(game) {
    Object.assign($("#restart"), { hidden: !game.practice, textContent: "Restart" });
    if (!game.over) showStanding(game).catch(report);
  },
  moved({ opening, practice }) {
    const daily = dailies.get(opening);
    if (!daily || practice) return;
    keepDay(daily.date, daily.began);
    keepInTab("daily", daily.date);
  },
  async ended(game, { finished }, time) {
    const daily = dailies.get(game.opening);
    const result = { attempt: game.attempt, solved: finished, time };
    if (daily && !game.practice) await keepDay(daily.date, daily.began, result);
    await showStanding(game, result);
  },
  reviewed: () => Object.assign($("#restart"), { hidden: false, textContent: "Practise" }),
});

/**
 * Show the streak, the calendar and Share. Safari shares only during the tap, so the text is made now.
 * @param {import("../maze/game.js").Game} game
 * @param {{attempt: Py.Attempt, time: number}} [result] To share, if none is kept for the day.
 */
async function showStanding({ opening, practice }, result) {
  const date = dailies.get(opening)?.date ?? "";
  const kept = (await showRecord(date)).get(date)?.result;
  const shared = kept ?? result;
  if (!shared) return;
  const link = siteUrl(`maze/daily/?date=${date}`);
  const text = await ask("daily.share", {
    date,
    attempt: shared.attempt,
    time: clockText(shared.time),
    link,
  });
  if (opening !== play.game?.opening) return;
  $("#share").textContent = practice && kept ? "Share first game" : "Share";
  $("#share").hidden = false;
  $("#share").onclick = () => share(text, "Your result");
}

const askDaily = latest("daily.opening", open, refuseAddress);

/** @param {Py.Daily} daily */
function open(daily) {
  dailies.set(daily, { date: daily.date, began: now() });
  play.open(daily).catch(report);
}

/** Show the streak and the calendar. @param {string} date */
async function showRecord(date) {
  const days = await allDays();
  const solved = [...days]
    .filter(([, day]) => isSolved(day))
    .map(([date, { began, result }]) => ({ date, began, ended: result?.ended ?? "" }));
  const { current, longest } = await ask("daily.streak", { days: solved, now: now() });
  $("#streak").textContent = String(current);
  $("#record").textContent = `Solved: ${solved.length}. Longest streak: ${longest}.`;
  showCalendar(date, date, days);
  showByline(days.size > 0, date === today());
  return days;
}

async function load({ isFirst = false } = {}) {
  knownToday = today();
  refuseAddress();
  play.clear();
  askDaily(null);
  const days = await allDays();
  // A reload just after midnight goes on with the game in hand.
  const yesterday = dayFrom(knownToday, -1);
  const isInHand = recallInTab("daily", Boolean) === yesterday && !days.get(yesterday)?.result;
  if (isFirst && isInHand && !query().has("date")) showAddress(`?date=${yesterday}`);
  askDaily({ date: query().get("date") ?? knownToday, today: knownToday, begun: [...days.keys()] });
}

/** At midnight a game in hand stays, under its own date. */
function watchTheDate() {
  if (today() === knownToday || query().has("date")) return;
  const { game } = play;
  if (!game?.moves || game.over) return void load();
  showAddress(`?date=${knownToday}`);
  showByline(true, false);
}

listenToPlayer(play, true);
followInPlace($("main"), () => {
  load();
  play.focus();
  scrollTo(0, 0);
});
onAddress(() => load());
setInterval(watchTheDate, GLANCE);
document.addEventListener("visibilitychange", watchTheDate);
load({ isFirst: true });
expectJobs();
