// Draft, the model of the maze that is being edited in the designer. Its base class opens a saved
// document, and holds Python's `analysis` of its maze. This class adds drawing, Undo and Redo.
//
// A "move" is one of those three. Each needs Python, which is slow for a large maze, so:
// 1. The move is added to `#pending`, from which the page can paint it at once.
// 2. In its turn (`enqueue`), Python applies it, and `change` saves the result in the document.
// 3. The move leaves `#pending`.
//
// The pending moves are also kept in session storage, and are replayed after a reload.
import * as v from "valibot";
import { earlier, later } from "../../../shared/shelf/models/documents.js";
import { unlessRefused } from "../../../shared/shelf/models/shelf.js";
import { contentOf, OpenMaze } from "./open-maze.js";

/** @typedef {Py.WallEdit | Py.EndEdit} Edit */
/** @typedef {Edit[] | number} Move The edits of one stroke, or UNDO or REDO. */

export const [UNDO, REDO] = [-1, 1];

const Cell = v.pipe(v.number(), v.integer(), v.minValue(0));
const StoredEdit = v.variant("kind", [
  v.object({ kind: v.literal("wall"), cell: Cell, side: v.number(), built: v.boolean() }),
  v.object({ kind: v.picklist(["start", "end"]), cell: Cell }),
]);
const StoredMove = v.union([v.array(StoredEdit), v.picklist([UNDO, REDO])]);
/** Pending moves, and the id of the maze that they apply to. */
const StoredMoves = v.object({ id: v.string(), moves: v.array(StoredMove) });

export class Draft extends OpenMaze {
  /** @type {Move[]} */
  #pending = [];
  /** The moves that were pending before a reload, until they have been replayed. */
  #toReplay = this.deps.store.getInTab("waiting-moves", StoredMoves);

  /** The edits that Python has not yet applied. */
  get pendingEdits() {
    return this.#pending.flatMap((move) => (Array.isArray(move) ? move : []));
  }

  /**
   * Open the page's first maze: the one in a link or, without one, the visitor's last.
   * @param {string | null} link
   */
  start(link) {
    this.watch(() => this.#storePending());
    return this.enqueue(async () => {
      try {
        // Moves from before a reload belong to the last maze, so open that first even with a link.
        if (link === null || this.#toReplay?.moves.length)
          await this.load(await this.findLast("maze"));
        if (link !== null) await this.load(await this.findLinked(link));
      } finally {
        this.#toReplay = undefined;
        this.#storePending();
      }
    });
  }

  /**
   * Apply a stroke's edits, as one step that can be undone.
   * @param {Edit[]} edits
   */
  edit(edits) {
    // A blank document is not stored until it changes, but a replay would need to find it.
    const { tag, copy } = this.state;
    if (tag === "own" && !copy.isShelved) copy.save();
    return this.addMove(edits);
  }

  /**
   * Add a move to the pending ones, and apply it in its turn.
   * @param {Move} move
   */
  addMove(move) {
    this.#pending.push(move);
    this.#storePending();
    return this.enqueue(() => this.#apply(move));
  }

  /**
   * Return the version of the document that UNDO or REDO leads to, if there is one.
   * @param {number} direction
   */
  versionAfter(direction) {
    return direction === UNDO ? earlier(this.doc) : later(this.doc);
  }

  /**
   * Make the maze in some text the next version of this document.
   * @param {string} text
   */
  rewrite(text) {
    return this.enqueue(async () => this.#addVersion(await this.analyse(text)));
  }

  /**
   * Show a document, and replay any moves that were made on its maze before a reload.
   * @protected
   * @param {import("../../../shared/shelf/models/open-document.js").Opened} opened
   */
  async load(opened) {
    await super.load(opened);
    if (this.#toReplay?.id !== this.analysis.id) return;
    const { moves } = this.#toReplay;
    this.#toReplay = undefined;
    this.#pending.unshift(...moves);
    for (const move of moves) await this.#apply(move).catch(this.deps.report);
  }

  /** @param {Move} move The first of the pending moves. */
  async #apply(move) {
    const { maze } = this.analysis;
    try {
      if (!Array.isArray(move)) await this.#changeVersion(move);
      else this.#addVersion(await this.deps.ask("designer.edit", { maze, edits: move }));
    } finally {
      this.#pending.shift();
      this.notifyWatchers();
    }
  }

  /** @param {number} direction UNDO or REDO. */
  async #changeVersion(direction) {
    const version = this.versionAfter(direction);
    if (!version) return;
    const analysis = await unlessRefused(this.analyse(version.text));
    if (!analysis) return this.abandonDamaged(this.doc);
    this.analysis = analysis;
    this.change((copy) => copy.moveTo(version));
  }

  /** @param {Py.MazeAnalysis} analysis */
  #addVersion(analysis) {
    this.analysis = analysis;
    this.change((copy) => copy.write(contentOf(analysis)));
  }

  /** Store the pending moves, after any that have yet to be replayed. */
  #storePending() {
    const earlierMoves = this.#toReplay?.moves ?? [];
    const id = earlierMoves.length ? this.#toReplay?.id : this.analysis.id;
    this.deps.store.setInTab("waiting-moves", { id, moves: [...earlierMoves, ...this.#pending] });
  }
}
