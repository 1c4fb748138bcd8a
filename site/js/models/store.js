// What is kept between visits. A record is {version, value}, under its kind's prefix and its own id.
import { promisifyRequest } from "idb-keyval";
import * as v from "valibot";

export const VERSION = 1;
/** A record that cannot be read is kept under this prefix and its key. */
const SET_ASIDE = "unread/";

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} prefix
 * @property {v.GenericSchema<unknown, T>} schema
 * @property {(id: string) => string} what Names a record to the visitor, after "Your stored".
 * @property {(mine: T, theirs: T) => T} [merge] Joins two values of one record. Without it, mine stands.
 * @property {(value: unknown) => T} [salvage] What takes the place of a value that cannot be read.
 */

/** Gives a kind the type of its schema. @template T @param {Kind<T>} kind */
export const recordKind = (kind) => kind;

const Stored = v.looseObject({ version: v.number(), value: v.unknown() });

/** A whole record's value, if it is of our version and fits. @template T @param {v.GenericSchema<unknown, T>} schema @param {unknown} stored */
export function valueIn(schema, stored) {
  const read = v.safeParse(v.object({ version: v.literal(VERSION), value: schema }), stored);
  return read.success ? /** @type {T} */ (read.output.value) : undefined;
}

/**
 * @typedef {object} Change
 * @property {unknown} [stored] A whole record to be written, or nothing for one to be deleted.
 * @property {Kind<any>} [kind]
 * @property {unknown} [over] What the browser's storage had there, when that was last read.
 */

/** The records, for the length of one transaction. Its changes are written together at the end. */
export class Records {
  /** @type {Map<string, Change>} */
  changes = new Map();
  /** What could not be read, in words for the visitor. @type {string[]} */
  unread = [];
  /** @type {Map<string, unknown>} */
  #seen = new Map();
  #table;

  /** @param {IDBObjectStore} [table] None if the browser's storage is blocked. */
  constructor(table) {
    this.#table = table;
  }

  /** @template T @param {Kind<T>} kind @param {string} id */
  async get(kind, id) {
    return this.read(kind, id, await this.#stored(kind.prefix + id));
  }

  /** @template T @param {Kind<T>} kind @returns {Promise<Map<string, T>>} By id. */
  async all(kind, start = "") {
    const found = new Map();
    for (const [key, stored] of await this.startingWith(kind.prefix + start)) {
      const id = key.slice(kind.prefix.length);
      const value = this.read(kind, id, stored);
      if (value !== undefined) found.set(id, value);
    }
    return found;
  }

  /** @template T @param {Kind<T>} kind @param {string} id @param {T} value */
  put(kind, id, value) {
    const key = kind.prefix + id;
    const over = this.#seen.get(key);
    this.changes.set(key, { stored: { version: VERSION, value }, kind, over });
  }

  /** @param {{prefix: string}} kind @param {string} id */
  delete(kind, id) {
    this.changes.set(kind.prefix + id, {});
  }

  /** Write a whole record as it is. @param {string} key @param {unknown} stored */
  putWhole(key, stored) {
    this.changes.set(key, { stored });
  }

  /** Whole records, unchecked, by key. @param {string} prefix @returns {Promise<Map<string, unknown>>} */
  async startingWith(prefix) {
    const found = new Map();
    if (this.#table) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, stored] = await Promise.all([
        promisifyRequest(this.#table.getAllKeys(range)),
        promisifyRequest(this.#table.getAll(range)),
      ]);
      keys.forEach((key, at) => found.set(key, stored[at]));
    }
    for (const [key, { stored }] of this.changes) {
      if (stored === undefined) found.delete(key);
      else if (key.startsWith(prefix)) found.set(key, stored);
    }
    return found;
  }

  /** The value of a whole record, which is set aside if it fails its schema. @template T @param {Kind<T>} kind @param {string} id @param {unknown} stored */
  read(kind, id, stored) {
    if (stored === undefined) return undefined;
    const value = valueIn(kind.schema, stored);
    if (value !== undefined) return value;
    const salvaged = kind.salvage?.(v.is(Stored, stored) ? stored.value : undefined);
    const isOfLaterRelease = v.is(Stored, stored) && stored.version > VERSION;
    if (isOfLaterRelease) this.unread.push(kind.what(id));
    else this.#setAside(kind, id, stored, salvaged);
    return salvaged;
  }

  /** Give the same treatment to a record that comes from elsewhere, and leave ours alone. @param {Kind<any>} kind @param {string} id @param {unknown} stored */
  turnAway(kind, id, stored) {
    this.unread.push(kind.what(id));
    this.putWhole(SET_ASIDE + kind.prefix + id, stored);
  }

  /** Treat a record that Python has refused as one that failed its schema. @template T @param {Kind<T>} kind @param {string} id @param {T} [salvaged] */
  async setAside(kind, id, salvaged) {
    const stored = await this.#stored(kind.prefix + id);
    if (stored !== undefined) this.#setAside(kind, id, stored, salvaged);
  }

  /** @template T @param {Kind<T>} kind @param {string} id @param {unknown} stored @param {T} [salvaged] */
  #setAside(kind, id, stored, salvaged) {
    this.turnAway(kind, id, stored);
    if (salvaged === undefined) this.delete(kind, id);
    else this.put(kind, id, salvaged);
  }

  /** Take up changes that could not be written, with whatever other tabs have written since. @param {Map<string, Change>} unsaved */
  async resume(unsaved) {
    for (const [key, change] of unsaved) {
      const { kind, stored } = change;
      const found = kind?.merge && (await this.#stored(key));
      const isAsItWas = JSON.stringify(found) === JSON.stringify(change.over);
      const theirs = kind && valueIn(kind.schema, found);
      if (!kind?.merge || isAsItWas || theirs === undefined) this.changes.set(key, change);
      else {
        const merged = kind.merge(valueIn(kind.schema, stored), theirs);
        this.put(kind, key.slice(kind.prefix.length), merged);
      }
    }
  }

  /** @param {string} key @returns {Promise<unknown>} */
  async #stored(key) {
    const change = this.changes.get(key);
    if (change) return change.stored;
    this.#seen.set(key, this.#table && (await promisifyRequest(this.#table.get(key))));
    return this.#seen.get(key);
  }
}

/** The browser's storage did not take some changes, and they were not to be held for later. */
export class NotKept extends Error {}

/**
 * @typedef {object} Browser What the store is made of.
 * @property {import("idb-keyval").UseStore} database
 * @property {() => Pick<Storage, "getItem" | "setItem">} tab This tab's own storage.
 * @property {{postMessage(keys: string[]): void, onmessage: ((event: MessageEvent) => void) | null}} channel To the other tabs.
 * @property {(what: string) => void} unreadable Tells the visitor that a record could not be read.
 * @property {(isFailing: boolean) => void} failing Hears when the storage stops working, and when it works again.
 */

/** While the browser's storage is blocked or full, changes are held in memory, and tried again with the next. */
export class Store {
  isFailing = false;
  #browser;
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {Array<(keys: string[]) => void>} */
  #listeners = [];

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    browser.channel.onmessage = ({ data }) => this.#listeners.forEach((hear) => hear(data));
  }

  /** Hear which records another tab has changed. @param {(keys: string[]) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Read and write with no other tab coming between. The work may wait for nothing but the records.
   * If it throws, nothing is written.
   * @template T @param {(records: Records) => T | Promise<T>} work
   * @param {{orNothing?: boolean}} [options] Whether to throw `NotKept` rather than hold the changes.
   * @returns {Promise<T>}
   */
  transact(work, { orNothing = false } = {}) {
    const done = this.#turn.then(() => this.#transact(work, orNothing));
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @template T @param {Kind<T>} kind @param {string} id */
  get(kind, id) {
    return this.transact((records) => records.get(kind, id));
  }

  /** @template T @param {Kind<T>} kind */
  all(kind) {
    return this.transact((records) => records.all(kind));
  }

  /** @template T @param {Kind<T>} kind @param {string} id @param {T} value */
  put(kind, id, value) {
    return this.transact((records) => records.put(kind, id, value));
  }

  /** Keep something for this tab alone. It is written at once, so no reload can come too soon. @param {string} key @param {unknown} value */
  keepInTab(key, value) {
    try {
      this.#browser.tab().setItem(`clew/${key}`, JSON.stringify({ version: VERSION, value }));
    } catch {
      // It only refines what is kept for all tabs.
    }
  }

  /** @template T @param {string} key @param {v.GenericSchema<unknown, T>} schema */
  recallInTab(key, schema) {
    try {
      return valueIn(schema, JSON.parse(this.#browser.tab().getItem(`clew/${key}`) ?? "null"));
    } catch {
      return undefined;
    }
  }

  /** @template T @param {(records: Records) => T | Promise<T>} work @param {boolean} orNothing */
  async #transact(work, orNothing) {
    let isOpen = false;
    /** @param {IDBObjectStore} [table] */
    const run = async (table) => {
      isOpen = true;
      const records = new Records(table);
      await records.resume(this.#unsaved);
      const result = await work(records);
      return { records, result, isKept: table ? await written(table, records.changes) : false };
    };
    const { records, result, isKept } = await Promise.resolve()
      .then(() => this.#browser.database("readwrite", run))
      .catch((error) => (!isOpen || error instanceof DOMException ? run() : Promise.reject(error)));
    if (!isKept && orNothing) throw new NotKept();
    this.#unsaved = isKept ? new Map() : records.changes;
    if (this.isFailing === isKept) this.#browser.failing((this.isFailing = !isKept));
    if (isKept && records.changes.size)
      this.#browser.channel.postMessage([...records.changes.keys()]);
    for (const what of records.unread) this.#browser.unreadable(what);
    return result;
  }
}

/** Write all of the changes or none, and say which. @param {IDBObjectStore} table @param {Map<string, Change>} changes */
async function written(table, changes) {
  const ended = promisifyRequest(table.transaction).then(
    () => true,
    () => false,
  );
  try {
    for (const [key, { stored }] of changes) {
      if (stored === undefined) table.delete(key);
      else table.put(stored, key);
    }
  } catch {
    table.transaction.abort();
  }
  return ended;
}
