// The maze being designed: the open document, with what Python says of its current version.
// Choices and changes take effect one at a time, in the order in which they were made.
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

/** @param {Py.Draft} sheet @returns {import("../../../shared/shelf/models/documents.js").Content} */
const contentOf = ({ maze, size, walls }) => ({
  text: maze,
  settings: {},
  about: { kind: "maze", size, walls },
});

export class Draft extends OpenDocument {
  /** Moves that Python has not yet answered. @type {Move[]} */
  #waiting = [];
  /** Those that the tab's last page left. */
  #left;
  /** The maze last opened, so that Python need not read it twice. @type {Py.Draft | undefined} */
  #known;

  /**
   * @param {import("../../../shared/models/model.js").Dependencies} deps @param {Py.Draft} empty The grid that a new document begins with.
   */
  constructor(deps, empty) {
    super(deps, "maze", () => contentOf(empty));
    this.empty = this.sheet = empty;
    this.#left = deps.store.getInTab("waiting-moves", Waiting) ?? { id: "", moves: [] };
    this.watch(() => this.#keepWaiting());
  }

  /** Edits that Python has not yet answered. */
  get pending() {
    return this.#waiting.flatMap((move) => (Array.isArray(move) ? move : []));
  }

  /** Open the visitor's own maze, or else that in a link which this tab did not write. @param {string | null} link */
  begin(link) {
    return this.enqueue(async () => {
      try {
        if (link === null || this.#left.moves.length) await this.#open(await this.resumed("maze"));
        if (link !== null) await this.#open(await this.#linked(link));
      } finally {
        this.#left.moves = [];
        this.#keepWaiting();
      }
    });
  }

  /** Open the document that holds a link's maze, or else a new one. @param {string} link */
  follow(link) {
    return this.choose(() => this.#linked(link));
  }

  /** The version that Undo leads to, for -1, or Redo, for 1. @param {number} way */
  versionTowards(way) {
    return way < 0 ? earlier(this.doc) : later(this.doc);
  }

  /** Undo with -1, redo with 1. @param {number} way */
  travel(way) {
    return this.#queue(way);
  }

  /** One step of history. @param {Edit[]} edits */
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
    return this.choose(async () => {
      const sheet = (this.#known = await this.deps.ask(call, args));
      // A double tap must not put two copies on the shelf.
      if (sheet.maze === this.sheet.maze && this.doc.versions.length === 1) return this.state;
      const copy = this.fresh("maze", contentOf(sheet), labels);
      copy.save();
      return { tag: "own", copy };
    });
  }

  /**
   * Make the maze in some text the next version of this document.
   * @param {string} text
   */
  rewrite(text) {
    return this.enqueue(async () => this.#add(await this.#read(text)));
  }

  /** The sheet, once every change so far is in it. */
  settled() {
    return this.enqueue(() => this.sheet);
  }

  /** The sheet, but refused if its maze cannot be played. */
  async playable() {
    const sheet = await this.settled();
    if (sheet.problem) throw new UserError(`This maze cannot be played yet. ${sheet.problem}`);
    return sheet;
  }

  /** @protected @param {() => Opened | Promise<Opened>} find */
  choose(find) {
    return this.enqueue(async () => this.#open(await find()));
  }

  /** @param {string} link @returns {Promise<Opened>} */
  async #linked(link) {
    const own = await this.resumed("maze");
    const sheet = await this.deps.ask("designer.from_link", { link }).catch(this.deps.report);
    if (!sheet) return own;
    this.#known = sheet;
    const held = await this.holding("maze", contentOf(sheet));
    if (held) return held;
    const copy = this.fresh("maze", contentOf(sheet), { name: "Shared maze", origin: "link" });
    copy.save();
    return { tag: "own", copy };
  }

  /** @param {Opened} opened @returns {Promise<void>} */
  async #open(opened) {
    const { doc, content } = opened.copy;
    const sheet = await unlessRefused(this.#read(content.text));
    if (!sheet) return this.#setAside(doc);
    this.sheet = sheet;
    this.show(opened);
    if (this.#left.id === sheet.id) await this.#catchUp();
  }

  /** Make the moves that were still waiting when this tab was reloaded or left. */
  async #catchUp() {
    const { moves } = this.#left;
    this.#left.moves = [];
    this.#waiting.unshift(...moves);
    for (const move of moves) await this.#make(move).catch(this.deps.report);
  }

  /** @param {import("../../../shared/shelf/models/documents.js").Doc} doc */
  async #setAside(doc) {
    await setAsideRefused(this.deps.store, doc, (text) => this.#read(text));
    forgetInTab(this.deps, doc);
    await this.#open(await this.resumed("maze"));
  }

  /** @param {string} text */
  async #read(text) {
    const known = [this.#known, this.empty].find((it) => it?.maze === text);
    return known ?? this.deps.ask("designer.from_text", { text });
  }

  /** @param {Move} move */
  #queue(move) {
    this.#waiting.push(move);
    this.#keepWaiting();
    return this.enqueue(() => this.#make(move));
  }

  /** Make the first of the moves that are waiting. @param {Move} move */
  async #make(move) {
    try {
      await (Array.isArray(move) ? this.#draw(move) : this.#travel(move));
    } finally {
      this.#waiting.shift();
      this.setNotice();
    }
  }

  /** @param {Edit[]} edits */
  async #draw(edits) {
    this.#add(await this.deps.ask("designer.edit", { maze: this.sheet.maze, edits }));
  }

  /** @param {number} way */
  async #travel(way) {
    const version = this.versionTowards(way);
    if (!version) return;
    const sheet = await unlessRefused(this.#read(version.text));
    if (!sheet) return this.#setAside(this.doc);
    this.sheet = sheet;
    this.change((copy) => copy.moveTo(version));
  }

  /** @param {Py.Draft} sheet */
  #add(sheet) {
    this.sheet = sheet;
    this.change((copy) => copy.write(contentOf(sheet)));
  }

  /** A large maze keeps Python busy for long enough that a reload could lose a stroke. */
  #keepWaiting() {
    const { id, moves } = this.#left.moves.length ? this.#left : { id: this.sheet.id, moves: [] };
    this.deps.store.setInTab("waiting-moves", { id, moves: [...moves, ...this.#waiting] });
  }
}
