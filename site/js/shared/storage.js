// What is kept between visits. Each record is {version, value}.
import { createStore, promisifyRequest } from "idb-keyval";
import { warn } from "./messages.js";

export const VERSION = 1;
const withStore = createStore("clew", "kept");
let warned = false;

/** The records, for the length of one transaction. */
export class Records {
  /** @param {IDBObjectStore} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} key @returns {Promise<any>} The whole record. */
  get(key) {
    return promisifyRequest(this.store.get(key));
  }

  /** @param {string} prefix @returns {Promise<[string, any][]>} Keys, each with its whole record. */
  async startingWith(prefix) {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const keys = await promisifyRequest(this.store.getAllKeys(range));
    const records = await promisifyRequest(this.store.getAll(range));
    return keys.map((key, at) => [String(key), records[at]]);
  }

  /** @param {string} key @param {unknown} value @param {object} [marks] To stand beside the value. */
  put(key, value, marks) {
    this.store.put({ version: VERSION, value, ...marks }, key);
  }

  /** @param {string} key */
  delete(key) {
    this.store.delete(key);
  }
}

/**
 * Read and write with no other tab coming between. The work may wait for nothing but the records.
 * @template T @param {(records: Records) => T | Promise<T>} work
 * @returns {Promise<T | undefined>} Undefined if the storage cannot be used.
 */
export async function transact(work) {
  try {
    return await withStore("readwrite", async (store) => {
      const [result] = await Promise.all([
        work(new Records(store)),
        promisifyRequest(store.transaction),
      ]);
      return result;
    });
  } catch (error) {
    console.warn("Storage failed:", error);
    if (!warned)
      warn("Your browser's storage is blocked or full, so nothing will be kept after this visit.");
    warned = true;
  }
}

/** A record's value, if it is of our version and has the right shape. @param {any} record @param {(value: any) => boolean} sound */
export const valueOf = (record, sound) =>
  record?.version === VERSION && record.value != null && sound(record.value)
    ? record.value
    : undefined;

/** @param {string} what */
export function notifyDamage(what) {
  warn(`Your stored ${what} could not be read, so this is a fresh start.`);
}

/**
 * @param {string} key Up to any slash, it also names the thing to the visitor.
 * @param {(value: any) => boolean} sound Whether a stored value has the right shape.
 * @returns {Promise<any>} The value, or undefined if there is none to be had.
 */
export async function recall(key, sound) {
  const record = await transact((records) => records.get(key));
  const value = valueOf(record, sound);
  if (record === undefined || value !== undefined) return value;
  notifyDamage(key.split("/")[0]);
  if (!(record?.version > VERSION)) await forget(key);
}

/** @param {string} key @param {unknown} value */
export const keep = (key, value) => transact((records) => records.put(key, value));

/** @param {string} key */
export const forget = (key) => transact((records) => records.delete(key));

/** Keep something for this tab alone. It is written at once, so no reload can come too soon. @param {string} key @param {unknown} value */
export function keepInTab(key, value) {
  try {
    sessionStorage.setItem(`clew/${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    // It only refines what is kept for all tabs.
  }
}

/** @param {string} key @param {(value: any) => boolean} sound */
export function recallInTab(key, sound) {
  try {
    return valueOf(JSON.parse(sessionStorage.getItem(`clew/${key}`) ?? "null"), sound);
  } catch {
    return undefined;
  }
}
