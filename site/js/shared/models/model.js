// A model holds a page's state as one tagged value. It is given all that it needs, and sees no page.

/**
 * @typedef {object} Clock
 * @property {() => number} now Milliseconds since 1970.
 * @property {() => number} zone Minutes east of Greenwich.
 * @property {(wait: number, act: () => void) => () => void} after Gives a way to call it off.
 *
 * @typedef {<N extends Py.Name>(name: N, args: Py.Args<N>) => Promise<Py.Reply<N>>} Ask
 *
 * @typedef {object} Dependencies
 * @property {Ask} ask The bridge.
 * @property {Promise<unknown>} pythonLoaded Settles when Python runs. Until then it has only prepared answers.
 * @property {import("./store.js").Store} store
 * @property {Clock} clock
 * @property {(error: unknown) => void} report Hears of a failure that no caller is waiting for.
 */

/** Milliseconds in which a touch is only the second half of a double tap. */
export const DOUBLE_TAP = 450;

/** Milliseconds since 1970, on the clocks of the visitor's zone. @param {Clock} clock */
export const localTimeBy = (clock) => clock.now() + 60_000 * clock.zone();

/** @param {Clock} clock */
export const todayBy = (clock) => new Date(localTimeBy(clock)).toISOString().slice(0, 10);

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @template {{tag: string}} State */
export class Model {
  /** @type {Array<(state: State, before: State) => void>} */
  #watchers = [];
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {Dependencies} deps @param {State} state */
  constructor(deps, state) {
    this.deps = deps;
    this.state = state;
  }

  /** Hear of each change. @param {(state: State, before: State) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @protected @param {State} state */
  setState(state) {
    const before = this.state;
    this.state = state;
    for (const watcher of this.#watchers) watcher(state, before);
  }

  /**
   * Do something once all that was asked for earlier is done, however late Python answers.
   * @protected @template T @param {() => T | Promise<T>} work @returns {Promise<T>}
   */
  enqueue(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}
