// One IndexedDB transaction, which holds its writes in memory until `commit`. Reads see those
// writes. If the commit fails, they are still in `changes`, so that they can be tried again.
//
// Nothing here looks inside the stored data. The subclass in records.js checks it.
import { promisifyRequest } from "idb-keyval";

export class Transaction {
  /**
   * What to write, by key. A value of undefined deletes its key.
   * @type {Map<string, unknown>}
   */
  changes = new Map();
  /**
   * What the database held before this transaction, for each key passed to `getOriginal`.
   * @type {Map<string, unknown>}
   */
  originals = new Map();
  isCommitted = false;
  #table;

  /** @param {IDBObjectStore} [table] Without one, it starts empty and can never be committed. */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Return what is stored under a key, with this transaction's changes, or undefined.
   * @param {string} key
   */
  async getRaw(key) {
    return this.changes.has(key) ? this.changes.get(key) : this.getOriginal(key);
  }

  /**
   * Return what the database holds under a key, whatever this transaction has changed.
   * @param {string} key
   */
  async getOriginal(key) {
    if (this.#table && !this.originals.has(key))
      this.originals.set(key, await promisifyRequest(this.#table.get(key)));
    return this.originals.get(key);
  }

  /**
   * Return what is stored under each key that has a prefix, by key.
   * @param {string} prefix
   * @returns {Promise<Map<string, unknown>>}
   */
  async startingWith(prefix) {
    const found = new Map();
    if (this.#table) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const requests = [this.#table.getAllKeys(range), this.#table.getAll(range)];
      const [keys, stored] = await Promise.all(requests.map(promisifyRequest));
      keys.forEach((key, index) => found.set(key, stored[index]));
    }
    for (const [key, stored] of this.changes) {
      if (stored === undefined) found.delete(key);
      else if (key.startsWith(prefix)) found.set(key, stored);
    }
    return found;
  }

  /** Write all of the changes or none of them, and set `isCommitted` to say which. */
  async commit() {
    const table = this.#table;
    if (!table) return;
    const completion = promisifyRequest(table.transaction).then(() => (this.isCommitted = true));
    try {
      for (const [key, stored] of this.changes) {
        if (stored === undefined) table.delete(key);
        else table.put(stored, key);
      }
    } catch {
      table.transaction.abort();
    }
    await completion.catch(() => {});
  }
}
