// The game that a person is playing. Nothing is shown until it is recorded, and Python says what counts.
import * as v from "valibot";
import { Model, newId } from "../model.js";
import { see } from "./entries.js";
import { Recorder } from "./record.js";
import { Stopwatch } from "./stopwatch.js";
import { playByTable } from "./table.js";

/**
 * @typedef {Py.Move | Py.Walk | Py.AskHint} Action
 *
 * @typedef {object} Playing
 * @property {"playing"} tag
 * @property {Py.Opening} opening
 * @property {Py.Standing} standing As it was when Python was last asked.
 * @property {string} game Its id, or nothing until the player has done something.
 * @property {Py.Turn} turn The latest, but with the moves and the trail of the whole game.
 * @property {number} time
 * @property {boolean} hasPython Without it there is only moving, by the maze's table.
 *
 * @typedef {object} Reviewing The game in hand has ended, or the player is looking back at the first.
 * @property {"ended" | "looking-back"} tag
 * @property {Py.Opening} opening
 * @property {Py.Standing} standing
 * @property {Py.GameResult} result
 *
 * @typedef {{tag: "empty"} | {tag: "opening", opening: Py.Opening} | Playing | Reviewing} State
 */

/** Where this tab's game stood, so that it can go on after a reload though Python has not arrived. */
const Bookmark = v.object({
  summary: v.string(),
  game: v.string(),
  moves: v.string(),
  time: v.number(),
  practice: v.boolean(),
});

/** One maze, from its opening in this page until another takes its place. */
class Sitting {
  watch = new Stopwatch();
  /** What the player has done that Python has not yet heard of. @type {Action[]} */
  queue = [];
  /** The id of the entry that has this page's moves, by game. @type {Map<string, string>} */
  movesIds = new Map();
  /** In Cobb's test, the moment of the first step. @type {number | null} */
  countdownFrom = null;

  /** @param {import("../model.js").Given} given @param {Py.Opening} opening @param {string[]} others */
  constructor(given, opening, others) {
    this.opening = opening;
    this.others = others;
    this.recorder = new Recorder(given, [opening.id, ...others]);
  }

  get time() {
    if (this.countdownFrom === null) return this.watch.time;
    return Math.min(this.opening.limit, this.recorder.now() - this.countdownFrom);
  }

  get isTimeUp() {
    return this.countdownFrom !== null && this.time >= this.opening.limit;
  }

  /** @param {Py.RecordEntry[]} entries @returns {import("./record.js").Addition[]} */
  additions(entries) {
    const { id } = this.opening;
    return [
      ...entries.map((entry) => ({ record: id, entry })),
      ...this.others.map((record) => ({ record, entry: see(id) })),
    ];
  }
}

/** @extends {Model<State>} */
export class GameInPlay extends Model {
  /** @type {Sitting | null} */
  #sitting = null;
  #isOnScreen = true;
  #hasPython = false;
  #cancelTick = () => {};

  /** @param {import("../model.js").Given} given */
  constructor(given) {
    super(given, { tag: "empty" });
    given.store.onChange(() => this.#soon((sitting) => this.#refresh(sitting)));
    given.arrival.then(() => {
      this.#hasPython = true;
      this.#soon((sitting) => this.#refresh(sitting, true));
    });
  }

  /** Take the maze away. What the player does until the next is opened is ignored. */
  clear() {
    this.#pause();
    this.#sitting = null;
    this.become({ tag: "empty" });
  }

  /**
   * Lay out a maze, with the game that was left in it.
   * @param {Py.Opening} opening @param {string[]} others Further records that its games belong to.
   */
  open(opening, others = []) {
    this.#pause();
    this.#sitting = new Sitting(this.given, opening, others);
    this.become({ tag: "opening", opening });
    this.#soon(async (sitting) => {
      const entries = await sitting.recorder.read();
      const now = sitting.recorder.now();
      const brought = opening.brings.map((it) => ({ ...it, at: now + it.at }));
      if (!entries.length && !brought.length) return this.#show(sitting, opening.unplayed);
      await sitting.recorder.note(sitting.additions(brought));
      if (!this.#hasPython) return this.#openAtBookmark(sitting, entries);
      await this.#refresh(sitting, true);
    });
  }

  /** @param {Action} action */
  act(action) {
    const { state } = this;
    // With Python at hand, a maze is only a moment in opening.
    if (state.tag !== "playing" && !(state.tag === "opening" && this.#hasPython)) return;
    if (this.#sitting?.isTimeUp) return this.#tick();
    const isNext = state.tag === "playing" && !this.#sitting?.queue.length;
    this.#sitting?.queue.push(isNext ? following(state.turn, action) : action);
    this.#soon((sitting) => this.#play(sitting, sitting.queue.splice(0)));
  }

  giveUp() {
    this.#soon((sitting) => this.#leave(sitting, "give-up"));
  }

  restart() {
    this.#soon((sitting) => this.#leave(sitting, "restart"));
  }

  /** Turn from the game in hand to the first game's result, or back again. */
  turnBack() {
    this.#soon(async (sitting) => {
      const { state } = this;
      if (state.tag === "looking-back") return this.#refresh(sitting, true, false);
      if (!("standing" in state) || !state.standing.first) return;
      const { opening, standing } = state;
      this.#pause();
      this.become({ tag: "looking-back", opening, standing, result: state.standing.first });
    });
  }

  /** @param {boolean} isOnScreen */
  setOnScreen(isOnScreen) {
    this.#pause();
    this.#isOnScreen = isOnScreen;
    this.#resume();
    // Another tab may have added to the time alone.
    if (isOnScreen) this.#soon((sitting) => this.#refresh(sitting, this.state.tag === "playing"));
  }

  /** Do something in its turn, unless the maze has been taken away by then. @param {(sitting: Sitting) => unknown} work */
  #soon(work) {
    const sitting = this.#sitting;
    if (sitting)
      this.inTurn(() => sitting === this.#sitting && work(sitting)).catch(this.given.report);
  }

  /** Ask Python where things stand, if the record has news. @param {Sitting} sitting */
  async #refresh(sitting, always = false, looksBack = this.state.tag === "looking-back") {
    const { recorder, watch } = sitting;
    if (!always && !(await recorder.hasNews())) return;
    if (!this.#hasPython) return this.#waitIfOvertaken(sitting);
    const { maze, link, aid } = sitting.opening;
    await this.#keepSpell(sitting);
    let [now, entries] = [0, /** @type {Py.RecordEntry[]} */ ([])];
    const standing = await recorder.consult((kept) => {
      [now, entries] = [recorder.now(), kept];
      return this.given.ask("record.standing", { maze, link, aid, entries, now });
    });
    watch.set(standing, entries);
    sitting.countdownFrom =
      sitting.opening.limit && standing.turn.moves ? now - standing.time : null;
    const wasRunning = watch.isRunning;
    this.#show(sitting, standing, looksBack);
    if (!watch.isRunning || wasRunning) return;
    // Another window's clock may have run meanwhile. Within a second, it has recorded that.
    const askAgain = () => this.state.tag === "playing" && this.#refresh(sitting, true);
    this.given.clock.after(1000, () => sitting === this.#sitting && this.#soon(askAgain));
  }

  /** @param {Sitting} sitting @param {Py.RecordEntry[]} entries */
  #openAtBookmark(sitting, entries) {
    const { id, table, unplayed } = sitting.opening;
    const mark = this.given.store.recallInTab(`bookmark/${id}`, Bookmark);
    if (!table || mark?.summary !== sitting.recorder.summary) return;
    const { game, time, practice } = mark;
    const turn = playByTable(table, unplayed.turn, [{ kind: "moves", moves: mark.moves }]);
    const standing = { ...unplayed, game, time, practice, turn };
    sitting.watch.set(standing, entries);
    this.#show(sitting, standing);
  }

  /** Only Python can say what another tab's news means. @param {Sitting} sitting */
  async #waitIfOvertaken(sitting) {
    if (!(await sitting.recorder.hasNews()) || sitting !== this.#sitting) return;
    this.#pause();
    this.become({ tag: "opening", opening: sitting.opening });
  }

  /** @param {Sitting} sitting @param {Py.Standing} standing */
  #show(sitting, standing, looksBack = false) {
    if (sitting !== this.#sitting) return;
    const { state } = this;
    const { opening } = sitting;
    const { game, result, first } = standing;
    this.#pause();
    if (looksBack && first)
      return this.become({ tag: "looking-back", opening, standing, result: first });
    if (result) return this.become({ tag: "ended", opening, standing, result });
    const shown =
      state.tag === "playing" && state.hasPython && state.game === game ? state.turn : null;
    // A hint that is on show stays until the player moves.
    const turn = shown?.moves === standing.turn.moves ? shown : standing.turn;
    const [{ time }, hasPython] = [sitting, this.#hasPython];
    this.become({ tag: "playing", opening, standing, game, turn, time, hasPython });
    this.#resume();
  }

  /** @param {Sitting} sitting @param {Action[]} actions @returns {Promise<void>} */
  async #play(sitting, actions) {
    const before = this.state;
    if (before.tag !== "playing" || before.turn.ending || !actions.length) return;
    const { maze, aid, table } = sitting.opening;
    const added =
      table && !this.#hasPython
        ? playByTable(table, before.turn, actions)
        : await this.given.ask("moves.play", { maze, moves: before.turn.moves, actions, aid });
    if (sitting !== this.#sitting) return;
    const turn = joined(before.turn, added);
    if (!added.moves && !added.is_hint) return this.#update({ turn });

    const { game, at, entries } = this.#goOn(sitting, before);
    if (added.moves) {
      const id = sitting.movesIds.get(game) ?? newId();
      sitting.movesIds.set(game, id);
      entries.push({ kind: "moves", id, at, game, moves: turn.moves });
      if (!before.turn.moves) entries.push({ kind: "spell", id: newId(), at, game, length: 0 });
    }
    if (added.is_hint) entries.push({ kind: "hint", id: newId(), at, game });
    if (turn.ending) entries.push(this.#end(game, at, turn.moves, turn.ending));
    if (!(await this.#record(sitting, entries))) return this.#play(sitting, actions);

    if (turn.ending) this.#pause();
    this.#update({ game, turn });
    this.#resume();
    if (turn.ending || !before.turn.moves) await this.#refresh(sitting, true);
  }

  /** End the game in hand, and for a restart begin another. @param {Sitting} sitting @param {"give-up" | "restart"} how */
  async #leave(sitting, how) {
    const { state } = this;
    if (!this.#hasPython) return;
    /** @type {Py.RecordEntry[]} */
    let entries = [];
    if (state.tag === "playing" && (state.game || how === "give-up")) {
      const next = this.#goOn(sitting, state);
      entries = [...next.entries, this.#end(next.game, next.at, state.turn.moves, how)];
    } else if (state.tag !== "ended") return;
    if (how === "restart") entries.push(this.#begin(sitting, sitting.recorder.now() + 1));
    if (await this.#record(sitting, entries)) {
      sitting.watch.stop();
      await this.#refresh(sitting, true);
    } else if (how === "give-up") await this.#leave(sitting, how);
  }

  /** What is recorded with anything that the player does. @param {Sitting} sitting @param {Playing} state */
  #goOn(sitting, { game }) {
    const at = sitting.recorder.now();
    /** @type {Py.RecordEntry[]} */
    const entries = game ? sitting.watch.advance(at) : [this.#begin(sitting, at)];
    return { game: game || entries[0].id, at, entries };
  }

  /** @param {Sitting} sitting @param {number} at @returns {Py.BeginEntry} */
  #begin({ opening: { test } }, at) {
    return { kind: "begin", id: newId(), at, zone: this.given.clock.zone(), test };
  }

  /** @param {string} game @param {number} at @param {string} moves @param {Py.EndEntry["how"]} how @returns {Py.EndEntry} */
  #end(game, at, moves, how) {
    return { kind: "end", id: newId(), at, zone: this.given.clock.zone(), game, moves, how };
  }

  /** If another tab has come first, its game is shown instead. @param {Sitting} sitting @param {Py.RecordEntry[]} entries */
  async #record(sitting, entries) {
    const isRecorded = await sitting.recorder.append(sitting.additions(entries));
    if (!isRecorded) await this.#refresh(sitting, true);
    return isRecorded && sitting === this.#sitting;
  }

  /** @param {Partial<Playing>} changes */
  #update(changes) {
    if (this.state.tag !== "playing" || !this.#sitting) return;
    const state = { ...this.state, ...changes };
    const { opening, game, turn, time, standing } = state;
    const { summary } = this.#sitting.recorder;
    const mark = { summary, game, moves: turn.moves, time, practice: standing.practice };
    if (opening.table) this.given.store.keepInTab(`bookmark/${opening.id}`, mark);
    this.become(state);
  }

  /** The clock runs from the first step, while the unfinished maze is on screen. */
  #resume() {
    const [sitting, { state }] = [this.#sitting, this];
    if (!sitting || state.tag !== "playing" || !state.turn.moves || state.turn.ending) return;
    if (this.#isOnScreen) sitting.watch.start(state.game, sitting.recorder.now());
    else if (!state.opening.limit) return;
    this.#cancelTick();
    this.#cancelTick = this.given.clock.after(1000 - (sitting.time % 1000), () => this.#tick());
  }

  #pause() {
    this.#cancelTick();
    if (!this.#sitting?.watch.isRunning) return;
    this.#keepSpell(this.#sitting).catch(this.given.report);
    this.#sitting.watch.stop();
  }

  #tick() {
    const [sitting, { state }] = [this.#sitting, this];
    if (!sitting || state.tag !== "playing") return;
    const kept = this.#keepSpell(sitting);
    const { time } = sitting;
    kept.then((isKept) => {
      const { state: latest } = this;
      const isSame =
        sitting === this.#sitting && latest.tag === "playing" && latest.game === state.game;
      if (isKept && isSame && time > latest.time) this.#update({ time });
    }, this.given.report);
    if (sitting.isTimeUp)
      this.#soon(() => this.state.tag === "playing" && this.#refresh(sitting, true));
    else this.#resume();
  }

  /** Says whether it was recorded. @param {Sitting} sitting */
  async #keepSpell({ recorder, watch, opening }) {
    const [spell] = watch.advance(recorder.now());
    return !spell || recorder.noteSpell(opening.id, spell);
  }
}

/** @param {Py.Turn} before @param {Py.Turn} added @returns {Py.Turn} */
const joined = ({ moves, trail }, added) => ({
  ...added,
  moves: moves + added.moves,
  trail: {
    cells: trail.cells.concat(added.trail.cells.slice(1)),
    exits: trail.exits + added.trail.exits.slice(1),
  },
});

/** A second touch of a far cell, or a second hint, does more than the first. @param {Py.Turn} turn @param {Action} action @returns {Action} */
function following(turn, action) {
  if (action.kind === "hint") return { ...action, again: Boolean(turn.is_hint) };
  if (action.kind === "walk") return { ...action, again: action.cell === turn.long_walk?.at(-1) };
  return action;
}
