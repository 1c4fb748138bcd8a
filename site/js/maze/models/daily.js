// The model of a daily maze page: which day's maze is open, today's date, the player's streak and
// any friend's game to compare with. It notices midnight. The game itself is a GameInPlay.
//
// There are two "series", the quick maze and Tally, each with one maze a day. A "streak" is a run
// of days solved in a row. `DAYS[series]` and a date make the name under which that day's games are
// stored. `deps` supplies the store, the clock and `ask`, which calls Python.
//
// `open` asks Python for the day's maze (its `opening`), reads the stored days, and hands the maze
// to `#play`. Whenever that game's status changes, `#updateStreak` has Python work out the streak
// again. The "rival" is a friend's game of the same maze, which came in a link.
import * as v from "valibot";
import { UserError } from "../../shared/python/errors.js";
import { localTimeBy, Model, todayBy } from "../../shared/models/model.js";
import { allDays, DAYS, readRecord } from "./record.js";
import { latestRival } from "./rivals.js";

/**
 * @typedef {object} Open
 * @property {"open"} tag
 * @property {string} date The maze's date.
 * @property {string} heading The first line of a shared result.
 * @property {string} today
 * @property {boolean} isNew Whether no day had been played when this one was opened.
 * @property {string} rival The link to a friend's game of that day, or "".
 * @property {Py.Days} [days] The statistics and each day's outcome, once Python has worked them out.
 *
 * @typedef {{tag: "loading"} | {tag: "refused", refusal: UserError} | Open} State
 */

const DAY_MS = 86_400_000;
/** How often to check the date. No event reports waking from sleep, or a new time zone. */
const DATE_CHECK_MS = 10_000;

/** @extends {Model<State>} */
export class Daily extends Model {
  #play;
  #cancelDateCheck = () => {};
  /**
   * Every day's record. Years of them are slow to read, so they are kept until another tab or a file
   * may have changed them.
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
    deps.store.onChange(() => (this.#records = null));
    play.watch((game, before) => {
      if (this.state.tag !== "open" || !("status" in game)) return;
      const isUnderWay = game.tag === "playing" && game.game && !game.status.practice;
      // Note the date of an unfinished first game, so that `reopen` can return to it after a
      // reload.
      deps.store.setInTab(DAYS[series], isUnderWay ? this.state.date : "");
      if (!("status" in before) || before.status !== game.status) this.#updateStreak();
    });
  }

  /**
   * Open a day's maze.
   * @param {string | null} date With none, today's maze is opened.
   * @param {string | null} link A friend's game, which is then kept with that day.
   */
  async open(date, link = null) {
    /** @type {State} */
    const loading = { tag: "loading" };
    this.#play.clear();
    this.setState(loading);
    try {
      const { series } = this;
      const { store, clock } = this.deps;
      const opening = await this.deps.ask("daily.opening", { date: date ?? this.#today, series });
      if (clock.now() < opening.opens) throw new UserError(opening.too_soon);
      const [{ heading }, day] = [opening, DAYS[series] + opening.date];
      const isNew = !Object.keys((this.#records = await allDays(store, series))).length;
      const rival = await latestRival(store, day, { add: link });
      // Another day may have been opened during the waits above.
      if (this.state !== loading) return;
      const today = date ? this.#today : opening.date;
      this.setState({ tag: "open", date: opening.date, heading, today, isNew, rival });
      this.#play.open(opening, [day]);
      this.#checkDate();
    } catch (error) {
      if (!(error instanceof UserError)) this.deps.report(error);
      else if (this.state === loading) this.setState({ tag: "refused", refusal: error });
    }
  }

  /**
   * Open a day after a reload. An unfinished game is resumed, even if midnight has passed.
   * @param {string | null} date
   */
  reopen(date) {
    const unfinished = this.deps.store.getInTab(DAYS[this.series], v.string());
    return this.open(date ?? (unfinished && unfinished !== this.#today ? unfinished : null));
  }

  /** Forget a friend's link that Python could not read, so that it is reported only once. */
  async dropRival() {
    if (this.state.tag !== "open") return;
    const { date, rival: remove } = this.state;
    await latestRival(this.deps.store, DAYS[this.series] + date, { remove });
  }

  /** Update the date and the streak, which may have changed while the page was hidden. */
  catchUp() {
    this.#records = null;
    this.#checkDate();
    this.#updateStreak();
  }

  /** Notice a change of date. The maze on screen stays, and the page offers the new day's. */
  #checkDate() {
    const { state } = this;
    this.#cancelDateCheck();
    if (state.tag !== "open") return;
    this.#cancelDateCheck = this.deps.clock.after(Math.min(DATE_CHECK_MS, this.untilMidnight), () =>
      this.#checkDate(),
    );
    // The date is the same, but call the watchers so that the countdown to the next maze is
    // updated.
    if (this.#today === state.today) return this.setState(state);
    // Midnight has passed with that day's maze open. Record its game as begun, even with no moves,
    // so that it still counts for the streak after a reload.
    if (state.date === state.today) this.#play.act({ kind: "begin" });
    this.setState({ ...state, today: this.#today });
    this.#updateStreak();
  }

  /** Milliseconds until local midnight. */
  get untilMidnight() {
    return DAY_MS - (localTimeBy(this.deps.clock) % DAY_MS);
  }

  get #today() {
    return todayBy(this.deps.clock);
  }

  #updateStreak() {
    const { ask, store, clock, report } = this.deps;
    this.enqueue(async () => {
      const records = (this.#records ??= await allDays(store, this.series));
      const date = this.state.tag === "open" ? this.state.date : "";
      if (date) records[date] = await readRecord(store, DAYS[this.series] + date);
      const days = await ask("daily.days", { records, now: clock.now(), zone: clock.zone(), date });
      if (this.state.tag === "open") this.setState({ ...this.state, days });
    }).catch(report);
  }
}
