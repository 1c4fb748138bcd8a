// Draft, the model of the maze that is being edited in the designer. It adds drawing, Undo and Redo
// (the "commands") to OpenMaze, from which it inherits:
//
//     doc, state.copy   the open document (a maze with its earlier versions), and its working copy
//     analysis          Python's description of that maze, which `analyse` makes from its text
//     change(edit)      edits the working copy, saves it and tells the watchers
//     enqueue(work)     runs work after all earlier work
//
// A command needs Python, which is slow for a large maze. So it waits in `#pending`, from which the
// page can paint it at once. That list is also stored in the tab, so that a reload loses nothing.
import { earlier, later } from "../../../shared/shelf/models/documents.js";
import { unlessRefused } from "../../../shared/shelf/models/shelf.js";
import { StoredCommands, UNDO } from "./commands.js";
import { contentOf, OpenMaze } from "./open-maze.js";

/** @import { Command, Edit } from "./commands.js" */

export class Draft extends OpenMaze {
  /** @type {Command[]} */
  #pending = [];
  /** The commands that a reload interrupted, and their maze's id, until they have been replayed. */
  #interrupted = this.deps.store.getInTab("waiting-moves", StoredCommands);

  /** The edits that Python has not yet applied. */
  get pendingEdits() {
    return this.#pending.flatMap((command) => (Array.isArray(command) ? command : []));
  }

  /**
   * Apply a stroke's edits, as one step that can be undone.
   * @param {Edit[]} edits
   */
  edit(edits) {
    // A blank document is not stored until it changes, but a replay would need to find it.
    const { tag, copy } = this.state;
    if (tag === "own" && !copy.isShelved) copy.save();
    return this.perform(edits);
  }

  /**
   * Add a command to the pending ones, and apply it in its turn.
   * @param {Command} command
   */
  perform(command) {
    this.#pending.push(command);
    this.#storePending();
    return this.enqueue(() => this.#apply(command));
  }

  /**
   * Make the maze in some text the next version of this document.
   * @param {string} text
   */
  rewrite(text) {
    return this.enqueue(async () => this.#addVersion(await this.analyse(text)));
  }

  /**
   * Return the version of the document that a command leads to, if there is one.
   * @param {number} direction UNDO or REDO.
   */
  versionAfter(direction) {
    return direction === UNDO ? earlier(this.doc) : later(this.doc);
  }

  /** @param {Command} command The first of the pending commands. */
  async #apply(command) {
    const { maze } = this.analysis;
    try {
      if (!Array.isArray(command)) await this.#undoOrRedo(command);
      else this.#addVersion(await this.deps.ask("designer.edit", { maze, edits: command }));
    } finally {
      this.#pending.shift();
      this.notifyWatchers();
    }
  }

  /** @param {number} direction UNDO or REDO. */
  async #undoOrRedo(direction) {
    const version = this.versionAfter(direction);
    if (!version) return;
    // This gives nothing if Python cannot read the stored text.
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

  // The rest survives a reload. `#storePending` saves the pending commands after every change. In
  // the new page, `start` reopens their maze, and `load` replays them.

  /**
   * Open the page's first maze: the one in a link or, without one, the visitor's last.
   * @param {string | null} link
   */
  start(link) {
    this.watch(() => this.#storePending());
    return this.enqueue(async () => {
      try {
        // Interrupted commands belong to the last maze, so open that first even with a link.
        if (link === null || this.#interrupted?.moves.length)
          await this.load(await this.findLast("maze"));
        if (link !== null) await this.load(await this.findLinked(link));
      } finally {
        this.#interrupted = undefined;
        this.#storePending();
      }
    });
  }

  /**
   * Show a document, and replay the interrupted commands if they belong to its maze.
   * @protected
   * @param {import("../../../shared/shelf/models/open-document.js").Opened} opened
   */
  async load(opened) {
    await super.load(opened);
    if (this.#interrupted?.id !== this.analysis.id) return;
    const { moves: commands } = this.#interrupted;
    this.#interrupted = undefined;
    this.#pending.unshift(...commands);
    for (const command of commands) await this.#apply(command).catch(this.deps.report);
  }

  /** Store the pending commands. Any interrupted ones stay first, in case of a second reload. */
  #storePending() {
    const interrupted = this.#interrupted?.moves ?? [];
    const id = interrupted.length ? this.#interrupted?.id : this.analysis.id;
    this.deps.store.setInTab("waiting-moves", { id, moves: [...interrupted, ...this.#pending] });
  }
}
