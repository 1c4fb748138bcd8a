import { showCalendar } from "../daily/calendar.js";
import { dayFrom, now, today } from "../daily/dates.js";
import { allDays, isSolved, keepDay } from "../daily/days.js";
import { offerLevels } from "../daily/newcomer.js";
import { listenToPlayer } from "../maze/controls.js";
import { GameInPlay } from "../maze/game-in-play.js";
import { refuseAddress } from "../maze/refusal.js";
import { ask, latest } from "../python/client.js";
import { onAddress, query, showAddress } from "../shared/address.js";
import { share } from "../shared/clipboard.js";
import { clockText } from "../shared/clock.js";
import { $, siteUrl } from "../shared/dom.js";
import { report, warn } from "../shared/messages.js";
import { followInPlace } from "../shared/page-links.js";
import { keepInTab, recallInTab } from "../shared/storage.js";

/** Milliseconds between looks at the date. */
const GLANCE = 10_000;

/** The date of each maze that has been opened, and when it was. @type {WeakMap<Py.Opening, {date: string, began: string}>} */
const dailies = new WeakMap();
/** Today, when we last looked. */
let knownToday = today();
let withdrawNews = () => {};

const play = new GameInPlay({
  cleared: () => ($("#share").hidden = true),
  opened: (game) => ($("#restart").hidden = !game.practice),
  moved({ opening, practice }) {
    const daily = dailies.get(opening);
    if (!daily || practice) return;
    keepDay(daily.date, daily.began);
    keepInTab("daily", daily.date);
  },
  async ended({ opening, attempt }, { finished }, time) {
    const daily = dailies.get(opening);
    if (!daily) return;
    const result = { attempt, solved: finished, time };
    offerLevels(true);
    if (!attempt.practice) await keepDay(daily.date, daily.began, result);
    const days = await showRecord(daily.date);
    // Safari shares only during the tap, so the text is made ahead. With no storage, there is only this game.
    const counted = days.get(daily.date)?.result ?? result;
    const link = siteUrl(`maze/daily/?date=${daily.date}`);
    const text = await ask("daily.share", {
      date: daily.date,
      attempt: counted.attempt,
      time: clockText(counted.time),
      link,
    });
    if (opening === play.game?.opening) $("#share").onclick = () => share(text, "Your result");
  },
  reviewed: () => ($("#restart").hidden = $("#share").hidden = false),
});
const askDaily = latest("daily.opening", open, refuseAddress);

/** @param {Py.Daily} daily */
function open(daily) {
  dailies.set(daily, { date: daily.date, began: now() });
  play.open(daily).catch(report);
  showRecord(daily.date).catch(report);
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
  return days;
}

async function load({ isFirst = false } = {}) {
  knownToday = today();
  withdrawNews();
  refuseAddress();
  play.clear();
  askDaily(null);
  const days = await allDays();
  // A reload just after midnight goes on with the game in hand.
  const yesterday = dayFrom(knownToday, -1);
  const isInHand = recallInTab("daily", Boolean) === yesterday && !days.get(yesterday)?.result;
  if (isFirst && isInHand && !query().has("date")) keepOn(yesterday);
  offerLevels(days.size > 0);
  askDaily({ date: query().get("date") ?? knownToday, today: knownToday, begun: [...days.keys()] });
}

/** Stay in a maze that is no longer today's. @param {string} date */
function keepOn(date) {
  showAddress(`?date=${date}`);
  const act = () => {
    showAddress("", Symbol("today"));
    load();
  };
  withdrawNews();
  withdrawNews = warn("A new day has begun. You can still finish this maze.", {
    label: "Today’s maze",
    act,
  });
}

function watchTheDate() {
  if (today() === knownToday || query().has("date")) return;
  const { game } = play;
  if (game?.moves && !game.over) keepOn(knownToday);
  else load();
}

listenToPlayer(play, true);
followInPlace($("main"), () => {
  load();
  play.focus();
});
onAddress(() => load());
setInterval(watchTheDate, GLANCE);
document.addEventListener("visibilitychange", watchTheDate);
load({ isFirst: true });
