// Which document a page has open, and whose it is. Only the visitor's own opens unasked.
import { Model } from "../../models/model.js";
import { current, movedTo, newDocument, sameContent, versionWith } from "./documents.js";
import { documentsOf, relabel } from "./shelf.js";
import { forgetInTab, lastInTab, WorkingCopy } from "./working-copy.js";

/** @typedef {import("./documents.js").Content} Content */
/** @typedef {import("./documents.js").Doc} Doc */
/**
 * - opening: nothing is chosen yet, and a blank stands in.
 * - own: what this tab works on, and comes back to.
 * - earlier: a version that a link holds, of a document that has moved on.
 * - borrowed: someone else's, as it came. It is not on the shelf.
 * - derived: the same once it is changed, which puts it there.
 * @typedef {{copy: WorkingCopy, notice?: string} & (
 *   | {tag: "opening" | "own" | "earlier"}
 *   | {tag: "borrowed" | "derived", own: Opened}
 * )} Opened
 */

/** @abstract @extends {Model<Opened>} */
export class OpenDocument extends Model {
  /** Counts choices and changes, so that a slow opening undoes neither. */
  #acts = 0;
  /** It begins at once, since work on the blank would take the place of the tab's record. */
  #rescuing;

  /** @param {import("../../models/model.js").Dependencies} deps @param {string} kind @param {(kind: string) => Content} blankOf */
  constructor(deps, kind, blankOf) {
    const blank = newDocument(kind, blankOf(kind), deps.clock.now());
    const copy = new WorkingCopy(deps, blank, null, (notice) => this.setNotice(notice));
    super(deps, { tag: "opening", copy });
    this.blankOf = blankOf;
    this.#rescuing = this.#rescue(kind);
  }

  get doc() {
    return this.state.copy.doc;
  }

  get content() {
    return this.state.copy.content;
  }

  /** Whether it is as a link has it, and not the work that this tab comes back to. */
  get isAsLinked() {
    return this.state.tag === "earlier" || this.state.tag === "borrowed";
  }

  /** Wait until every change so far is on the shelf. */
  saved() {
    return this.state.copy.settled();
  }

  /** Open what this tab last worked on, or else the visitor's latest. */
  resume(kind = this.doc.kind) {
    return this.choose(() => this.resumed(kind));
  }

  /** Open a document from the shelf, perhaps with one of its versions restored. @param {Doc} doc @param {Content} [version] */
  open(doc, version) {
    return this.choose(() => {
      const copy = this.#copyOf(doc, doc.revision);
      if (version) copy.write(version);
      return { tag: "own", copy };
    });
  }

  /** Put a blank document on the shelf, and open it. @param {Partial<Doc>} [labels] Its name or its id. */
  create(labels) {
    return this.choose(() => {
      const copy = this.fresh(this.doc.kind, this.blankOf(this.doc.kind), labels);
      copy.save();
      return { tag: "own", copy };
    });
  }

  /** @param {string} id @param {string} name */
  rename(id, name) {
    if (id === this.doc.id) this.state.copy.doc = { ...this.doc, name };
    this.setNotice();
    return relabel(this.deps.store, id, { name, renamed: this.deps.clock.now() });
  }

  /** Gives a way to undo it. @param {Doc} doc */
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

  /** Say something of the document, which holds until another is chosen. */
  setNotice(notice = this.state.notice) {
    this.setState({ ...this.state, notice });
  }

  /** Open what is found, unless the visitor has gone on meanwhile. @protected @param {() => Opened | Promise<Opened>} find */
  async choose(find) {
    const act = ++this.#acts;
    const opened = await find();
    if (act === this.#acts) this.show(opened);
  }

  /** @protected @param {Opened} opened */
  show(opened) {
    if (opened.tag === "own") opened.copy.remember();
    this.setState(opened);
  }

  /** A change makes it the visitor's work. @protected @param {(copy: WorkingCopy) => void} change */
  change(change) {
    const { state } = this;
    const before = state.copy.doc;
    change(state.copy);
    if (state.copy.doc === before) return this.setNotice();
    this.#acts++;
    this.setState("own" in state ? { ...state, tag: "derived" } : { ...state, tag: "own" });
  }

  /** A document that goes onto the shelf when it is first changed. @protected @param {string} kind @param {Content} content @param {Partial<Doc>} [labels] */
  fresh(kind, content, labels) {
    return this.#copyOf(newDocument(kind, content, this.deps.clock.now(), labels), null);
  }

  /** @protected @param {string} kind @returns {Promise<Opened>} */
  async resumed(kind) {
    await Promise.all([this.#rescuing, this.saved()]);
    const rescued = await this.#rescue(kind);
    if (rescued) return { tag: "own", copy: rescued };
    const docs = await this.#editable(kind);
    const last = lastInTab(this.deps, kind);
    const chosen = docs.find((it) => it.id === last?.id);
    const asLeft = chosen && last && this.#showing(chosen, last.content);
    if (asLeft) return { ...asLeft, tag: "own" };
    const doc = chosen ?? docs[0];
    return { tag: "own", copy: this.#copyOrBlank(kind, doc) };
  }

  /** Put on the shelf what only this tab has of a kind, if there is any. @param {string} kind */
  async #rescue(kind) {
    const last = lastInTab(this.deps, kind);
    if (!last?.unsaved) return undefined;
    const doc = (await this.#editable(kind)).find((it) => it.id === last.id);
    const copy = this.#copyOrBlank(kind, doc);
    copy.write(last.content);
    await copy.settled();
    return copy;
  }

  /** The visitor's document that has, or once had, what a link holds. @protected @param {string} kind @param {Content} content */
  async holding(kind, content) {
    const docs = await this.#editable(kind);
    const doc =
      docs.find((it) => sameContent(current(it), content)) ??
      docs.find((it) => versionWith(it, content));
    return doc && this.#showing(doc, content);
  }

  /**
   * List the documents of a kind, except for added files, which are read-only.
   * @param {string} kind
   */
  async #editable(kind) {
    return (await documentsOf(this.deps, kind)).filter((it) => it.origin !== "file");
  }

  /** @param {Doc} doc @param {Content} content @returns {Opened | undefined} */
  #showing(doc, content) {
    if (sameContent(current(doc), content))
      return { tag: "own", copy: this.#copyOf(doc, doc.revision) };
    const version = versionWith(doc, content);
    if (!version) return undefined;
    const copy = this.#copyOf(movedTo(doc, version, this.deps.clock.now()), null);
    copy.isEarlier = true;
    const notice = `This is an earlier version of “${doc.name}”. The latest is on the shelf.`;
    return { tag: "earlier", copy, notice };
  }

  /** @param {string} kind @param {Doc} [doc] */
  #copyOrBlank(kind, doc) {
    return doc ? this.#copyOf(doc, doc.revision) : this.fresh(kind, this.blankOf(kind));
  }

  /** @param {Doc} doc @param {string | null} base */
  #copyOf(doc, base) {
    return new WorkingCopy(this.deps, doc, base, (notice) => this.setNotice(notice));
  }
}
