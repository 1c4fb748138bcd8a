// Storage that lasts between visits, on IndexedDB. `Store` runs transactions, and `Records` reads
// and writes within one.
// Each record is stored as {version, value}, and its key is its kind's prefix followed by its id. A
// record is checked against its kind's schema whenever it is read. A damaged one is "set aside":
// moved to another key, and never deleted.
//
// For example, `store.put(LESSON, "a", true)` waits for earlier transactions, and opens one of its
// own. `Records` collects the write in `changes`, and `commit` stores {version: 1, value: true}
// under the key "lesson/a". Other tabs are then told. If storage is full, the change stays in
// `#unsaved`, and each later transaction begins by redoing it (`replay`), so the page still reads
// what it wrote.
//
// `v` is the schema library Valibot.
import { promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { UserError } from "../python/errors.js";

/** @import { UseStore } from "idb-keyval" */

export const VERSION = 1;
/** A record that cannot be read is moved to this prefix, followed by its key. */
const SET_ASIDE = "unread/";

/**
 * A kind of record.
 * @template T
 * @typedef {object} Kind
 * @property {string} prefix
 * @property {v.GenericSchema<unknown, T>} schema
 * @property {(id: string) => string} what Names a record in a message, after "Your stored".
 * @property {(mine: T, theirs: T) => T} [merge] Combines this page's value of a record with one
 *   from another tab or a file. Without it, the value in the database is kept.
 * @property {(value: unknown) => T} [salvage] Recovers what it can from a damaged value.
 */

/**
 * Declare a kind of record, so that its type is inferred from its schema.
 * @template T
 * @param {Kind<T>} kind
 */
export const recordKind = (kind) => kind;

const Stored = v.looseObject({ version: v.number(), value: v.unknown() });

/**
 * Return the value of a stored record, or undefined if it has another version or fails the schema.
 * @template T
 * @param {v.GenericSchema<unknown, T>} schema
 * @param {unknown} stored
 */
export function valueIn(schema, stored) {
  const parsed = v.safeParse(v.object({ version: v.literal(VERSION), value: schema }), stored);
  return parsed.success ? /** @type {T} */ (parsed.output.value) : undefined;
}

/**
 * Compare two plain values.
 * @param {unknown} a
 * @param {unknown} b
 */
export const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A write that has not been committed yet.
 * @typedef {object} Change
 * @property {unknown} [stored] The record to write. Without one, the key is deleted.
 * @property {Kind<any>} [kind]
 * @property {unknown} [base] The record that the database had when this change was made.
 */

/** The records as one transaction sees them. Its changes are committed together at the end. */
export class Records {
  /** @type {Map<string, Change>} */
  changes = new Map();
  /**
   * The names of records that could not be read, for a message.
   * @type {string[]}
   */
  unread = [];
  /**
   * What the database held for each key when this transaction read it.
   * @type {Map<string, unknown>}
   */
  #bases = new Map();
  #table;

  /** @param {IDBObjectStore} [table] Without one, the records are only in memory. */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Return one value, or undefined if it is missing or damaged.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   */
  async get(kind, id) {
    return this.#parse(kind, id, await this.getRaw(kind.prefix + id));
  }

  /**
   * Return the values of one kind, by id.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} start What their ids must start with.
   * @returns {Promise<Map<string, T>>}
   */
  async all(kind, start = "") {
    const found = new Map();
    for (const [key, stored] of await this.startingWith(kind.prefix + start)) {
      const id = key.slice(kind.prefix.length);
      const value = this.#parse(kind, id, stored);
      if (value !== undefined) found.set(id, value);
    }
    return found;
  }

  /**
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {T} value
   */
  put(kind, id, value) {
    const key = kind.prefix + id;
    this.changes.set(key, {
      stored: { version: VERSION, value },
      kind,
      base: this.#bases.get(key),
    });
  }

  /**
   * @param {{prefix: string}} kind
   * @param {string} id
   */
  delete(kind, id) {
    this.putRaw(kind.prefix + id, undefined);
  }

  /**
   * Return a record as it is stored, without checking it.
   * @param {string} key
   * @returns {Promise<unknown>}
   */
  async getRaw(key) {
    const change = this.changes.get(key);
    if (change) return change.stored;
    this.#bases.set(key, this.#table && (await promisifyRequest(this.#table.get(key))));
    return this.#bases.get(key);
  }

  /**
   * Return the records whose keys have a prefix, by key, without checking them.
   * @param {string} prefix
   * @returns {Promise<Map<string, unknown>>}
   */
  async startingWith(prefix) {
    const found = new Map();
    if (this.#table) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const requests = [this.#table.getAllKeys(range), this.#table.getAll(range)];
      const [keys, stored] = await Promise.all(requests.map(promisifyRequest));
      keys.forEach((key, at) => found.set(key, stored[at]));
    }
    for (const [key, { stored }] of this.changes) {
      if (stored === undefined) found.delete(key);
      else if (key.startsWith(prefix)) found.set(key, stored);
    }
    return found;
  }

  /**
   * Write a record without checking it.
   * @param {string} key
   * @param {unknown} stored If this is undefined, the key is deleted.
   */
  putRaw(key, stored) {
    this.changes.set(key, { stored });
  }

  /**
   * Move a damaged record out of the way, where it is kept.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {T} [salvaged] The value to leave in its place.
   */
  async setAside(kind, id, salvaged) {
    const stored = await this.getRaw(kind.prefix + id);
    if (stored !== undefined) this.#setAside(kind, id, stored, salvaged);
  }

  /**
   * Redo changes that an earlier transaction could not commit. If the database no longer has the
   * record that a change was based on, the two are merged.
   * @param {Map<string, Change>} changes
   */
  async replay(changes) {
    for (const [key, change] of changes) {
      const { kind, stored, base } = change;
      const current = await this.getRaw(key);
      // `theirs` is another tab's value, if it has written a valid one since our change was made.
      const theirs = kind && !isEqual(current, base) ? valueIn(kind.schema, current) : undefined;
      // With no conflict, redo our change. In a conflict, merge the two or, failing that, drop
      // ours.
      if (theirs === undefined) this.changes.set(key, change);
      else if (kind?.merge) {
        const merged = kind.merge(valueIn(kind.schema, stored), theirs);
        this.put(kind, key.slice(kind.prefix.length), merged);
      }
    }
  }

  /** Write all of the changes or none of them, and return whether they were written. */
  async commit() {
    const table = this.#table;
    if (!table) return false;
    const isCommitted = promisifyRequest(table.transaction).then(
      () => true,
      () => false,
    );
    try {
      for (const [key, { stored }] of this.changes) {
        if (stored === undefined) table.delete(key);
        else table.put(stored, key);
      }
    } catch {
      table.transaction.abort();
    }
    return isCommitted;
  }

  /**
   * Return a stored record's value. A damaged record is set aside, but one from a later release
   * stays where it is.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {unknown} stored
   */
  #parse(kind, id, stored) {
    const value = valueIn(kind.schema, stored);
    if (value !== undefined || stored === undefined) return value;
    const salvaged = kind.salvage?.(v.is(Stored, stored) ? stored.value : undefined);
    if (v.is(Stored, stored) && stored.version > VERSION) this.unread.push(kind.what(id));
    else this.#setAside(kind, id, stored, salvaged);
    return salvaged;
  }

  /**
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {unknown} stored
   * @param {T} [salvaged]
   */
  #setAside(kind, id, stored, salvaged) {
    this.unread.push(kind.what(id));
    this.putRaw(SET_ASIDE + kind.prefix + id, stored);
    if (salvaged === undefined) this.delete(kind, id);
    else this.put(kind, id, salvaged);
  }
}

/**
 * What the store needs from the page.
 * @typedef {object} Browser
 * @property {() => UseStore} connect Makes a new connection to the database.
 * @property {() => Pick<Storage, "getItem" | "setItem">} tab Returns this tab's session storage.
 * @property {Pick<BroadcastChannel, "postMessage" | "onmessage">} [channel] Reaches the other tabs.
 * @property {(what: string) => void} unreadable Called when a record could not be read.
 * @property {(isFailing: boolean) => void} failing Called when writing stops or starts working.
 */

/**
 * The browser's storage. A lost connection is opened again. Changes that cannot be written, because
 * storage is full or blocked, are held in memory and tried again with each later transaction.
 */
export class Store {
  /** Whether the last transaction could not be committed. */
  isFailing = false;
  #browser;
  #database;
  #hasConnected = false;
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Array<() => void>} */
  #listeners = [];

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    this.#database = browser.connect();
    if (browser.channel) browser.channel.onmessage = () => this.#listeners.forEach((it) => it());
  }

  /**
   * Call a function whenever another tab has changed a record.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Read and write records in one transaction, so that no other tab can come in between.
   * @template T
   * @param {(records: Records) => T | Promise<T>} work It may await only the records. If a read
   *   fails, it is run again. If it throws, nothing is written.
   * @param {{mustCommit?: boolean}} [options] `mustCommit` refuses changes that cannot be written,
   *   instead of holding them in memory.
   * @returns {Promise<T>}
   * @throws {UserError} If the database has worked in this page, but cannot be read now.
   */
  transact(work, { mustCommit = false } = {}) {
    const done = this.#queue.then(() => this.#transact(work, mustCommit));
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   */
  get(kind, id) {
    return this.transact((records) => records.get(kind, id));
  }

  /**
   * @template T
   * @param {Kind<T>} kind
   */
  all(kind) {
    return this.transact((records) => records.all(kind));
  }

  /**
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {T} value
   */
  put(kind, id, value) {
    return this.transact(async (records) => {
      await records.getRaw(kind.prefix + id); // So that `replay` knows what this replaces.
      records.put(kind, id, value);
    });
  }

  /**
   * Store a value for this tab only. The write is synchronous, so it survives an immediate reload.
   * @param {string} key
   * @param {unknown} value
   */
  setInTab(key, value) {
    try {
      this.#browser.tab().setItem(`clew/${key}`, JSON.stringify({ version: VERSION, value }));
    } catch {
      // Session storage is blocked or full. The pages work without it.
    }
  }

  /**
   * Return a value that was stored with `setInTab`, if it fits the schema.
   * @template T
   * @param {string} key
   * @param {v.GenericSchema<unknown, T>} schema
   */
  getInTab(key, schema) {
    try {
      return valueIn(schema, JSON.parse(this.#browser.tab().getItem(`clew/${key}`) ?? "null"));
    } catch {
      return undefined;
    }
  }

  /**
   * Run a transaction, hold on to any changes that were not written, and tell the page and the
   * other tabs what happened.
   * @template T
   * @param {(records: Records) => T | Promise<T>} work
   * @param {boolean} mustCommit
   */
  async #transact(work, mustCommit) {
    const first = await this.#run(this.#unsaved, work);
    // The connection may have been lost during the commit, so try those changes once more.
    const { records, isCommitted } = first.isCommitted
      ? first
      : await this.#run(first.records.changes, () => {}).catch(() => first);
    if (!isCommitted && mustCommit)
      throw new UserError("Your browser’s storage is blocked or full, so nothing was changed.");
    this.#unsaved = isCommitted ? new Map() : records.changes;
    // Tell the page only when writing has just stopped or started working.
    if (this.isFailing === isCommitted) this.#browser.failing((this.isFailing = !isCommitted));
    if (isCommitted && records.changes.size) this.#browser.channel?.postMessage("changed");
    for (const what of first.records.unread) this.#browser.unreadable(what);
    return first.result;
  }

  /**
   * Run one transaction, on a new connection if the present one fails.
   * @template T
   * @param {Map<string, Change>} unsaved Earlier changes to include.
   * @param {(records: Records) => T | Promise<T>} work
   */
  async #run(unsaved, work) {
    /** @param {IDBObjectStore} [table] */
    const runOn = async (table) => {
      if (table) this.#hasConnected = true;
      const records = new Records(table);
      await records.replay(unsaved);
      return { records, result: await work(records), isCommitted: await records.commit() };
    };
    // `#database` opens a transaction and passes its table to `runOn`. Once it has connected, only
    // a DOMException is a fault of the database. Any other error came from `work`, and is passed
    // on.
    for (let tries = 0; tries < 2; tries++) {
      try {
        return await this.#database("readwrite", runOn);
      } catch (error) {
        if (this.#hasConnected && !(error instanceof DOMException)) throw error;
        this.#database = this.#browser.connect();
      }
    }
    // A database that never opens is blocked. Any other has records, and must not look empty.
    if (!this.#hasConnected) return runOn();
    throw new UserError("Your browser’s storage could not be read. Try again, or reload the page.");
  }
}
