// The draft and its history. Changes take effect one at a time, in the order in which they were made.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { keep, notifyDamage, recall } from "../shared/storage.js";

/** @typedef {Py.WallEdit | Py.EndEdit} Edit */
/** @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Draft ? N : never}[Py.Name]} DraftCall */

/** The history is cut to this many versions, and to this many characters in all. */
const [MOST_VERSIONS, MOST_TEXT] = [500, 10_000_000];

/** @param {any} kept */
const sound = ({ versions, at }) =>
  Array.isArray(versions) && versions.every((it) => typeof it === "string") && at in versions;

export class Draft {
  /** @type {string[]} */
  #versions;
  #at = 0;
  #turn = Promise.resolve();
  /** Edits that Python has not yet answered. @type {Edit[]} */
  pending = [];
  /** A version that undo does not go behind. */
  floor = "";

  /** @param {Py.Draft} sheet @param {() => void} changed */
  constructor(sheet, changed) {
    this.sheet = sheet;
    this.changed = changed;
    this.#versions = [sheet.maze];
  }

  /** Take up what an earlier visit left. */
  restore() {
    return this.#inTurn(async () => {
      const kept = await recall("draft", sound);
      if (!kept) return;
      try {
        this.sheet = await ask("designer.from_text", { text: kept.versions[kept.at] });
        [this.#versions, this.#at] = [kept.versions, Number(kept.at)];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notifyDamage("draft");
      }
    });
  }

  /** Whether there is a version this far back or on. @param {number} by */
  reaches(by) {
    return this.#at + by in this.#versions && !(by < 0 && this.sheet.maze === this.floor);
  }

  /** Undo with -1, redo with 1. @param {number} by */
  travel(by) {
    return this.#inTurn(async () => {
      if (!this.reaches(by)) return;
      this.sheet = await ask("designer.from_text", { text: this.#versions[this.#at + by] });
      this.#at += by;
      this.#keep();
    });
  }

  /** One step of history. @param {Edit[]} edits */
  edit(edits) {
    this.pending.push(...edits);
    return this.#inTurn(async () => {
      const asked = ask("designer.edit", { maze: this.sheet.maze, edits });
      this.#add(await asked.finally(() => this.pending.splice(0, edits.length)));
    });
  }

  /**
   * Put another maze in the draft's place, where undo can bring it back.
   * @template {DraftCall} N @param {N} call @param {Py.Args<N>} args
   */
  replace(call, args) {
    return this.#inTurn(async () => this.#add(await ask(call, args)));
  }

  /** The sheet, once every change so far is in it. */
  async settled() {
    await this.#turn;
    return this.sheet;
  }

  /** @param {Py.Draft} sheet */
  #add(sheet) {
    const same = sheet.maze === this.sheet.maze;
    this.sheet = sheet;
    if (same) return;
    const versions = [...this.#versions.slice(0, this.#at + 1), sheet.maze].slice(-MOST_VERSIONS);
    let text = versions.reduce((sum, version) => sum + version.length, 0);
    while (text > MOST_TEXT) text -= versions.shift()?.length ?? 0;
    [this.#versions, this.#at] = [versions, versions.length - 1];
    this.#keep();
  }

  #keep() {
    keep("draft", { versions: this.#versions, at: this.#at });
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#turn.then(change).finally(this.changed);
    this.#turn = done.catch(() => {});
    return done;
  }
}
