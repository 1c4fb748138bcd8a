// The base class for models. A model holds a page's state and the logic that changes it, and never
// touches the DOM. It receives Python, storage and the clock as `Dependencies`, so tests can run it
// without a browser. The small helpers that models share, for time and for ids, are here too.

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Clock
 * @property {() => number} now Milliseconds since 1970.
 * @property {() => number} zone Minutes east of Greenwich.
 * @property {(wait: number, act: () => void) => () => void} after Sets a timer, and returns a
 *   function that cancels it.
 *
 * @typedef {<N extends Py.Name>(name: N, args: Py.Args<N>) => Promise<Py.Reply<N>>} Ask
 *
 * @typedef {object} Dependencies
 * @property {Ask} ask Calls Python.
 * @property {Promise<unknown>} pythonLoaded Resolves when Python has loaded.
 * @property {Store} store
 * @property {Clock} clock
 * @property {(error: unknown) => void} report Shows an error that no caller will catch.
 */

/** Two taps within this many milliseconds count as a double tap. */
export const DOUBLE_TAP = 450;

/**
 * Return the time in milliseconds since 1970, shifted into the visitor's time zone.
 * @param {Clock} clock
 */
export const localTimeBy = (clock) => clock.now() + 60_000 * clock.zone();

/**
 * Return the visitor's local date, as YYYY-MM-DD.
 * @param {Clock} clock
 */
export const todayBy = (clock) => new Date(localTimeBy(clock)).toISOString().slice(0, 10);

/** Return a random id. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Holds one immutable `state`, whose `tag` names its variant, and tells watchers when it changes.
 * @template {{tag: string}} State
 */
export class Model {
  /** @type {Array<(state: State, before: State) => void>} */
  #watchers = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Dependencies} deps
   * @param {State} state
   */
  constructor(deps, state) {
    this.deps = deps;
    this.state = state;
  }

  /**
   * Call a function after each change of state.
   * @param {(state: State, before: State) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Replace the state, and call the watchers.
   * @protected
   * @param {State} state
   */
  setState(state) {
    const before = this.state;
    this.state = state;
    for (const watcher of this.#watchers) watcher(state, before);
  }

  /**
   * Run work after all the work that was queued earlier has finished.
   * @protected
   * @template T
   * @param {() => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  enqueue(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
