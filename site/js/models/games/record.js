// Records of what happened: one for each maze and each day. They only grow.
import * as v from "valibot";
import { recordKind } from "../store.js";
import { Entry, extent, union, UNREAD } from "./entries.js";

/** @typedef {import("../store.js").Records} Records */

/** The prefix of each daily series' days. */
export const DAYS = { quick: "day/", tally: "tally/" };
/** @typedef {keyof typeof DAYS} Series */

/** @param {string} name */
export const isDay = (name) => Object.values(DAYS).some((it) => name.startsWith(it));

/** @param {string} name A maze's id, or a prefix and a date. */
const what = (name) => (isDay(name) ? `result for ${name.split("/")[1]}` : "game");

const Salvaged = v.fallback(v.array(v.fallback(Entry, UNREAD)), []);

/**
 * Keep the entries of a damaged record that can be read.
 * @param {unknown} value
 */
const salvage = (value) => union([UNREAD], v.parse(Salvaged, value));

export const RECORD = recordKind({
  prefix: "record/",
  schema: v.array(Entry),
  what,
  merge: union,
  salvage,
});

/**
 * Add entries to a record.
 * @param {Records} records
 * @param {string} name
 * @param {Py.RecordEntry[]} entries
 */
export async function add(records, name, entries) {
  const before = (await records.get(RECORD, name)) ?? [];
  const after = union(before, entries);
  if (after.some((it, at) => it !== before[at])) records.put(RECORD, name, after);
}

/**
 * Return the names of the records that these entries point to.
 * @param {Py.RecordEntry[]} entries
 */
export const pointedTo = (entries) =>
  entries.flatMap((it) => (it.kind === "see" ? [it.record] : []));

/**
 * Return a record's entries, with those of the records that it points to.
 * @param {Records} records
 * @param {string} name
 */
async function entriesOf(records, name) {
  const own = (await records.get(RECORD, name)) ?? [];
  return (await Promise.all(pointedTo(own).map((it) => records.get(RECORD, it))))
    .map((it) => it ?? [])
    .reduce(union, own);
}

/**
 * Return the entries of every day that has any, by date.
 * @param {import("../store.js").Store} store
 * @param {Series} series
 */
export const allDays = (store, series) =>
  store.transact(async (records) => {
    const names = [...(await records.all(RECORD, DAYS[series])).keys()];
    const days = names.map(async (it) => [it.split("/")[1], await entriesOf(records, it)]);
    return /** @type {Record<string, Py.RecordEntry[]>} */ (
      Object.fromEntries(await Promise.all(days))
    );
  });

/**
 * Return a text that changes with every entry, except those that only record time.
 * @param {Py.RecordEntry[]} entries
 */
const summaryOf = (entries) =>
  JSON.stringify(
    entries
      .filter((it) => it.kind !== "spell" && it.kind !== "see")
      .map((it) => [it.id, extent(it)]),
  );

/** @typedef {{record: string, entry: Py.RecordEntry}} Addition */

/** Reads several records as one, and adds to them. */
export class Recorder {
  /** Of the entries last read or written here. */
  summary = "";
  #given;
  #latest = 0;
  /** How far the device's clock is behind the records. */
  #behind = 0;

  /**
   * @param {import("../model.js").Given} given
   * @param {string[]} names
   */
  constructor(given, names) {
    this.#given = given;
    this.names = names;
  }

  /** Never earlier than anything that has been read, even if the device's clock is put back. */
  now() {
    const now = this.#given.clock.now();
    this.#behind = Math.max(this.#behind, this.#latest - now);
    return (this.#latest = now + this.#behind);
  }

  read() {
    return this.#given.store.transact((records) => this.#see(records));
  }

  /** Whether another tab has added to what was last read or written here. */
  hasNews() {
    return this.#given.store.transact((records) => this.#hasNews(records));
  }

  /**
   * Ask Python about the entries, after setting aside any that it cannot read.
   * @template {{kind: "standing"}} T
   * @param {(entries: Py.RecordEntry[]) => Promise<T | Py.Unread>} ask
   * @returns {Promise<T>}
   */
  async consult(ask) {
    for (;;) {
      const answer = await ask(await this.read());
      if (answer.kind === "standing") return answer;
      await this.#setAside(answer.entry);
    }
  }

  /**
   * Add what is true whatever else has happened.
   * @param {Addition[]} additions
   */
  note(additions) {
    return this.#given.store.transact((records) => addAll(records, additions));
  }

  /**
   * Says no if the game has ended in another tab, since its time is then settled.
   * @param {string} name
   * @param {Py.SpellEntry} spell
   */
  noteSpell(name, spell) {
    return this.#given.store.transact(async (records) => {
      const entries = await entriesOf(records, name);
      if (entries.some((it) => it.kind === "end" && it.game === spell.game)) return false;
      await add(records, name, [spell]);
      return true;
    });
  }

  /**
   * Add what follows from the entries last read. Says no if another tab has added to them since.
   * @param {Addition[]} additions
   */
  append(additions) {
    return this.#given.store.transact(async (records) => {
      if (await this.#hasNews(records)) return false;
      await addAll(records, additions);
      await this.#see(records);
      return true;
    });
  }

  /**
   * Take out an entry that Python has refused.
   * @param {string} id
   */
  #setAside(id) {
    return this.#given.store.transact(async (records) => {
      const seen = pointedTo(await this.#entries(records));
      for (const name of new Set([...this.names, ...seen])) {
        const entries = (await records.get(RECORD, name)) ?? [];
        const sound = entries.filter((it) => it.id !== id);
        if (sound.length < entries.length) await records.setAside(RECORD, name, salvage(sound));
      }
    });
  }

  /** @param {Records} records */
  async #hasNews(records) {
    return summaryOf(await this.#entries(records)) !== this.summary;
  }

  /** @param {Records} records */
  async #entries(records) {
    /** @type {Py.RecordEntry[]} */
    let entries = [];
    for (const name of this.names) entries = union(entries, await entriesOf(records, name));
    return entries;
  }

  /** @param {Records} records */
  async #see(records) {
    const entries = await this.#entries(records);
    this.summary = summaryOf(entries);
    for (const it of entries)
      this.#latest = Math.max(this.#latest, it.at + (it.kind === "spell" ? it.length : 1));
    return entries;
  }
}

/**
 * @param {Records} records
 * @param {Addition[]} additions
 */
async function addAll(records, additions) {
  for (const { record, entry } of additions) await add(records, record, [v.parse(Entry, entry)]);
}

/**
 * Record that the whole of a maze has been seen.
 * @param {import("../model.js").Given} given
 * @param {string} id
 */
export async function noteRevealed(given, id) {
  const recorder = new Recorder(given, [id]);
  await recorder.read();
  await recorder.note([
    { record: id, entry: { kind: "reveal", id: "reveal", at: recorder.now() } },
  ]);
}
