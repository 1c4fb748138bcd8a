// A browser for models to live in: tabs that share a store and a clock, and a Python that can be late.
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { promisifyRequest } from "idb-keyval";
import { setImmediate as turn } from "node:timers/promises";
import { migrate } from "../../../site/js/shared/models/migration.js";
import { Store } from "../../../site/js/shared/models/store.js";
import { python } from "./python.js";

Object.assign(globalThis, { IDBKeyRange });

const PREPARED = ["daily.opening"];
const never = new Promise(() => {});

export class Browser {
  /** "working", "full" or "blocked". A page that has used the storage finds a blocked one unreadable. */
  storage = "working";
  /** Whether the next transaction that writes is aborted as it commits. */
  abortsNextWrite = false;
  /** Whether a new page has only prepared answers, until its `arrive` is called. */
  holdsPython = false;
  pages = new Set();
  /** What the models have reported. `settle` throws the first. */
  errors = [];
  #busy = new Set();
  #timers = new Set();
  #database;
  /** Goes up when every open connection is lost. */
  #generation = 0;

  /** The time is in ISO 8601, with the offset of the browser's zone. */
  constructor(time = "2026-12-21T09:00:00+13:00") {
    this.now = Date.parse(time);
    this.zone = (Date.parse(`${time.slice(0, -6)}Z`) - this.now) / 60_000;
    const opening = new IDBFactory().open("clew");
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    this.#database = promisifyRequest(opening);
  }

  /** Open a page in a new tab or, given one's `session`, in that. */
  page(session = new Map()) {
    const page = new Page(this, session);
    this.pages.add(page);
    return page;
  }

  /** Wait until nothing more can happen without the test. */
  async settle() {
    do {
      await Promise.allSettled(this.#busy);
      await turn();
    } while (this.#busy.size);
    if (this.errors.length) throw this.errors[0];
  }

  /** Let time pass, with each timer firing when it is due. */
  async wait(time) {
    const end = this.now + time;
    for (;;) {
      await this.settle();
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#timers.delete(next);
      this.now = Math.max(this.now, next.due);
      next.act();
    }
    this.now = end;
  }

  /** Let time pass at once, as it does for a device that is asleep. Timers then fire late. */
  async sleep(time) {
    await this.settle();
    this.now += time;
    await this.wait(0);
  }

  /** Every whole record, by its key. */
  records() {
    return this.#withTable(async (table) => {
      const [keys, stored] = await Promise.all(
        [table.getAllKeys(), table.getAll()].map(promisifyRequest),
      );
      return Object.fromEntries(keys.map((key, at) => [key, stored[at]]));
    });
  }

  /** Write whole records, as an earlier visit might have. */
  put(records) {
    return this.#withTable((table) => {
      for (const [key, stored] of Object.entries(records)) table.put(stored, key);
      return promisifyRequest(table.transaction);
    });
  }

  /** Have `settle` wait for this. */
  track(promise) {
    const done = () => this.#busy.delete(promise);
    this.#busy.add(promise);
    promise.then(done, done);
    return promise;
  }

  after(wait, act) {
    const timer = { due: this.now + wait, act };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Close every page's connection to the database, as Safari does in a background tab. */
  dropConnections() {
    this.#generation++;
  }

  connect() {
    const generation = this.#generation;
    return (work) => this.#transact(generation, work);
  }

  async #transact(generation, work) {
    if (this.storage === "blocked") throw new DOMException("Blocked", "SecurityError");
    if (generation !== this.#generation) throw new DOMException("Closed", "InvalidStateError");
    return this.#withTable((table) => {
      if (this.storage === "full") {
        table.put = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      } else if (this.abortsNextWrite) {
        table.put = () => {
          this.abortsNextWrite = false;
          table.transaction.abort();
        };
      }
      return work(table);
    });
  }

  async #withTable(work) {
    return work((await this.#database).transaction("kept", "readwrite").objectStore("kept"));
  }
}

/** One page, from its loading to its closing. Nothing of it runs after that. */
class Page {
  isOpen = true;
  /** Whether Python's answers wait for `answer`. */
  isSlow = false;
  /** What the store has said could not be read. */
  unread = [];
  #held = [];

  constructor(browser, session) {
    this.browser = browser;
    this.session = session;
    const others = () => [...browser.pages].filter((it) => it !== this);
    this.channel = Object.assign(new EventTarget(), {
      postMessage: () => others().forEach((it) => it.channel.dispatchEvent(new Event("message"))),
    });
    const store = new Store({
      connect: () => {
        const transact = browser.connect();
        return (_, work) => (this.isOpen ? this.#whileOpen(browser.track(transact(work))) : never);
      },
      tab: () => ({ getItem: (key) => session.get(key), setItem: session.set.bind(session) }),
      channel: this.channel,
      unreadable: (what) => this.unread.push(what),
      failing: () => {},
    });
    const clock = {
      now: () => browser.now,
      zone: () => browser.zone,
      after: (wait, act) => browser.after(wait, () => this.isOpen && act()),
    };
    const pythonLoaded = new Promise((arrive) => (this.arrive = arrive));
    if (!browser.holdsPython) this.arrive();
    const ask = async (name, args) => {
      if (!PREPARED.includes(name)) await pythonLoaded;
      return this.late(browser.track(python(name, args)));
    };
    this.deps = { ask, pythonLoaded, store, clock, report: (error) => browser.errors.push(error) };
    store.transact((records) => migrate(records, browser.now)).catch(this.deps.report);
  }

  /** A promise that, while the page is slow, settles only when the test says. */
  late(promise) {
    promise.catch(() => {});
    const allowed = this.isSlow ? new Promise((allow) => this.#held.push(allow)) : undefined;
    return this.#whileOpen(Promise.resolve(allowed).then(() => promise));
  }

  /** Let one of the answers that are held arrive, whichever its turn. */
  answer(which = 0) {
    this.#held.splice(which % this.#held.length, 1)[0]?.();
    return this.browser.settle();
  }

  /** Let them all arrive, and hold no more. */
  hurry() {
    this.isSlow = false;
    for (const allow of this.#held.splice(0)) allow();
    return this.browser.settle();
  }

  close() {
    this.isOpen = false;
    this.browser.pages.delete(this);
  }

  /** The next page in the same tab. */
  reload() {
    this.close();
    return this.browser.page(this.session);
  }

  #whileOpen(promise) {
    return promise.finally(() => (this.isOpen ? undefined : never));
  }
}
