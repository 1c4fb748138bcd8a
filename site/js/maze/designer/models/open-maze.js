// Opens mazes in the designer: from the shelf, a link, a file or a generator. Its subclass Draft
// adds the editing.
//
// The shelf is the visitor's saved work, on which each maze is a document with versions for Undo.
// The base class tracks the open document, as `state.copy`, and tags the visitor's work as "own".
// This class has Python analyse each maze before it is shown. `enqueue` keeps such work in order.
import { UserError } from "../../../shared/python/errors.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";
import { setAsideRefused, unlessRefused } from "../../../shared/shelf/models/shelf.js";
import { forgetInTab } from "../../../shared/shelf/models/working-copy.js";

/** @import { Content, Doc } from "../../../shared/shelf/models/documents.js" */
/** @import { Opened } from "../../../shared/shelf/models/open-document.js" */

/**
 * The name of any Python call that returns a maze's analysis.
 * @typedef {{[N in Py.Name]: Py.Reply<N> extends Py.MazeAnalysis ? N : never}[Py.Name]} MazeCall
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
   * The maze that is about to be opened, so that Python need not analyse it twice.
   * @type {Py.MazeAnalysis | undefined}
   */
  #incoming;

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
      // A double tap must not put two copies on the shelf.
      const isRepeat = analysis.maze === this.analysis.maze && this.doc.versions.length === 1;
      this.#incoming = analysis;
      return isRepeat ? this.state : this.#addToShelf(analysis, labels);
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
    this.#incoming = analysis;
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
   * @protected
   * @param {string} text A maze.
   */
  async analyse(text) {
    const known = [this.#incoming, this.empty].find((analysis) => analysis?.maze === text);
    return known ?? this.deps.ask("designer.from_text", { text });
  }

  /**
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
