// One tab's copy of a document. It changes at once, and is stored soon after.
import * as v from "valibot";
import {
  Content,
  current,
  LIMITS,
  movedTo,
  sameContent,
  withinLimits,
  withTyping,
  withVersion,
} from "./documents.js";
import { FULL, keepDocument } from "./shelf.js";

/** @typedef {import("./documents.js").Doc} Doc */
/** @typedef {import("../../models/model.js").Dependencies} Dependencies */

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
  /** Whether it shows an earlier version than the shelf has. A change then makes a new document. */
  isEarlier = false;
  #deps;
  #base;
  #onSaved;
  #saving = Promise.resolve();
  /** Whether the current version is being typed in this page, so that more may be typed into it. */
  #isTyping = false;

  /**
   * @param {Dependencies} deps
   * @param {Doc} doc
   * @param {string | null} base The revision on the shelf that this copy was made from, if any.
   * @param {(notice?: string) => void} onSaved Called after each save, with any message for the user.
   */
  constructor(deps, doc, base, onSaved) {
    this.doc = doc;
    this.#deps = deps;
    this.#base = base;
    this.#onSaved = onSaved;
  }

  get content() {
    return current(this.doc);
  }

  get isShelved() {
    return this.#base !== null;
  }

  /** Make this the document that the tab reopens after a reload. */
  remember() {
    const [{ store }, { id, kind }] = [this.#deps, this.doc];
    const isOnlyHere = store.isFailing && this.isShelved;
    store.setInTab(`open/${kind}`, {
      id,
      content: this.content,
      unsaved: this.isUnsaved || isOnlyHere,
    });
  }

  /** Keep the current version as it is, whatever is typed next. */
  seal() {
    this.#isTyping = false;
  }

  /**
   * Add a version.
   * @param {Content} content
   */
  write(content) {
    this.seal();
    this.type(content);
    this.seal();
  }

  /**
   * Like `write`, but continuous typing makes only one version.
   * @param {Content} content
   */
  type(content) {
    if (sameContent(content, this.content)) return;
    const change = this.#isTyping ? withTyping : withVersion;
    this.save(change(this.doc, content, this.#deps.clock.now()));
    this.#isTyping = true;
  }

  /** @param {import("./documents.js").Version} version */
  moveTo(version) {
    this.save(movedTo(this.doc, version, this.#deps.clock.now()));
  }

  /** Put it on the shelf, changed or not. */
  save(doc = this.doc) {
    this.doc = withinLimits(doc);
    const warning = this.doc.warned && !doc.warned ? nearItsLimit(doc) : undefined;
    this.isUnsaved = true;
    this.remember();
    return this.#storeInTurn(warning);
  }

  /** Wait until every change so far is on the shelf. A save that failed is tried again. */
  settled() {
    return this.isUnsaved ? this.#storeInTurn() : this.#saving;
  }

  /** @param {string} [warning] */
  #storeInTurn(warning) {
    const store = async () => this.#onSaved((await this.#store()) ?? warning);
    return (this.#saving = this.#saving.then(store).catch(this.#deps.report));
  }

  /** Save any changes, and return a message for the user if one is needed. */
  async #store() {
    if (!this.isUnsaved) return undefined;
    const sent = this.doc;
    const stored = await keepDocument(this.#deps, sent, this.#base);
    if (!stored) return `${FULL} This one is not kept until you delete some for good.`;
    const isRemembered = lastInTab(this.#deps, sent.kind)?.id === sent.id;
    const cause = this.isEarlier ? "has a later version" : "was changed in another tab";
    this.isUnsaved = this.doc.revision !== sent.revision;
    this.isEarlier = false;
    this.#base = stored.revision;
    this.doc = { ...this.doc, id: stored.id, name: stored.name };
    if (isRemembered) this.remember();
    if (stored.id === sent.id) return undefined;
    return `“${sent.name}” ${cause}, so this goes on as “${stored.name}”. Both are on the shelf.`;
  }
}

/** @param {Doc} doc */
const nearItsLimit = ({ name }) =>
  `“${name}” is near its limit of ${LIMITS.versions} versions or ${LIMITS.characters / 1e6} million ` +
  "characters. Past that its oldest versions are dropped. To keep them, duplicate it on the shelf.";
