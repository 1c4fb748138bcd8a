// Finds the document that a page should open, and makes a `WorkingCopy` of it for the page to edit.
//
// A document is a maze or a piece of code with all its versions, and the "shelf" is where the
// browser stores them. Each tab also notes its own open document in session storage (`lastInTab`):
// its id, the content on show, and whether that content is still unsaved.
//
// What is found is an `Opened`: a working copy and a tag. The tag is "own" for the visitor's current
// work, which a reload opens again, or "earlier" for an old version that a link led to.
import { current, movedTo, newDocument, sameContent, versionWith } from "./documents.js";
import { documentsOf } from "./shelf.js";
import { lastInTab, WorkingCopy } from "./working-copy.js";

/** @import { Content, Doc } from "./documents.js" */
/** @import { Opened } from "./open-document.js" */

export class Finder {
  /**
   * @param {import("../../models/model.js").Dependencies} deps
   * @param {(kind: string) => Content} blankOf Returns the content of a new document.
   * @param {(notice?: string) => void} onSaved Each working copy calls this after a save.
   */
  constructor(deps, blankOf, onSaved) {
    this.deps = deps;
    this.blankOf = blankOf;
    this.onSaved = onSaved;
  }

  /**
   * Find the visitor's latest work of a kind: this tab's, or else any tab's, or else a blank.
   * @param {string} kind
   * @returns {Promise<Opened>}
   */
  async last(kind) {
    const recovered = await this.recoverUnsaved(kind);
    if (recovered) return { tag: "own", copy: recovered };
    const docs = await this.#editable(kind);
    const inTab = lastInTab(this.deps, kind);
    const tabDoc = docs.find(({ id }) => id === inTab?.id);
    if (!docs.length) return { tag: "own", copy: this.newCopy(kind) };
    if (!inTab || !tabDoc) return { tag: "own", copy: this.copyOf(docs[0]) };
    // Show the version that this tab showed. If another tab has since added a later one, the notice
    // says so, but this is still the tab's own work.
    const asLeft = this.#atVersionWith(tabDoc, inTab.content);
    return { tag: "own", copy: asLeft?.copy ?? this.copyOf(tabDoc), notice: asLeft?.notice };
  }

  /**
   * Find a document that has some content, in its current version or else in an earlier one.
   * @param {string} kind
   * @param {Content} content
   */
  async byContent(kind, content) {
    const docs = await this.#editable(kind);
    const doc =
      docs.find((doc) => sameContent(current(doc), content)) ??
      docs.find((doc) => versionWith(doc, content));
    return doc && this.#atVersionWith(doc, content);
  }

  /**
   * Save any edit that is only in this tab's session storage, and return its working copy.
   * @param {string} kind
   */
  async recoverUnsaved(kind) {
    const inTab = lastInTab(this.deps, kind);
    if (!inTab?.unsaved) return undefined;
    const doc = (await this.#editable(kind)).find(({ id }) => id === inTab.id);
    const copy = doc ? this.copyOf(doc) : this.newCopy(kind);
    copy.write(inTab.content);
    await copy.settled();
    return copy;
  }

  /**
   * Return a working copy of a document.
   * @param {Doc} doc
   * @param {string | null} [base] The revision on the shelf that a save replaces. With null, the
   *   first save adds a new document.
   */
  copyOf(doc, base = doc.revision) {
    return new WorkingCopy(this.deps, doc, base, this.onSaved);
  }

  /**
   * Return a working copy of a new document. It goes onto the shelf when it is first changed.
   * @param {string} kind
   * @param {Content} [content]
   * @param {Partial<Doc>} [labels] Overrides, such as its name.
   */
  newCopy(kind, content = this.blankOf(kind), labels = {}) {
    return this.copyOf(newDocument(kind, content, this.deps.clock.now(), labels), null);
  }

  /**
   * List the documents of a kind, latest first. Those that came from files are read-only.
   * @param {string} kind
   */
  async #editable(kind) {
    return (await documentsOf(this.deps, kind)).filter(({ origin }) => origin !== "file");
  }

  /**
   * Open a document at its version with some content, if it has one.
   * @param {Doc} doc
   * @param {Content} content
   * @returns {Opened | undefined}
   */
  #atVersionWith(doc, content) {
    if (sameContent(current(doc), content)) return { tag: "own", copy: this.copyOf(doc) };
    const version = versionWith(doc, content);
    if (!version) return undefined;
    // Make that version the current one. With no base, an edit is saved as a new document, which
    // leaves the later versions alone.
    const copy = this.copyOf(movedTo(doc, version, this.deps.clock.now()), null);
    copy.isEarlier = true;
    const notice = `This is an earlier version of “${doc.name}”. The latest is on the shelf.`;
    return { tag: "earlier", copy, notice };
  }
}
