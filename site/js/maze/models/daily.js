// The model of a daily maze page: which day's maze is open, today's date, the player's streak of
// days solved, and any friend's game to compare with (the "rival"). The game itself is a GameInPlay.
//
// There are two series of daily mazes, the quick maze and Tally. A day's record is its stored log
// of games, from which Python works out the streak.
//
//     open, resume    load a day's maze, and start the game
//     #checkDate      runs on a timer, and notices midnight
//     #updateStreak   runs when a game's status or the date changes, and sets `days`
import * as v from "valibot";
import { UserError } from "../../shared/python/errors.js";
import { localTimeBy, Model, todayBy } from "../../shared/models/model.js";
import { allDays, DAY_PREFIXES, readRecord } from "./record.js";
import { addRival, latestRival, removeRival } from "./rivals.js";

/**
 * @typedef {object} OpenDay
 * @property {"open"} tag
 * @property {string} date The maze's date.
 * @property {string} today
 * @property {string} heading The first line of a shared result.
 * @property {boolean} hasPlayedBefore Whether any day had a record when this one was opened.
 * @property {string} rival The link to a friend's game of that day, or "".
 * @property {Py.Days} [days] The streak, the statistics and each day's outcome, once they are known.
 *
 * @typedef {{tag: "loading"} | {tag: "refused", refusal: UserError} | OpenDay} State
 */

const DAY_MS = 86_400_000;
/** How often to check the date. No event reports waking from sleep, or a new time zone. */
const DATE_CHECK_MS = 10_000;

/** @extends {Model<State>} */
export class Daily extends Model {
  #play;
  /** The series' prefix in storage. A day's record is named by this and its date. */
  #prefix;
  #cancelDateCheck = () => {};
  /**
   * A cache of every day's record, by date. Years of them are slow to read.
   * @type {Record<string, Py.RecordEntry[]> | null}
   */
  #records = null;

  /**
   * @param {import("../../shared/models/model.js").Dependencies} deps
   * @param {import("./game-in-play.js").GameInPlay} play
   * @param {import("./record.js").Series} series
   */
  constructor(deps, play, series) {
    super(deps, { tag: "loading" });
    this.series = series;
    this.#play = play;
    this.#prefix = DAY_PREFIXES[series];
    deps.store.onChange(() => (this.#records = null));
    play.watch((screen, before) => {
      // `status` sums up the maze's games. It is missing until the maze has loaded.
      if (this.state.tag !== "open" || !screen.status) return;
      const isUnfinished = screen.tag === "playing" && screen.gameId && !screen.status.practice;
      // Remember the date of an unfinished game in this tab, for `resume`.
      deps.store.setInTab(this.#prefix, isUnfinished ? this.state.date : "");
      if (screen.status !== before.status) this.#updateStreak();
    });
  }

  /**
   * Open a day's maze.
   * @param {string | null} date With none, today's maze is opened.
   * @param {string | null} link A friend's game, which is then kept with that day.
   */
  async open(date, link = null) {
    const { ask, store, clock, report } = this.deps;
    /** @type {State} */
    const loading = { tag: "loading" };
    this.#play.send({ kind: "clear" });
    this.setState(loading);
    try {
      const wanted = { date: date ?? this.#today(), series: this.series };
      const puzzle = await ask("daily.opening", wanted);
      // A future day's maze comes with the message that refuses it.
      if (clock.now() < puzzle.opens) throw new UserError(puzzle.too_soon);
      const recordName = this.#prefix + puzzle.date;
      this.#records = await allDays(store, this.series);
      const hasPlayedBefore = Object.keys(this.#records).length > 0;
      if (link) await addRival(store, recordName, link);
      const rival = await latestRival(store, recordName);
      // Another day may have been opened during the waits above.
      if (this.state !== loading) return;
      // If midnight passed while today's maze was loading, leave that for `#checkDate` to notice.
      const today = date ? this.#today() : wanted.date;
      const { heading } = puzzle;
      this.setState({ tag: "open", date: puzzle.date, today, heading, hasPlayedBefore, rival });
      this.#play.open(puzzle, recordName);
      this.#checkDate();
    } catch (error) {
      if (!(error instanceof UserError)) report(error);
      else if (this.state === loading) this.setState({ tag: "refused", refusal: error });
    }
  }

  /**
   * Like `open`, but with no date, return to this tab's unfinished game even if midnight has passed.
   * @param {string | null} date
   */
  resume(date) {
    const unfinished = this.deps.store.getInTab(this.#prefix, v.string());
    return this.open(date ?? (unfinished && unfinished !== this.#today() ? unfinished : null));
  }

  /** Forget a friend's link that Python could not read, so that it is reported only once. */
  async dropRival() {
    const { state, deps } = this;
    if (state.tag === "open") await removeRival(deps.store, this.#prefix + state.date, state.rival);
  }

  /** Update the date and the streak, which may have changed while the page was hidden. */
  refresh() {
    this.#records = null;
    this.#checkDate();
    this.#updateStreak();
  }

  /** Milliseconds until local midnight. */
  get untilMidnight() {
    return DAY_MS - (localTimeBy(this.deps.clock) % DAY_MS);
  }

  #today = () => todayBy(this.deps.clock);

  /** Update `today`, now and from time to time. The maze on screen stays, even after midnight. */
  #checkDate() {
    const { state } = this;
    this.#cancelDateCheck();
    if (state.tag !== "open") return;
    const wait = Math.min(DATE_CHECK_MS, this.untilMidnight);
    this.#cancelDateCheck = this.deps.clock.after(wait, () => this.#checkDate());
    const today = this.#today();
    const isNewDay = today !== state.today;
    // A maze that is open at its own midnight is recorded as begun, so that it can still count.
    if (isNewDay && state.date === state.today) this.#play.act({ kind: "begin" });
    // The views are told even on the same day, since they show a countdown to midnight.
    this.setState({ ...state, today });
    if (isNewDay) this.#updateStreak();
  }

  /** Have Python work out `days` from all the records. */
  #updateStreak() {
    const { ask, store, clock, report } = this.deps;
    this.enqueue(async () => {
      this.#records ??= await allDays(store, this.series);
      const records = this.#records;
      // The open day is being played, so its cached record is out of date.
      const date = this.state.tag === "open" ? this.state.date : "";
      if (date) records[date] = await store.transact((all) => readRecord(all, this.#prefix + date));
      const days = await ask("daily.days", { records, now: clock.now(), zone: clock.zone(), date });
      if (this.state.tag === "open") this.setState({ ...this.state, days });
    }).catch(report);
  }
}
