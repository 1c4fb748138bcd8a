// The base model for a page that edits mazes or code. It tracks which document is open, and opens,
// creates, renames and deletes documents. A document is a maze or a piece of code with all its
// versions, and the "shelf" is where the browser stores them. The page edits a `WorkingCopy` of the
// open document, which saves each change to the shelf.
//
//   state.tag   What is open                                               After an edit
//   opening     a blank placeholder, until something has been found        own
//   own         the visitor's document, which a reload opens again         own
//   earlier     an old version of their document, opened from a link       own
//   borrowed    someone else's document, which is not on the shelf         derived
//   derived     a borrowed document that was edited, and so is shelved     derived
import { Model } from "../../models/model.js";
import { Finder } from "./finder.js";
import { relabel } from "./shelf.js";
import { forgetInTab } from "./working-copy.js";

/** @import { Dependencies } from "../../models/model.js" */
/** @import { Content, Doc } from "./documents.js" */
/** @import { WorkingCopy } from "./working-copy.js" */

/**
 * The open document. `notice` is a message about it, and `returnTo` is the visitor's own document,
 * for when they leave someone else's.
 * @typedef {{copy: WorkingCopy, notice?: string} & (
 *   | {tag: "opening" | "own" | "earlier"}
 *   | {tag: "borrowed" | "derived", returnTo: Opened}
 * )} Opened
 */

/**
 * @abstract
 * @extends {Model<Opened>}
 */
export class OpenDocument extends Model {
  /** Counts openings and edits, so that a slow opening cannot overwrite a later action. */
  #actionCount = 0;
  #recovering;

  /**
   * @param {Dependencies} deps
   * @param {string} kind The kind of document to start with, such as "maze" or "solver".
   * @param {(kind: string) => Content} blankOf Returns the content of a new document.
   */
  constructor(deps, kind, blankOf) {
    const finder = new Finder(deps, blankOf, (notice) => this.setNotice(notice));
    super(deps, { tag: "opening", copy: finder.newCopy(kind) });
    this.finder = finder;
    this.blankOf = blankOf;
    // An edit that a reload interrupted is rescued at once. Typing in the placeholder would erase it.
    this.#recovering = finder.recoverUnsaved(kind);
  }

  get doc() {
    return this.state.copy.doc;
  }

  get content() {
    return this.state.copy.content;
  }

  /** Whether it shows what a link held, rather than the visitor's current work. */
  get isAsLinked() {
    return this.state.tag === "earlier" || this.state.tag === "borrowed";
  }

  /** Wait until every change so far is on the shelf. */
  saved() {
    return this.state.copy.settled();
  }

  /** Open the document that this tab last worked on, or else the visitor's most recent one. */
  resume(kind = this.doc.kind) {
    return this.switchTo(() => this.findLast(kind));
  }

  /**
   * Open a document from the shelf, and optionally restore one of its versions.
   * @param {Doc} doc
   * @param {Content} [version]
   */
  open(doc, version) {
    return this.switchTo(() => {
      const copy = this.finder.copyOf(doc);
      if (version) copy.write(version);
      return { tag: "own", copy };
    });
  }

  /**
   * Put a blank document on the shelf, and open it.
   * @param {Partial<Doc>} [labels] Its name or its id.
   */
  create(labels) {
    return this.switchTo(() => {
      const copy = this.finder.newCopy(this.doc.kind, this.blankOf(this.doc.kind), labels);
      copy.save();
      return { tag: "own", copy };
    });
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    if (id === this.doc.id) this.state.copy.doc = { ...this.doc, name };
    this.notifyWatchers();
    return relabel(this.deps.store, id, { name, renamed: this.deps.clock.now() });
  }

  /**
   * Mark a document as deleted, and return a function that undoes that.
   * @param {Doc} doc
   */
  async delete(doc) {
    await this.saved();
    await relabel(this.deps.store, doc.id, { deleted: true });
    forgetInTab(this.deps, doc);
    const wasOpen = doc.id === this.doc.id;
    if (wasOpen) await this.resume();
    return async () => {
      await relabel(this.deps.store, doc.id, { deleted: false });
      if (wasOpen) await this.open(doc);
    };
  }

  /** Set a message about the document, which lasts until another is opened, or keep the last one. */
  setNotice(notice = this.state.notice) {
    this.setState({ ...this.state, notice });
  }

  /** Call the watchers, after a change that did not replace the state. */
  notifyWatchers() {
    this.setState({ ...this.state });
  }

  /**
   * Open the document that `find` returns, unless the visitor opens or edits one meanwhile.
   * @protected
   * @param {() => Opened | Promise<Opened>} find
   */
  async switchTo(find) {
    const action = ++this.#actionCount;
    const opened = await find();
    if (action === this.#actionCount) this.show(opened);
  }

  /**
   * Make a document the open one. If it is the visitor's own, this tab reopens it after a reload.
   * @protected
   * @param {Opened} opened
   */
  show(opened) {
    if (opened.tag === "own") opened.copy.remember();
    this.setState(opened);
  }

  /**
   * Edit the open document. An edit makes it the visitor's own work.
   * @protected
   * @param {(copy: WorkingCopy) => void} edit
   */
  change(edit) {
    const { state } = this;
    const before = state.copy.doc;
    edit(state.copy);
    if (state.copy.doc === before) return this.notifyWatchers();
    this.#actionCount++;
    this.setState("returnTo" in state ? { ...state, tag: "derived" } : { ...state, tag: "own" });
  }

  /**
   * Find the document that `resume` would open, once earlier edits are on the shelf.
   * @protected
   * @param {string} kind
   */
  async findLast(kind) {
    await Promise.all([this.#recovering, this.saved()]);
    return this.finder.last(kind);
  }
}
