// One tab's editable copy of a document (a maze or some code). An edit changes the copy at once,
// and is then saved to the shelf, the browser's lasting storage. Until that is done, the edit is
// also held in session storage, so that a reload loses nothing.
//
// A document holds all its versions, for Undo. Its `revision` is a random id that changes with
// every edit. If the shelf's revision is no longer the one that this copy was made from, another
// tab has changed it, and this copy is saved as a new document.
//
// An edit goes through `write` or `type` to `save`, which replaces `doc`, notes the edit in session
// storage (`remember`) and queues `#writeToShelf`.
import * as v from "valibot";
import { Content } from "./document-schema.js";
import * as documents from "./documents.js";
import { FULL, keepDocument } from "./shelf.js";

/** @import { Dependencies } from "../../models/model.js" */
/** @import { Doc, Version } from "./documents.js" */

const { LIMITS } = documents;
const LastInTab = v.object({ id: v.string(), content: Content, unsaved: v.boolean() });

/**
 * Return the document of a kind that this tab last worked on.
 * @param {Dependencies} deps
 * @param {string} kind
 */
export const lastInTab = ({ store }, kind) => store.getInTab(`open/${kind}`, LastInTab);

/**
 * Stop this tab from reopening a document.
 * @param {Dependencies} deps
 * @param {Doc} doc
 */
export function forgetInTab(deps, { id, kind }) {
  if (lastInTab(deps, kind)?.id === id) deps.store.setInTab(`open/${kind}`, {});
}

export class WorkingCopy {
  /** Whether it has changes that are not on the shelf yet. */
  isUnsaved = false;
  /** Set by finder.js if it shows an earlier version than the shelf has. This only words a notice. */
  isEarlier = false;
  #deps;
  /** The shelf's revision that this copy was made from, or null if it has none. */
  #base;
  #onSaved;
  #saving = Promise.resolve();
  /** Whether the current version is being typed in this page, so that more may be typed into it. */
  #isTyping = false;

  /**
   * @param {Dependencies} deps
   * @param {Doc} doc
   * @param {string | null} base The revision on the shelf that this copy was made from, if any.
   * @param {(notice?: string) => void} onSaved Called after each save, with any message for the
   *   user.
   */
  constructor(deps, doc, base, onSaved) {
    this.doc = doc;
    this.#deps = deps;
    this.#base = base;
    this.#onSaved = onSaved;
  }

  get content() {
    return documents.current(this.doc);
  }

  get isShelved() {
    return this.#base !== null;
  }

  /** Make this the document that the tab reopens after a reload. */
  remember() {
    const { store } = this.#deps;
    // While storage is failing, a "saved" change is only in memory, so a reload must save it again.
    const unsaved = this.isUnsaved || (store.isFailing && this.isShelved);
    store.setInTab(`open/${this.doc.kind}`, { id: this.doc.id, content: this.content, unsaved });
  }

  /** Finish the current version, so that the next typing starts a new one. */
  seal() {
    this.#isTyping = false;
  }

  /**
   * Add a version.
   * @param {Content} content
   */
  write(content) {
    this.seal();
    if (documents.sameContent(content, this.content)) return;
    this.save(documents.withVersion(this.doc, content, this.#deps.clock.now()));
  }

  /**
   * Like `write`, but continuous typing amends one version instead of adding many.
   * @param {Content} content
   */
  type(content) {
    if (documents.sameContent(content, this.content)) return;
    if (this.#isTyping) this.save(documents.withTyping(this.doc, content, this.#deps.clock.now()));
    else this.write(content);
    this.#isTyping = true;
  }

  /**
   * Make an existing version the current one, as Undo and Redo do.
   * @param {Version} version
   */
  moveTo(version) {
    this.save(documents.movedTo(this.doc, version, this.#deps.clock.now()));
  }

  /** Replace the document, if one is passed, and save it to the shelf. */
  save(doc = this.doc) {
    this.doc = documents.withinLimits(doc);
    // `withinLimits` sets `warned` when a document is nearly full. Tell the visitor that first
    // time.
    const warning = this.doc.warned && !doc.warned ? limitWarning(doc) : undefined;
    this.isUnsaved = true;
    this.remember();
    return this.#queueSave(warning);
  }

  /** Wait until every change so far is on the shelf. A save that failed is tried again. */
  settled() {
    return this.isUnsaved ? this.#queueSave() : this.#saving;
  }

  /**
   * Save after any earlier saves have finished, and then call `#onSaved`.
   * @param {string} [warning]
   */
  #queueSave(warning) {
    const write = async () => this.#onSaved((await this.#writeToShelf()) ?? warning);
    return (this.#saving = this.#saving.then(write).catch(this.#deps.report));
  }

  /** Save any changes, and return a message for the user if one is needed. */
  async #writeToShelf() {
    if (!this.isUnsaved) return undefined;
    const sent = this.doc;
    const stored = await keepDocument(this.#deps, sent, this.#base);
    if (!stored) return `${FULL} This one is not kept until you delete some for good.`;
    const cause = this.isEarlier ? "has a later version" : "was changed in another tab";
    this.#adopt(stored, sent);
    // A different id means that there was a conflict, and the copy was saved as a new document.
    if (stored.id === sent.id) return undefined;
    return `“${sent.name}” ${cause}, so this goes on as “${stored.name}”. Both are on the shelf.`;
  }

  /**
   * Become a copy of the document that was just stored, which may have a new id and name.
   * @param {Doc} stored
   * @param {Doc} sent What `doc` was when the save began.
   */
  #adopt(stored, sent) {
    // The visitor may have edited again during the save. That edit is kept, and is still unsaved.
    this.isUnsaved = this.doc.revision !== sent.revision;
    this.isEarlier = false;
    this.#base = stored.revision;
    this.doc = { ...this.doc, id: stored.id, name: stored.name };
    // Update what the tab reopens after a reload, unless it has moved on to another document.
    if (lastInTab(this.#deps, sent.kind)?.id === sent.id) this.remember();
  }
}

/** @param {Doc} doc */
const limitWarning = ({ name }) =>
  `“${name}” is near its limit of ${LIMITS.versions} versions or ${LIMITS.characters / 1e6} million ` +
  "characters. Past that its oldest versions are dropped. To keep them, duplicate it on the shelf.";
