// Which day's maze is on screen, what day it is, and how the player's days have gone.
import * as v from "valibot";
import { Refusal } from "../../python/errors.js";
import { localTimeBy, Model, todayBy } from "../model.js";
import { allDays, DAYS } from "./record.js";

/**
 * @typedef {object} Open
 * @property {"open"} tag
 * @property {string} date Of the maze.
 * @property {string} heading Of a shared result.
 * @property {string} today
 * @property {boolean} isNew Whether no day had been played when this one was opened.
 * @property {Py.Days} [days] Once Python has said.
 *
 * @typedef {{tag: "loading"} | {tag: "refused", refusal: Refusal} | Open} State
 */

const WHOLE_DAY = 86_400_000;
/** Milliseconds between looks at the date. No event tells of waking from sleep, or of a new zone. */
const GLANCE = 10_000;

/** @extends {Model<State>} */
export class Daily extends Model {
  #play;
  /** The latest choice of a date. With none, it is whichever is today. @type {{date: string | null}} */
  #chosen = { date: null };
  #cancelGlance = () => {};

  /** @param {import("../model.js").Given} given @param {import("./game-in-play.js").GameInPlay} play @param {import("./record.js").Series} series */
  constructor(given, play, series) {
    super(given, { tag: "loading" });
    this.series = series;
    this.#play = play;
    play.watch((game, before) => {
      if (this.state.tag !== "open" || !("standing" in game)) return;
      const isInHand = game.tag === "playing" && game.game && !game.standing.practice;
      given.store.keepInTab(DAYS[series], isInHand ? this.state.date : "");
      if (!("standing" in before) || before.standing !== game.standing) this.#count();
    });
  }

  /** @param {string | null} date */
  async open(date) {
    const chosen = (this.#chosen = { date });
    this.#play.clear();
    this.become({ tag: "loading" });
    try {
      const { series } = this;
      const opening = await this.given.ask("daily.opening", { date: date ?? this.#today, series });
      const isNew = !Object.keys(await allDays(this.given.store, series)).length;
      if (chosen !== this.#chosen) return;
      if (this.given.clock.now() < opening.opens) throw new Refusal(opening.too_soon);
      const today = date ? this.#today : opening.date;
      this.become({ tag: "open", date: opening.date, heading: opening.heading, today, isNew });
      this.#play.open(opening, [DAYS[series] + opening.date]);
      this.#glance();
    } catch (error) {
      if (!(error instanceof Refusal)) this.given.report(error);
      else if (chosen === this.#chosen) this.become({ tag: "refused", refusal: error });
    }
  }

  /** After a reload, a game that was in hand goes on, though midnight has come. @param {string | null} date */
  reopen(date) {
    const inHand = this.given.store.recallInTab(DAYS[this.series], v.string());
    return this.open(date ?? (inHand && inHand !== this.#today ? inHand : null));
  }

  /** The page is on screen again. Midnight may have come, and other days been played. */
  catchUp() {
    this.#glance();
    this.#count();
  }

  /** At midnight the next maze comes, unless this one was asked for by its date, or has been touched. */
  #glance() {
    const { state } = this;
    const game = this.#play.state;
    this.#cancelGlance();
    if (state.tag !== "open") return;
    this.#cancelGlance = this.given.clock.after(Math.min(GLANCE, this.untilMidnight), () =>
      this.#glance(),
    );
    if (this.#today === state.today) return this.become(state);
    const isUntouched = game.tag === "opening" || (game.tag === "playing" && !game.game);
    if (this.#chosen.date === null && isUntouched) return void this.open(null);
    this.#chosen = { date: state.date };
    this.become({ ...state, today: this.#today });
    this.#count();
  }

  get untilMidnight() {
    return WHOLE_DAY - (localTimeBy(this.given.clock) % WHOLE_DAY);
  }

  get #today() {
    return todayBy(this.given.clock);
  }

  #count() {
    const { ask, store, clock, report } = this.given;
    this.inTurn(async () => {
      const records = await allDays(store, this.series);
      const days = await ask("daily.days", { records, now: clock.now(), zone: clock.zone() });
      if (this.state.tag === "open") this.become({ ...this.state, days });
    }).catch(report);
  }
}
