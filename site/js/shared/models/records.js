// Reads and writes records within one transaction, and checks each against its schema.
//
// A record's key is its kind's prefix followed by its id. For example, `put(LESSON, "a", true)`
// stores {version: 1, value: true} under "lesson/a".
//
// A record that cannot be read is never lost. Before anything takes its place, it is copied to
// "unread/" followed by its key.
//
// The base class, `Transaction`, holds the writes in `changes` until `commit`. Its `getRaw` reads a
// key with those changes, and its `getOriginal` without them.
import * as v from "valibot";
import { Transaction } from "./transaction.js";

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

/** The version of the storage format that this release reads and writes. */
export const VERSION = 1;
const AnyVersion = v.object({ version: v.number(), value: v.unknown() });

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

export class Records extends Transaction {
  /**
   * The names of the records that could not be read, for a message.
   * @type {string[]}
   */
  unreadable = [];
  /**
   * The kind of each record that was written with `put`, by key.
   * @type {Map<string, Kind<any>>}
   */
  #kinds = new Map();

  /**
   * Return one value, or undefined if it is missing or cannot be read.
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
      const value = await this.#parse(kind, id, stored);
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
    this.changes.set(kind.prefix + id, { version: VERSION, value });
    this.#kinds.set(kind.prefix + id, kind);
  }

  /**
   * @param {{prefix: string}} kind
   * @param {string} id
   */
  delete(kind, id) {
    this.changes.set(kind.prefix + id, undefined);
    this.#kinds.delete(kind.prefix + id);
  }

  /**
   * Move a damaged record to "unread/", and tell the visitor.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {T} [salvaged] The value to leave in its place.
   */
  async setAside(kind, id, salvaged) {
    const stored = await this.getRaw(kind.prefix + id);
    if (stored === undefined) return;
    await this.#keepCopy(kind.prefix + id, stored);
    this.unreadable.push(kind.what(id));
    if (salvaged === undefined) this.delete(kind, id);
    else this.put(kind, id, salvaged);
  }

  /**
   * Redo the changes of a transaction that could not be committed.
   *
   * Another tab may have written the same key since. Say that a record was A, this page failed to
   * put B, and that tab has put C. The record then becomes `merge(B, C)`, or stays C if its kind has
   * no `merge`. If C cannot be read, B replaces it, and `commit` keeps a copy of C.
   * @param {Records} failed
   */
  async redo(failed) {
    for (const [key, stored] of failed.changes) {
      const inDatabase = await this.getOriginal(key);
      const hasChanged = !isEqual(inDatabase, failed.originals.get(key));
      const kind = failed.#kinds.get(key);
      if (kind) this.#redoPut(kind, key, stored, hasChanged ? inDatabase : undefined);
      // A deletion or a copy to "unread/" has no kind, and gives way to the other tab's change.
      else if (!hasChanged) this.changes.set(key, stored);
    }
  }

  /**
   * @param {Kind<any>} kind
   * @param {string} key
   * @param {any} ours The record that could not be committed.
   * @param {unknown} theirs The record that another tab has written since, if any.
   */
  #redoPut(kind, key, ours, theirs) {
    const id = key.slice(kind.prefix.length);
    const theirValue = valueIn(kind.schema, theirs);
    if (theirValue === undefined) return this.put(kind, id, ours.value);
    if (kind.merge) this.put(kind, id, kind.merge(ours.value, theirValue));
  }

  /** Commit, after copying each unreadable record that is about to be overwritten. */
  async commit() {
    for (const key of this.changes.keys()) {
      const replaced = await this.getOriginal(key); // If the commit fails, `redo` needs this too.
      const kind = this.#kinds.get(key);
      if (kind && replaced !== undefined && valueIn(kind.schema, replaced) === undefined)
        await this.#keepCopy(key, replaced);
    }
    await super.commit();
  }

  /**
   * Return a stored record's value, or else what can be salvaged. A damaged record is set aside.
   * One from a later release is left for that release to read, until we write over it.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} id
   * @param {unknown} stored
   */
  async #parse(kind, id, stored) {
    const value = valueIn(kind.schema, stored);
    if (value !== undefined || stored === undefined) return value;
    const record = v.is(AnyVersion, stored) ? stored : undefined;
    const salvaged = kind.salvage?.(record?.value);
    if (record && record.version > VERSION) this.unreadable.push(kind.what(id));
    else await this.setAside(kind, id, salvaged);
    return salvaged;
  }

  /**
   * Copy a record to "unread/KEY". If a different copy is there, try "unread/KEY+", and so on.
   * @param {string} key
   * @param {unknown} stored
   */
  async #keepCopy(key, stored) {
    const earlier = await this.getRaw(`unread/${key}`);
    if (earlier === undefined) this.changes.set(`unread/${key}`, stored);
    else if (!isEqual(earlier, stored)) await this.#keepCopy(`${key}+`, stored);
  }
}
