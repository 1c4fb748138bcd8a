// The time of a game in this page. Python gives the time so far, and this adds its own spells since.
import { newId } from "../model.js";

/** Milliseconds. A longer gap between two ticks means that the device was asleep. */
const ASLEEP = 300_000;

export class Stopwatch {
  /** The spell that is going on. @type {Py.SpellEntry | null} */
  #spell = null;
  /** This page's spells, by their ids. @type {Map<string, Py.SpellEntry>} */
  #spells = new Map();
  /** What Python last said, and the entries that it was given. */
  #known = { game: "", time: 0, entries: /** @type {Py.RecordEntry[]} */ ([]) };

  get isRunning() {
    return this.#spell !== null;
  }

  get time() {
    const { time, entries } = this.#known;
    return time + this.#ownTimeIn([...this.#spells.values()]) - this.#ownTimeIn(entries);
  }

  /** @param {Py.Standing} standing @param {Py.RecordEntry[]} entries */
  set({ game, time }, entries) {
    this.#known = { game, time, entries };
  }

  /** @param {string} game @param {number} now */
  start(game, now) {
    if (this.#spell?.game === game) return;
    this.#known.game ||= game;
    this.#spell = { kind: "spell", id: newId(), at: now, game, length: 0 };
  }

  stop() {
    this.#spell = null;
  }

  /** Bring the spell up to now, and give it to be recorded. @param {number} now @returns {Py.SpellEntry[]} */
  advance(now) {
    const spell = this.#spell;
    if (!spell) return [];
    const hasSlept = now - spell.at - spell.length > ASLEEP;
    this.#spell = hasSlept
      ? { ...spell, id: newId(), at: now, length: 0 }
      : { ...spell, length: now - spell.at };
    this.#spells.set(this.#spell.id, this.#spell);
    return [this.#spell];
  }

  /** @param {Py.RecordEntry[]} entries */
  #ownTimeIn(entries) {
    return entries
      .filter((it) => it.kind === "spell")
      .filter((it) => this.#spells.has(it.id) && it.game === this.#known.game)
      .reduce((sum, it) => sum + it.length, 0);
  }
}
