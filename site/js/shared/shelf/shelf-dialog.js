// The shelf dialog, which lists the visitor's saved mazes or code. From it they can open, rename,
// duplicate and delete a document, restore an earlier version, and save or load a backup file. Its
// HTML is `shelf` in templates/macros.html.
//
// The "shelf" is the visitor's saved work in this browser. It holds "documents", each of which is a
// maze or a piece of code with all its versions. A deleted document is listed apart, and can be put
// back until it is deleted "for good".
import { current, LIMITS } from "./models/documents.js";
import { allDocuments, deleteForGood, DOCUMENT, duplicate, relabel } from "./models/shelf.js";
import { isEqual } from "../models/records.js";
import { pluralize } from "../models/words.js";
import { confirmed } from "../confirm.js";
import { deps } from "../dependencies.js";
import { $, $$, make, makeButton } from "../dom.js";
import { guardAgainstDoubleTap } from "../double-tap.js";
import { onFileChosen } from "../files.js";
import { reply, report, showMessage } from "../messages.js";
import { describe, timeText } from "./describe-version.js";
import { loadShelfFile, saveShelfFile } from "./save-and-load.js";

/** @import { Doc, Version } from "./models/documents.js" */
/** @import { OpenDocument } from "./models/open-document.js" */

const QUIET = { className: "quiet" };
const ONE_LINE = { className: "small one-line" };

// A page restored from the back/forward cache would not know about edits made since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

export class ShelfDialog {
  #dialog = $("#shelf", HTMLDialogElement);

  /** @param {OpenDocument} opened The page's open document. The dialog lists others of its kind. */
  constructor(opened) {
    this.opened = opened;
    opened.watch(({ copy, notice }) => {
      $("#document-name").textContent = copy.doc.name;
      showMessage(this, notice ?? "");
    });
    $("#open-shelf").onclick = () => this.show();
    $("#new-document").onclick = () => this.#closeFor(opened.create());
    $("#save-shelf").onclick = () => opened.saved().then(saveShelfFile).catch(report);
    onFileChosen($("#load-shelf", HTMLInputElement), (file) => this.#load(file).catch(report));
  }

  async show() {
    this.opened.setNotice("");
    await this.#list();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /**
   * Close the dialog, because a document is being opened.
   * @param {Promise<void>} opening
   */
  #closeFor(opening) {
    this.#dialog.close();
    opening.catch(report);
  }

  /** Rebuild the lists of documents and of deleted documents. */
  async #list() {
    await this.opened.saved();
    const docs = (await allDocuments(deps)).filter((it) => it.kind === this.opened.doc.kind);
    const [kept, deleted] = [docs.filter((it) => !it.deleted), docs.filter((it) => it.deleted)];
    const hadFocus = document.activeElement?.closest("#shelf li");
    $("#documents").replaceChildren(...kept.map((doc) => this.#row(doc)));
    $("#no-documents").hidden = kept.length > 0;
    $("#deleted").hidden = !deleted.length;
    $("#deleted ul").replaceChildren(...deleted.map((doc) => this.#deletedRow(doc)));
    $("#delete-for-good").onclick = () => this.#deleteForGood(deleted).catch(report);
    if (hadFocus) $$("button", this.#dialog)[0].focus({ preventScroll: true });
  }

  /**
   * Create a button that changes the list.
   * @param {string} label
   * @param {() => Promise<unknown>} act
   */
  #listButton(label, act) {
    const press = () => {
      guardAgainstDoubleTap($("#shelf .stack")); // Another button may move under the finger.
      act().catch(report);
    };
    return makeButton(label, press, QUIET);
  }

  /** @param {Doc} doc */
  #row(doc) {
    const open = makeButton("Open", () => this.#closeFor(this.opened.open(doc)));
    const about = make("p", ONE_LINE, describe(doc, current(doc), timeText(doc.time)));

    const { toggle, versions } = this.#foldedVersions(doc);
    const copy = this.#listButton("Duplicate", () => duplicate(deps, doc).then(() => this.#list()));
    const remove = this.#listButton("Delete", () => this.#delete(doc));
    const actions = make("div", { className: "actions" }, toggle, copy, remove);

    const ariaCurrent = doc.id === this.opened.doc.id ? "true" : null;
    return make("li", { ariaCurrent }, this.#nameField(doc), open, about, actions, versions);
  }

  /** @param {Doc} doc */
  #deletedRow({ id, name }) {
    const putBack = () => relabel(deps.store, id, { deleted: false }).then(() => this.#list());
    return make("li", {}, make("span", {}, name), this.#listButton("Put back", putBack));
  }

  /**
   * Create a field that renames a document as the visitor types. An empty name is ignored.
   * @param {Doc} doc
   */
  #nameField(doc) {
    const field = make("input", { value: doc.name, ariaLabel: "Name", maxLength: LIMITS.name });
    field.oninput = () => {
      if (!field.value.trim()) return;
      doc.name = field.value.trim();
      this.opened.rename(doc.id, doc.name).catch(report);
    };
    field.onblur = () => (field.value = doc.name);
    return field;
  }

  /**
   * Create a hidden list of a document's versions, and the button that unfolds it.
   * @param {Doc} doc
   */
  #foldedVersions(doc) {
    const versions = make("ul", { hidden: true });
    const label = `Versions (${doc.versions.length})`;
    const toggle = make("button", { ...QUIET, type: "button", ariaExpanded: "false" }, label);
    toggle.onclick = () => {
      guardAgainstDoubleTap(toggle);
      versions.hidden = !versions.hidden;
      toggle.ariaExpanded = String(!versions.hidden);
      versions.replaceChildren(...doc.versions.map((it) => this.#versionRow(doc, it)).reverse());
    };
    return { toggle, versions };
  }

  /**
   * @param {Doc} doc
   * @param {Version} version
   */
  #versionRow(doc, version) {
    const heading = `${version.number}. ${timeText(version.time)}`;
    const about = make("span", {}, heading, make("small", ONE_LINE, describe(doc, version)));
    const restore = () => this.#closeFor(this.opened.open(doc, version));
    // A document that came from a file is read-only, so its versions are opened and not restored.
    const button = makeButton(doc.origin === "file" ? "Open" : "Restore", restore, QUIET);
    return make("li", {}, about, version.number === doc.at ? "Current" : button);
  }

  /** @param {Doc} doc */
  async #delete(doc) {
    const undo = await this.opened.delete(doc);
    await this.#list();
    const act = () => undo().then(() => this.#list());
    // `reply` shows a message until the visitor's next action.
    reply(`“${doc.name}” is deleted.`, { label: "Undo", act });
  }

  /** @param {Doc[]} docs */
  async #deleteForGood(docs) {
    const named = docs.length === 1 ? `“${docs[0].name}”` : pluralize(docs.length, "document");
    const question = `Delete ${named} for good, with every version? This cannot be undone.`;
    if (!(await confirmed(question, "Delete for good"))) return;
    await deleteForGood(deps.store, docs);
    await this.#list();
  }

  /**
   * Merge a backup file into the shelf.
   * @param {File} file
   */
  async #load(file) {
    const before = await deps.store.get(DOCUMENT, this.opened.doc.id);
    const message = await loadShelfFile(file);
    const after = await deps.store.get(DOCUMENT, this.opened.doc.id);
    // The file may have updated or renamed the document that is open.
    if (after && after.id === before?.id && !isEqual(before, after)) await this.opened.open(after);
    await this.#list();
    reply(message);
  }
}
