// The maze being designed: a document on the shelf, with what Python says of its current version.
// Changes take effect one at a time, in the order in which they were made.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { keepInTab, notifyDamage, recallInTab } from "../shared/storage.js";
import { earlier, later } from "../shelf/documents.js";
import { OpenDocument } from "../shelf/open-document.js";

/** @typedef {Py.WallEdit | Py.EndEdit} Edit */
/** @typedef {Edit[] | number} Move A stroke, or -1 for undo and 1 for redo. */
/** @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Draft ? N : never}[Py.Name]} DraftCall */

/** @param {Py.Draft} sheet @returns {import("../shelf/documents.js").Content} */
const contentOf = ({ maze, size, walls }) => ({
  text: maze,
  settings: {},
  note: `${size} × ${size}, ${walls.toLocaleString("en")} ${walls === 1 ? "wall" : "walls"}`,
});

/** @param {any} it */
const isMove = (it) => Math.abs(it) === 1 || it.every((/** @type {any} */ edit) => edit.cell >= 0);

export class Draft {
  #turn = Promise.resolve();
  /** Moves that Python has not yet answered. @type {Move[]} */
  #waiting = [];
  /** Those that the tab's last page left, and their maze. @type {{id: string, moves: Move[]} | undefined} */
  #left = recallInTab("waiting-moves", (it) => it.moves.every(isMove));

  /** @param {Py.Draft} empty The grid that a new document begins with. @param {{changed: () => void, stored: () => void}} hooks */
  constructor(empty, hooks) {
    this.empty = this.sheet = empty;
    this.blank = contentOf(empty);
    this.opened = OpenDocument.fresh("maze", this.blank);
    this.hooks = hooks;
  }

  /** Edits that Python has not yet answered. */
  get pending() {
    return this.#waiting.flatMap((move) => (Array.isArray(move) ? move : []));
  }

  /** Make the moves that were still waiting when this tab was reloaded or left. */
  catchUp() {
    const moves = this.#left?.id === this.sheet.id ? this.#left.moves : [];
    this.#left = undefined;
    this.#keepWaiting();
    return Promise.all(moves.map((it) => (Array.isArray(it) ? this.edit(it) : this.travel(it))));
  }

  /** Work on another document. @param {OpenDocument} document */
  open(document) {
    return this.#inTurn(async () => {
      try {
        this.sheet = await this.#read(document.content.text);
        this.opened = document;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notifyDamage("draft");
        this.sheet = this.empty;
        this.opened = OpenDocument.fresh("maze", this.blank);
      }
      this.opened.stored = this.hooks.stored;
      this.opened.remember();
    });
  }

  /** The version that Undo leads to, for -1, or Redo, for 1. @param {number} way */
  versionTowards(way) {
    return way < 0 ? earlier(this.opened.doc) : later(this.opened.doc);
  }

  /** Undo with -1, redo with 1. @param {number} way */
  travel(way) {
    return this.#make(way, async () => {
      const version = this.versionTowards(way);
      if (!version) return;
      this.sheet = await this.#read(version.text);
      this.opened.moveTo(version);
    });
  }

  /** One step of history. @param {Edit[]} edits */
  edit(edits) {
    return this.#make(edits, async () =>
      this.#add(await ask("designer.edit", { maze: this.sheet.maze, edits })),
    );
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

  /** The same, but refused if its maze cannot be played. */
  async playable() {
    const sheet = await this.settled();
    if (sheet.problem) throw new Refusal(`This maze cannot be played yet. ${sheet.problem}`);
    return sheet;
  }

  /** @param {string} text */
  async #read(text) {
    return text === this.empty.maze ? this.empty : ask("designer.from_text", { text });
  }

  /** @param {Py.Draft} sheet */
  #add(sheet) {
    this.sheet = sheet;
    this.opened.write(contentOf(sheet));
  }

  /** @param {Move} move @param {() => Promise<void>} change */
  #make(move, change) {
    this.#waiting.push(move);
    this.#keepWaiting();
    return this.#inTurn(() => change().finally(() => this.#waiting.shift()));
  }

  /** A large maze keeps Python busy for long enough that a reload could lose a stroke. */
  #keepWaiting() {
    keepInTab("waiting-moves", { id: this.sheet.id, moves: this.#waiting });
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#turn.then(change).finally(() => {
      if (!this.#left) this.#keepWaiting();
      this.hooks.changed();
    });
    this.#turn = done.catch(() => {});
    return done;
  }
}
