// Storage that lasts between visits, on IndexedDB. `transact` is the entry point: it runs a function
// that reads and writes `Records` (records.js), and commits its changes together.
//
//   What goes wrong                      What happens
//   a read fails                         Reconnect, and run the function again. Then give up.
//   the commit fails                     Commit the same changes once more.
//   it fails again (storage is full)     Hold the changes, and redo them in each later transaction.
//   the database never opens (blocked)   The same, so the records last only as long as the page.
//
// `setInTab` and `getInTab` are separate from all that. They use this tab's session storage.
import { UserError } from "../python/errors.js";
import { Records, valueIn, VERSION } from "./records.js";

/** @import { Kind } from "./records.js" */

/**
 * Declare a kind of record, so that its type is inferred from its schema.
 * @template T
 * @param {Kind<T>} kind
 */
export const recordKind = (kind) => kind;

/**
 * What the store needs from the page.
 * @typedef {object} Browser
 * @property {() => import("idb-keyval").UseStore} connect Makes a new connection: a function that
 *   opens a transaction, and passes its table to a callback.
 * @property {() => Pick<Storage, "getItem" | "setItem">} tab Returns this tab's session storage.
 * @property {BroadcastChannel} [channel] Reaches the other tabs.
 * @property {(what: string) => void} unreadable Called when a record could not be read.
 * @property {(isFailing: boolean) => void} failing Called when writing stops or starts working.
 */

export class Store {
  /** Whether the last transaction could not be committed. */
  isFailing = false;
  #browser;
  #withTable;
  #hasConnected = false;
  /** A transaction whose changes are held until storage works again. Usually it is empty. */
  #unsaved = new Records();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    this.#withTable = browser.connect();
  }

  /**
   * Call a function whenever another tab has changed a record.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#browser.channel?.addEventListener("message", () => listener());
  }

  /**
   * Read and write records in one transaction, so that no other tab can come in between. It starts
   * when this page's earlier transactions have finished.
   * @template T
   * @param {(records: Records) => T | Promise<T>} work It may await only the records. If a read
   *   fails, it is run again. If it throws, nothing is written.
   * @param {{mustCommit?: boolean}} [options] `mustCommit` refuses changes that cannot be written,
   *   instead of holding them in memory.
   * @returns {Promise<T>}
   * @throws {UserError} If the database has worked in this page, but cannot be read now.
   */
  transact(work, { mustCommit = false } = {}) {
    const done = this.#queue.then(async () => {
      const { records, result } = await this.#attempt(this.#unsaved, work);
      const lastTry = records.isCommitted ? records : await this.#commitAgain(records);
      if (mustCommit && !lastTry.isCommitted)
        throw new UserError("Your browser’s storage is blocked or full, so nothing was changed.");
      this.#unsaved = lastTry.isCommitted ? new Records() : lastTry;
      this.#announce(lastTry);
      for (const what of records.unreadable) this.#browser.unreadable(what);
      return result;
    });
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
    return this.transact((records) => records.put(kind, id, value));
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
   * @param {import("valibot").GenericSchema<unknown, T>} schema
   */
  getInTab(key, schema) {
    try {
      return valueIn(schema, JSON.parse(this.#browser.tab().getItem(`clew/${key}`) ?? "null"));
    } catch {
      return undefined;
    }
  }

  /**
   * Run a transaction on the database. If the connection fails, reconnect and try once more.
   * @template T
   * @param {Records} unsaved
   * @param {(records: Records) => T | Promise<T>} work
   */
  async #attempt(unsaved, work) {
    for (let tries = 0; tries < 2; tries++) {
      try {
        return await this.#withTable("readwrite", (table) => {
          this.#hasConnected = true;
          return runTransaction(new Records(table), unsaved, work);
        });
      } catch (error) {
        // An open database throws only DOMExceptions, so any other error came from `work`.
        if (this.#hasConnected && !(error instanceof DOMException)) throw error;
        this.#withTable = this.#browser.connect();
      }
    }
    // Storage is blocked, so work in memory: `Records` with no table is empty, and never commits.
    if (!this.#hasConnected) return runTransaction(new Records(), unsaved, work);
    // A database that has opened before may hold records, so it must not seem to be empty.
    throw new UserError("Your browser’s storage could not be read. Try again, or reload the page.");
  }

  /**
   * Try a failed commit once more, since the connection may have been lost during it. Return the
   * last transaction that was tried, whose `isCommitted` says how it went.
   * @param {Records} failed
   */
  async #commitAgain(failed) {
    const retry = await this.#attempt(failed, () => {}).catch(() => undefined);
    return retry?.records ?? failed;
  }

  /**
   * Tell the other tabs of any changes, and tell the page if writing has stopped or started working.
   * @param {Records} lastTry
   */
  #announce({ isCommitted, changes }) {
    if (isCommitted && changes.size) this.#browser.channel?.postMessage("changed");
    const wasFailing = this.isFailing;
    this.isFailing = !isCommitted;
    if (this.isFailing !== wasFailing) this.#browser.failing(this.isFailing);
  }
}

/**
 * Redo the unsaved changes in a new transaction, run `work` in it, and try to commit it.
 * @template T
 * @param {Records} records The new transaction.
 * @param {Records} unsaved
 * @param {(records: Records) => T | Promise<T>} work
 */
async function runTransaction(records, unsaved, work) {
  await records.redo(unsaved);
  const result = await work(records);
  await records.commit();
  return { records, result };
}
