// Records of what happened: one for each maze and each day. They only grow.
import * as v from "valibot";
import { recordKind, valueIn } from "../store.js";
import { EARLIER, Entry, extent, union, UNREAD } from "./entries.js";

/** @typedef {import("../store.js").Records} Records */

/** The prefix of each daily series' days. */
export const DAYS = { quick: "day/", tally: "tally/" };
/** @typedef {keyof typeof DAYS} Series */

/** @param {string} name */
const isDay = (name) => Object.values(DAYS).some((it) => name.startsWith(it));

/** @param {string} name A maze's id, or a prefix and a date. */
const what = (name) => (isDay(name) ? `result for ${name.split("/")[1]}` : "game");

const Salvaged = v.fallback(v.array(v.fallback(Entry, UNREAD)), []);

/** Each entry that is whole is kept. @param {unknown} value */
const salvage = (value) => union([UNREAD], v.parse(Salvaged, value));

const RECORD = recordKind({
  prefix: "record/",
  schema: v.array(Entry),
  what,
  merge: union,
  salvage,
});

/** Says whether any of the entries was news. @param {Records} records @param {string} name @param {Py.RecordEntry[]} entries */
async function add(records, name, entries) {
  const before = (await records.get(RECORD, name)) ?? [];
  const after = union(before, entries);
  const isNews = after.some((it, at) => it !== before[at]);
  if (isNews) records.put(RECORD, name, after);
  return isNews;
}

/** @param {Py.RecordEntry[]} entries */
const pointedTo = (entries) => entries.flatMap((it) => (it.kind === "see" ? [it.record] : []));

/** The records that are part of a stored one, as a day's maze is. @param {unknown} stored */
export const partsOf = (stored) => pointedTo(valueIn(RECORD.schema, stored) ?? []);

/** A record's entries, with those of the records that it points to. @param {Records} records @param {string} name */
async function entriesOf(records, name) {
  const own = (await records.get(RECORD, name)) ?? [];
  return (await Promise.all(pointedTo(own).map((it) => records.get(RECORD, it))))
    .map((it) => it ?? [])
    .reduce(union, own);
}

const EARLIER_KEY = /^(?<word>game|best|revealed|day)\/(?<id>[^/]*?)(?:-(?<test>cobb))?$/;

/** So that whatever is recorded next comes after it. @param {{at?: number, result?: {ended: string}}} value */
const lastMomentIn = ({ at, result }) => at ?? Math.max(0, Date.parse(result?.ended ?? "") || 0);

/**
 * What was stored under a key of its own, as entries of the record to which it belongs.
 * @param {string} key @param {unknown} stored @returns {{name: string, entries: Py.RecordEntry[]} | undefined}
 */
function fromEarlier(key, stored) {
  const { word, id, test = "" } = EARLIER_KEY.exec(key)?.groups ?? {};
  if (!word) return undefined;
  const name = word === "day" ? key : id;
  /** @type {v.GenericSchema<unknown, object>} */
  const schema = EARLIER[/** @type {keyof typeof EARLIER} */ (word)];
  const value = valueIn(schema, stored);
  if (!value) return { name, entries: [UNREAD] };
  const fields = {
    kind: `earlier-${word}`,
    id: `${key} ${JSON.stringify(value)}`,
    at: lastMomentIn(value),
  };
  return { name, entries: [v.parse(Entry, { ...fields, test, value })] };
}

/** Each reading does this, since a tab with an earlier release may still write such keys. @param {Records} records */
async function migrate(records) {
  const found = await Promise.all(Object.keys(EARLIER).map((it) => records.startingWith(`${it}/`)));
  for (const [key, stored] of found.flatMap((it) => [...it])) {
    const earlier = fromEarlier(key, stored);
    if (!earlier) continue;
    const kind = { prefix: key, schema: v.never(), what: () => what(earlier.name) };
    if (earlier.entries.includes(UNREAD)) await records.setAside(kind, "");
    else records.delete(kind, "");
    await add(records, earlier.name, earlier.entries);
  }
}

/**
 * Whether a key holds games. The stages of a Cobb's test, which release 1 stored, are left alone.
 * @param {string} key
 */
export const isGameKey = (key) => /^record\/(?!cobb\/)/.test(key) || EARLIER_KEY.test(key);

/**
 * Merge in a whole record from a shelf file.
 * @param {Records} records @param {string} key @param {unknown} stored
 * @returns {Promise<"day" | "game" | undefined>} What it was, if it brought anything new.
 */
export async function takeIn(records, key, stored) {
  const { name, entries } = fromEarlier(key, stored) ?? {
    name: key.slice(RECORD.prefix.length),
    entries: valueIn(RECORD.schema, stored) ?? salvage(Object(stored).value),
  };
  await migrate(records);
  if (!(await add(records, name, entries))) return undefined;
  if (entries.includes(UNREAD)) records.unread.push(what(name));
  return isDay(name) ? "day" : "game";
}

/** The entries of every day that has any, by date. @param {import("../store.js").Store} store @param {Series} series */
export const allDays = (store, series) =>
  store.transact(async (records) => {
    await migrate(records);
    const names = [...(await records.all(RECORD, DAYS[series])).keys()];
    const days = names.map(async (it) => [it.split("/")[1], await entriesOf(records, it)]);
    return /** @type {Record<string, Py.RecordEntry[]>} */ (
      Object.fromEntries(await Promise.all(days))
    );
  });

/** Changes whenever anything has happened but the passing of time. @param {Py.RecordEntry[]} entries */
const summaryOf = (entries) =>
  JSON.stringify(
    entries
      .filter((it) => it.kind !== "spell" && it.kind !== "see")
      .map((it) => [it.id, extent(it)]),
  );

/** @typedef {{record: string, entry: Py.RecordEntry}} Addition */

/** One page's hold on some records, which it reads as one. */
export class Recorder {
  /** Of the entries last read or written here. */
  summary = "";
  #given;
  #latest = 0;
  /** How far the device's clock is behind the records. */
  #behind = 0;

  /** @param {import("../model.js").Given} given @param {string[]} names */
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
    return this.#given.store.transact(async (records) => {
      await migrate(records);
      return this.#see(records);
    });
  }

  /** Whether another tab has added to what was last read or written here. */
  hasNews() {
    return this.#given.store.transact((records) => this.#hasNews(records));
  }

  /**
   * Ask Python about the entries, after setting aside any that it cannot read.
   * @template {{kind: "standing"}} T
   * @param {(entries: Py.RecordEntry[]) => Promise<T | Py.Unread>} ask @returns {Promise<T>}
   */
  async consult(ask) {
    for (;;) {
      const answer = await ask(await this.read());
      if (answer.kind === "standing") return answer;
      await this.#setAside(answer.entry);
    }
  }

  /** Add what is true whatever else has happened. @param {Addition[]} additions */
  note(additions) {
    return this.#given.store.transact((records) => addAll(records, additions));
  }

  /** Says no if the game has ended in another tab, since its time is then settled. @param {string} name @param {Py.SpellEntry} spell */
  noteSpell(name, spell) {
    return this.#given.store.transact(async (records) => {
      const entries = await entriesOf(records, name);
      if (entries.some((it) => it.kind === "end" && it.game === spell.game)) return false;
      await add(records, name, [spell]);
      return true;
    });
  }

  /** Add what follows from the entries last read. Says no if another tab has added to them since. @param {Addition[]} additions */
  append(additions) {
    return this.#given.store.transact(async (records) => {
      if (await this.#hasNews(records)) return false;
      await addAll(records, additions);
      await this.#see(records);
      return true;
    });
  }

  /** Take out an entry that Python has refused. @param {string} id */
  #setAside(id) {
    return this.#given.store.transact(async (records) => {
      const seen = (await this.#entries(records)).flatMap((it) =>
        it.kind === "see" ? [it.record] : [],
      );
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

/** @param {Records} records @param {Addition[]} additions */
async function addAll(records, additions) {
  for (const { record, entry } of additions) await add(records, record, [v.parse(Entry, entry)]);
}

/** Record that the whole of a maze has been seen. @param {import("../model.js").Given} given @param {string} id */
export async function noteRevealed(given, id) {
  const recorder = new Recorder(given, [id]);
  await recorder.read();
  await recorder.note([
    { record: id, entry: { kind: "reveal", id: "reveal", at: recorder.now() } },
  ]);
}
