// Opens mazes in the designer: from the shelf (the visitor's saved work), a link, a file or a
// generator. Each maze is a document on the shelf. The subclass Draft adds the editing.
//
// Every way of opening one takes the same steps:
//
//     switchTo   waits for earlier work (`enqueue`), and finds or creates the document: an `Opened`
//     load       has Python analyse its maze
//     show       makes it this model's `state`
//
// The base class provides `show`, the open `doc`, `findLast` (the visitor's last document), and a
// `finder` that searches the shelf and makes new documents.
import { UserError } from "../../../shared/python/errors.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";
import { setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";
import { forgetInTab } from "../../../shared/shelf/models/working-copy.js";

/** @import { Content, Doc } from "../../../shared/shelf/models/documents.js" */
/** @import { Opened } from "../../../shared/shelf/models/open-document.js" */

/**
 * The Python calls that make a maze, and return its analysis.
 * @typedef {`designer.${"empty" | "generated" | "from_file" | "from_text"}`} MazeCall
 */

/**
 * Return what the shelf stores for one version of a maze.
 * @param {Py.MazeAnalysis} analysis
 * @returns {Content}
 */
export function contentOf({ maze, size, walls }) {
  return { text: maze, settings: {}, about: { kind: "maze", size, walls } };
}

export class OpenMaze extends OpenDocument {
  /** How many times a document has been opened. It tells a change of document from an edit. */
  openCount = 0;
  /**
   * The analysis that came with the newest maze. `analyse` reuses it, to save a slow call.
   * @type {Py.MazeAnalysis | undefined}
   */
  #cached;

  /**
   * @param {import("../../../shared/models/model.js").Dependencies} deps
   * @param {Py.MazeAnalysis} empty The grid that a new document begins with.
   */
  constructor(deps, empty) {
    super(deps, "maze", () => contentOf(empty));
    this.empty = empty;
    /** The open maze: its text, its walls, its shortest path and any problem that makes it invalid. */
    this.analysis = empty;
  }

  /** @param {string} link */
  openLink(link) {
    return this.switchTo(() => this.findLinked(link));
  }

  /**
   * Open the maze that a Python call returns, as a new document.
   * @template {MazeCall} N
   * @param {N} call
   * @param {Py.Args<N>} args
   * @param {{name?: string}} [labels]
   */
  createFrom(call, args, labels) {
    return this.switchTo(async () => {
      const analysis = await this.deps.ask(call, args);
      this.#cached = analysis;
      // A double tap must not put two copies on the shelf.
      const isAlreadyOpen = analysis.maze === this.analysis.maze && this.doc.versions.length === 1;
      return isAlreadyOpen ? this.state : this.#addToShelf(analysis, labels);
    });
  }

  /** Return the analysis, once all queued work has been done. */
  settled() {
    return this.enqueue(() => this.analysis);
  }

  /** Like `settled`, but throw if the maze is invalid. */
  async playable() {
    const analysis = await this.settled();
    if (!analysis.problem) return analysis;
    throw new UserError(`This maze cannot be played yet. ${analysis.problem}`);
  }

  // The rest are the steps of opening, for this class and Draft.

  /**
   * Open the document that `find` returns, in its turn. The base class opens all documents with this.
   * @protected
   * @param {() => Opened | Promise<Opened>} find
   */
  switchTo(find) {
    return this.enqueue(async () => this.load(await find()));
  }

  /**
   * Have Python analyse a document's maze, and then show it.
   * @protected
   * @param {Opened} opened
   * @returns {Promise<void>}
   */
  async load(opened) {
    // This gives nothing if Python cannot read the stored text.
    const analysis = await unlessRefused(this.analyse(opened.copy.content.text));
    if (!analysis) return this.abandonDamaged(opened.copy.doc);
    this.analysis = analysis;
    this.openCount++;
    this.show(opened);
  }

  /**
   * Return the document that holds a link's maze, and create it if there is none. If the link
   * cannot be read, report that, and return the visitor's last maze.
   * @protected
   * @param {string} link
   * @returns {Promise<Opened>}
   */
  async findLinked(link) {
    const last = await this.findLast("maze");
    const analysis = await this.deps.ask("designer.from_link", { link }).catch(this.deps.report);
    if (!analysis) return last;
    this.#cached = analysis;
    const existing = await this.finder.byContent("maze", contentOf(analysis));
    return existing ?? this.#addToShelf(analysis, { name: "Shared maze", origin: "link" });
  }

  /**
   * Set aside a stored document that Python cannot read, and open another.
   * @protected
   * @param {Doc} doc
   */
  async abandonDamaged(doc) {
    await setAsideRefused(this.deps.store, doc, (text) => this.analyse(text));
    forgetInTab(this.deps, doc);
    await this.load(await this.findLast("maze"));
  }

  /**
   * Return Python's analysis of a maze.
   * @protected
   * @param {string} text
   */
  async analyse(text) {
    const known = [this.#cached, this.empty].find((analysis) => analysis?.maze === text);
    return known ?? this.deps.ask("designer.from_text", { text });
  }

  /**
   * Save a maze as a new document of the visitor's own.
   * @param {Py.MazeAnalysis} analysis
   * @param {Partial<Doc>} [labels]
   * @returns {Opened}
   */
  #addToShelf(analysis, labels) {
    const copy = this.finder.newCopy("maze", contentOf(analysis), labels);
    copy.save();
    return { tag: "own", copy };
  }
}
