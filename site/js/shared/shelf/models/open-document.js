// The base model for a page that edits mazes or code. It tracks which document is open, and opens,
// creates, renames and deletes documents.
//
// The "shelf" is the visitor's saved work in this browser. It holds "documents", each of which is a
// maze or a piece of code with all its versions. A document's "kind" is "maze" or a type of code,
// such as "solver". The page edits a `WorkingCopy` of the open document, which saves each change to
// the shelf. Each tab remembers its own open document, in session storage.
//
// For example, when a page loads:
// 1. The state is "opening", with a blank placeholder.
// 2. `resume` calls `resumed`, which finds the tab's last document, or else the newest, or a blank.
// 3. `choose` passes that to `show`, unless the visitor has done something else in the meantime.
// 4. Each edit then goes through `change`, which applies it to the working copy.
//
// The subclasses are Draft, for mazes, and OpenCode. `deps` holds the store and the clock.
import { Model } from "../../models/model.js";
import { current, movedTo, newDocument, sameContent, versionWith } from "./documents.js";
import { documentsOf, relabel } from "./shelf.js";
import { forgetInTab, lastInTab, WorkingCopy } from "./working-copy.js";

/** @import { Dependencies } from "../../models/model.js" */
/** @import { Content, Doc } from "./documents.js" */

/**
 * The open document, with any message about it. Its `tag` is one of:
 * - opening: nothing has been opened yet, and `copy` is a blank placeholder.
 * - own: the visitor's document, which this tab reopens after a reload.
 * - earlier: an old version of the visitor's document, opened from a link.
 * - borrowed: someone else's document, unchanged. It is not on the shelf.
 * - derived: a borrowed document that has been edited, and so added to the shelf.
 * In the last two, `own` is what to go back to.
 * @typedef {{copy: WorkingCopy, notice?: string} & (
 *   | {tag: "opening" | "own" | "earlier"}
 *   | {tag: "borrowed" | "derived", own: Opened}
 * )} Opened
 */

/**
 * @abstract
 * @extends {Model<Opened>}
 */
export class OpenDocument extends Model {
  /** Counts openings and edits, so that a slow opening cannot overwrite a later action. */
  #actionCount = 0;
  /** Recovery starts at once, because editing the placeholder would overwrite the unsaved text. */
  #recovering;

  /**
   * @param {Dependencies} deps
   * @param {string} kind The kind of document to start with.
   * @param {(kind: string) => Content} blankOf Returns the content of a new document.
   */
  constructor(deps, kind, blankOf) {
    const blank = newDocument(kind, blankOf(kind), deps.clock.now());
    const copy = new WorkingCopy(deps, blank, null, (notice) => this.setNotice(notice));
    super(deps, { tag: "opening", copy });
    this.blankOf = blankOf;
    this.#recovering = this.#recoverUnsaved(kind);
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
    return this.choose(() => this.resumed(kind));
  }

  /**
   * Open a document from the shelf, and optionally restore one of its versions.
   * @param {Doc} doc
   * @param {Content} [version]
   */
  open(doc, version) {
    return this.choose(() => {
      const copy = this.#copyOf(doc, doc.revision);
      if (version) copy.write(version);
      return { tag: "own", copy };
    });
  }

  /**
   * Put a blank document on the shelf, and open it.
   * @param {Partial<Doc>} [labels] Its name or its id.
   */
  create(labels) {
    return this.choose(() => {
      const copy = this.fresh(this.doc.kind, this.blankOf(this.doc.kind), labels);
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
    this.setNotice();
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

  /** Set a message about the document, and call the watchers. It lasts until another is opened. */
  setNotice(notice = this.state.notice) {
    this.setState({ ...this.state, notice });
  }

  /**
   * Open the document that `find` returns, unless the visitor opens or edits one meanwhile.
   * @protected
   * @param {() => Opened | Promise<Opened>} find
   */
  async choose(find) {
    const action = ++this.#actionCount;
    const opened = await find();
    if (action === this.#actionCount) this.show(opened);
  }

  /**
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
   * @param {(copy: WorkingCopy) => void} change
   */
  change(change) {
    const { state } = this;
    const before = state.copy.doc;
    change(state.copy);
    if (state.copy.doc === before) return this.setNotice();
    this.#actionCount++;
    this.setState("own" in state ? { ...state, tag: "derived" } : { ...state, tag: "own" });
  }

  /**
   * Return a working copy of a new document. It goes onto the shelf when it is first changed.
   * @protected
   * @param {string} kind
   * @param {Content} content
   * @param {Partial<Doc>} [labels]
   */
  fresh(kind, content, labels) {
    return this.#copyOf(newDocument(kind, content, this.deps.clock.now(), labels), null);
  }

  /**
   * Find the document that `resume` would open.
   * @protected
   * @param {string} kind
   * @returns {Promise<Opened>}
   */
  async resumed(kind) {
    await Promise.all([this.#recovering, this.saved()]);
    // First choice: an edit that this tab had not finished saving.
    const recovered = await this.#recoverUnsaved(kind);
    if (recovered) return { tag: "own", copy: recovered };
    const docs = await this.#editable(kind);
    const last = lastInTab(this.deps, kind);
    const chosen = docs.find((it) => it.id === last?.id);
    // Second: the tab's last document, at the version that the tab showed, even if it has a later
    // one.
    const asLeft = chosen && last && this.#openedAt(chosen, last.content);
    if (asLeft) return { ...asLeft, tag: "own" };
    // Otherwise: that document as it is now, or the newest document, or a blank one.
    const doc = chosen ?? docs[0];
    return { tag: "own", copy: this.#copyOrBlank(kind, doc) };
  }

  /**
   * Save any edit that is only in this tab's session storage, and return its working copy.
   * @param {string} kind
   */
  async #recoverUnsaved(kind) {
    const last = lastInTab(this.deps, kind);
    if (!last?.unsaved) return undefined;
    const doc = (await this.#editable(kind)).find((it) => it.id === last.id);
    const copy = this.#copyOrBlank(kind, doc);
    copy.write(last.content);
    await copy.settled();
    return copy;
  }

  /**
   * Find the visitor's document that has some content, in its current version or an earlier one.
   * @protected
   * @param {string} kind
   * @param {Content} content
   */
  async holding(kind, content) {
    const docs = await this.#editable(kind);
    const doc =
      docs.find((it) => sameContent(current(it), content)) ??
      docs.find((it) => versionWith(it, content));
    return doc && this.#openedAt(doc, content);
  }

  /**
   * List the documents of a kind, except for added files, which are read-only.
   * @param {string} kind
   */
  async #editable(kind) {
    return (await documentsOf(this.deps, kind)).filter((it) => it.origin !== "file");
  }

  /**
   * Return the state that shows a document's version with some content, if it has one.
   * @param {Doc} doc
   * @param {Content} content
   * @returns {Opened | undefined}
   */
  #openedAt(doc, content) {
    if (sameContent(current(doc), content))
      return { tag: "own", copy: this.#copyOf(doc, doc.revision) };
    const version = versionWith(doc, content);
    if (!version) return undefined;
    // A null base makes the first edit save a new document, which leaves the later versions alone.
    const copy = this.#copyOf(movedTo(doc, version, this.deps.clock.now()), null);
    copy.isEarlier = true;
    const notice = `This is an earlier version of “${doc.name}”. The latest is on the shelf.`;
    return { tag: "earlier", copy, notice };
  }

  /**
   * @param {string} kind
   * @param {Doc} [doc]
   */
  #copyOrBlank(kind, doc) {
    return doc ? this.#copyOf(doc, doc.revision) : this.fresh(kind, this.blankOf(kind));
  }

  /**
   * @param {Doc} doc
   * @param {string | null} base
   */
  #copyOf(doc, base) {
    return new WorkingCopy(this.deps, doc, base, (notice) => this.setNotice(notice));
  }
}
