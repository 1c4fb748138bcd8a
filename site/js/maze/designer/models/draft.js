// Draft, the model of the maze that is open in the designer, the page for drawing mazes.
//
// The visitor's mazes are saved in the browser, on the "shelf". Each is a "document", with versions
// for undo and redo. The base class, `OpenDocument`, tracks which document is open, and its `copy`
// is this tab's editable copy of it. This class adds what is particular to mazes.
//
// `sheet` is Python's description of the current version: its text, its walls, its shortest path
// and any problem. A "move" is one stroke of drawing, an undo or a redo. Python applies every edit,
// so moves are queued and take effect in order. The queue is also kept in session storage, so that
// a reload loses no stroke.
//
// For example, when the visitor draws a wall:
// 1. `edit` adds the stroke to `#waiting`. The page can paint it at once, from `pending`.
// 2. When its turn comes, `#draw` sends it to Python, and gets a new sheet.
// 3. `#addVersion` saves that as the document's next version, and the stroke leaves `#waiting`.
//
// These come from the base classes: `enqueue` runs work in order, `resumed` finds the last
// document, `holding` finds one by its content, `fresh` makes a new one, and `setNotice()` updates
// the views.
import * as v from "valibot";
import { UserError } from "../../../shared/python/errors.js";
import { earlier, later } from "../../../shared/shelf/models/documents.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";
import { setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";
import { forgetInTab } from "../../../shared/shelf/models/working-copy.js";

/** @typedef {import("../../../shared/shelf/models/open-document.js").Opened} Opened */
/** @typedef {Py.WallEdit | Py.EndEdit} Edit */
/** @typedef {Edit[] | number} Move A stroke, or -1 for undo and 1 for redo. */
/** @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.Draft ? N : never}[Py.Name]} DraftCall */

const Cell = v.pipe(v.number(), v.integer(), v.minValue(0));
const Stroke = v.array(
  v.variant("kind", [
    v.object({ kind: v.literal("wall"), cell: Cell, side: v.number(), built: v.boolean() }),
    v.object({ kind: v.picklist(["start", "end"]), cell: Cell }),
  ]),
);
/** Moves, and the id of the maze that they were made on. */
const Waiting = v.object({
  id: v.string(),
  moves: v.array(v.union([Stroke, v.picklist([-1, 1])])),
});

/**
 * @param {Py.Draft} sheet
 * @returns {import("../../../shared/shelf/models/documents.js").Content}
 */
const contentOf = ({ maze, size, walls }) => ({
  text: maze,
  settings: {},
  about: { kind: "maze", size, walls },
});

export class Draft extends OpenDocument {
  /**
   * Moves that Python has not yet answered.
   * @type {Move[]}
   */
  #waiting = [];
  /** The moves that were still waiting when this tab was last reloaded or left. */
  #beforeReload;
  /**
   * The maze last opened, so that Python need not read it twice.
   * @type {Py.Draft | undefined}
   */
  #lastRead;

  /**
   * @param {import("../../../shared/models/model.js").Dependencies} deps
   * @param {Py.Draft} empty The grid that a new document begins with.
   */
  constructor(deps, empty) {
    super(deps, "maze", () => contentOf(empty));
    this.empty = this.sheet = empty;
    this.#beforeReload = deps.store.getInTab("waiting-moves", Waiting) ?? { id: "", moves: [] };
    this.watch(() => this.#saveQueue());
  }

  /** Edits that Python has not yet answered. */
  get pending() {
    return this.#waiting.flatMap((move) => (Array.isArray(move) ? move : []));
  }

  /**
   * Open the maze in a link or, without one, the visitor's last maze.
   * @param {string | null} link
   */
  begin(link) {
    return this.enqueue(async () => {
      try {
        // Even with a link, open the last maze first if it has moves to replay, so that they are
        // saved.
        if (link === null || this.#beforeReload.moves.length)
          await this.#open(await this.findLast("maze"));
        if (link !== null) await this.#open(await this.#linked(link));
      } finally {
        this.#beforeReload.moves = [];
        this.#saveQueue();
      }
    });
  }

  /**
   * Open the document that holds a link's maze, or else a new one.
   * @param {string} link
   */
  follow(link) {
    return this.switchTo(() => this.#linked(link));
  }

  /**
   * Return the version that undo (-1) or redo (1) leads to, if any.
   * @param {number} direction
   */
  versionTowards(direction) {
    return direction < 0 ? earlier(this.doc) : later(this.doc);
  }

  /**
   * Undo with -1, redo with 1.
   * @param {number} direction
   */
  travel(direction) {
    return this.#queue(direction);
  }

  /**
   * Apply a stroke's edits, as one step that can be undone.
   * @param {Edit[]} edits
   */
  edit(edits) {
    const { tag, copy } = this.state;
    if (tag === "own" && !copy.isShelved) copy.save(); // So that a reload finds what it was drawn on.
    return this.#queue(edits);
  }

  /**
   * Open the maze that a call returns, as a new document. The one before it stays on the shelf.
   * @template {DraftCall} N
   * @param {N} call
   * @param {Py.Args<N>} args
   * @param {{name?: string}} [labels]
   */
  createFrom(call, args, labels) {
    return this.switchTo(async () => {
      const sheet = (this.#lastRead = await this.deps.ask(call, args));
      // A double tap must not put two copies on the shelf.
      if (sheet.maze === this.sheet.maze && this.doc.versions.length === 1) return this.state;
      const copy = this.finder.newCopy("maze", contentOf(sheet), labels);
      copy.save();
      return { tag: "own", copy };
    });
  }

  /**
   * Make the maze in some text the next version of this document.
   * @param {string} text
   */
  rewrite(text) {
    return this.enqueue(async () => this.#addVersion(await this.#read(text)));
  }

  /** Return the sheet, once all queued changes have been applied. */
  settled() {
    return this.enqueue(() => this.sheet);
  }

  /** Return the settled sheet, or throw if its maze is invalid. */
  async playable() {
    const sheet = await this.settled();
    if (sheet.problem) throw new UserError(`This maze cannot be played yet. ${sheet.problem}`);
    return sheet;
  }

  /**
   * @protected
   * @param {() => Opened | Promise<Opened>} find
   */
  switchTo(find) {
    return this.enqueue(async () => this.#open(await find()));
  }

  /**
   * Return the document that holds a link's maze, and create it if there is none.
   * @param {string} link
   * @returns {Promise<Opened>}
   */
  async #linked(link) {
    const own = await this.findLast("maze");
    const sheet = await this.deps.ask("designer.from_link", { link }).catch(this.deps.report);
    if (!sheet) return own;
    this.#lastRead = sheet;
    const held = await this.finder.byContent("maze", contentOf(sheet));
    if (held) return held;
    const copy = this.finder.newCopy("maze", contentOf(sheet), {
      name: "Shared maze",
      origin: "link",
    });
    copy.save();
    return { tag: "own", copy };
  }

  /**
   * Have Python read a document, and then show it.
   * @param {Opened} opened
   * @returns {Promise<void>}
   */
  async #open(opened) {
    const { doc, content } = opened.copy;
    const sheet = await unlessRefused(this.#read(content.text));
    if (!sheet) return this.#setAside(doc);
    this.sheet = sheet;
    this.show(opened);
    // Saved moves are replayed only on the maze that they were made on.
    if (this.#beforeReload.id === sheet.id) await this.#replayWaiting();
  }

  /** Make the moves that were still waiting when this tab was reloaded or left. */
  async #replayWaiting() {
    const { moves } = this.#beforeReload;
    this.#beforeReload.moves = [];
    this.#waiting.unshift(...moves);
    for (const move of moves) await this.#apply(move).catch(this.deps.report);
  }

  /**
   * Set aside a stored document that Python cannot read, and open another.
   * @param {import("../../../shared/shelf/models/documents.js").Doc} doc
   */
  async #setAside(doc) {
    await setAsideRefused(this.deps.store, doc, (text) => this.#read(text));
    forgetInTab(this.deps, doc);
    await this.#open(await this.findLast("maze"));
  }

  /**
   * Return Python's sheet for a maze's text.
   * @param {string} text
   */
  async #read(text) {
    const known = [this.#lastRead, this.empty].find((it) => it?.maze === text);
    return known ?? this.deps.ask("designer.from_text", { text });
  }

  /**
   * Add a move to those that are waiting, and apply it in its turn.
   * @param {Move} move
   */
  #queue(move) {
    this.#waiting.push(move);
    this.#saveQueue();
    return this.enqueue(() => this.#apply(move));
  }

  /**
   * Make the first of the moves that are waiting.
   * @param {Move} move
   */
  async #apply(move) {
    try {
      await (Array.isArray(move) ? this.#draw(move) : this.#undoOrRedo(move));
    } finally {
      this.#waiting.shift();
      this.notifyWatchers();
    }
  }

  /** @param {Edit[]} edits */
  async #draw(edits) {
    this.#addVersion(await this.deps.ask("designer.edit", { maze: this.sheet.maze, edits }));
  }

  /** @param {number} direction */
  async #undoOrRedo(direction) {
    const version = this.versionTowards(direction);
    if (!version) return;
    const sheet = await unlessRefused(this.#read(version.text));
    if (!sheet) return this.#setAside(this.doc);
    this.sheet = sheet;
    this.change((copy) => copy.moveTo(version));
  }

  /** @param {Py.Draft} sheet */
  #addVersion(sheet) {
    this.sheet = sheet;
    this.change((copy) => copy.write(contentOf(sheet)));
  }

  /**
   * Store the waiting moves in session storage, with the id of the maze that they apply to. Python
   * is slow to edit a large maze, so a reload could otherwise lose a stroke. Any moves from before
   * the last reload that have not been replayed yet stay at the front.
   */
  #saveQueue() {
    const { id, moves } = this.#beforeReload.moves.length
      ? this.#beforeReload
      : { id: this.sheet.id, moves: [] };
    this.deps.store.setInTab("waiting-moves", { id, moves: [...moves, ...this.#waiting] });
  }
}
