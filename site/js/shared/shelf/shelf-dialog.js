// The shelf on screen, as templates/macros.html lays it out.
import { current, LIMITS } from "./models/documents.js";
import { allDocuments, deleteForGood, DOCUMENT, duplicate, relabel } from "./models/shelf.js";
import { isEqual } from "../models/store.js";
import { pluralize } from "../models/words.js";
import { confirmed } from "../confirm.js";
import { $, $$, make } from "../dom.js";
import { guardAgainstDoubleTap } from "../double-tap.js";
import { onFileChosen } from "../files.js";
import { deps } from "../dependencies.js";
import { reply, report, showMessage } from "../messages.js";
import { store } from "../store.js";
import { aboutOf } from "./about.js";
import { loadShelfFile, saveShelfFile } from "./save-and-load.js";

/** @typedef {import("./models/documents.js").Doc} Doc */
/** @typedef {import("./models/documents.js").Version} Version */
/** @typedef {import("./models/open-document.js").OpenDocument} OpenDocument */

// A page that comes back from the browser's memory knows nothing of the work done since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @param {number} time */
const when = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, className = "quiet") =>
  make("button", { type: "button", className, onclick }, label);

/** For what moves the rows, and so brings another button under the finger. @param {() => Promise<unknown>} act */
const once = (act) => () => {
  guardAgainstDoubleTap($("#shelf .stack"));
  act().catch(report);
};

export class ShelfDialog {
  #dialog = $("#shelf", HTMLDialogElement);

  /** @param {OpenDocument} opened */
  constructor(opened) {
    this.opened = opened;
    opened.watch((state) => this.#paint(state));
    $("#open-shelf").onclick = () => this.show();
    $("#new-document").onclick = () => this.#leaveFor(opened.create());
    $("#save-shelf").onclick = () => this.#save().catch(report);
    onFileChosen($("#load-shelf", HTMLInputElement), (file) => this.#load(file).catch(report));
  }

  async show() {
    this.opened.setNotice("");
    await this.#list();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {OpenDocument["state"]} state */
  #paint({ copy, notice }) {
    $("#document-name").textContent = copy.doc.name;
    showMessage(this, notice ?? "");
  }

  /** @param {Promise<void>} opening */
  #leaveFor(opening) {
    this.#dialog.close();
    opening.catch(report);
  }

  async #list() {
    await this.opened.saved();
    const docs = (await allDocuments(deps)).filter((it) => it.kind === this.opened.doc.kind);
    const [kept, deleted] = [docs.filter((it) => !it.deleted), docs.filter((it) => it.deleted)];
    const hadFocus = document.activeElement?.closest("#shelf li");
    $("#documents").replaceChildren(...kept.map((doc) => this.#row(doc)));
    $("#no-documents").hidden = kept.length > 0;
    $("#deleted").hidden = !deleted.length;
    $("#deleted ul").replaceChildren(
      ...deleted.map((doc) =>
        make(
          "li",
          {},
          make("span", {}, doc.name),
          button(
            "Put back",
            once(() => this.#putBack(doc)),
          ),
        ),
      ),
    );
    $("#delete-for-good").onclick = () => this.#deleteForGood(deleted).catch(report);
    if (hadFocus) $$("button", this.#dialog)[0].focus({ preventScroll: true });
  }

  /** @param {Doc} doc */
  #row(doc) {
    const name = make("input", { value: doc.name, ariaLabel: "Name", maxLength: LIMITS.name });
    name.oninput = () => this.#rename(doc, name.value.trim());
    name.onblur = () => (name.value = doc.name);
    const versions = make("ul", { hidden: true });
    const toggle = button(`Versions (${doc.versions.length})`, () => {
      guardAgainstDoubleTap(toggle);
      versions.hidden = !versions.hidden;
      toggle.ariaExpanded = String(!versions.hidden);
      versions.replaceChildren(...doc.versions.map((it) => this.#versionRow(doc, it)).reverse());
    });
    toggle.ariaExpanded = "false";
    const isOpen = doc.id === this.opened.doc.id;
    const row = document.createElement("li");
    row.append(
      name,
      button("Open", () => this.#leaveFor(this.opened.open(doc)), ""),
      make(
        "p",
        { className: "small" },
        [when(doc.time), aboutOf(doc, current(doc))].filter(Boolean).join(" · "),
      ),
      make(
        "div",
        { className: "actions" },
        toggle,
        button(
          "Duplicate",
          once(() => duplicate(deps, doc).then(() => this.#list())),
        ),
        button(
          "Delete",
          once(() => this.#delete(doc)),
        ),
      ),
      versions,
    );
    if (isOpen) row.setAttribute("aria-current", "true");
    return row;
  }

  /** @param {Doc} doc @param {Version} version */
  #versionRow(doc, version) {
    const restore = () => this.#leaveFor(this.opened.open(doc, version));
    const about = make(
      "span",
      {},
      `${version.number}. ${when(version.time)}`,
      make("small", {}, aboutOf(doc, version)),
    );
    return make(
      "li",
      {},
      about,
      version.number === doc.at
        ? "Current"
        : button(doc.origin === "file" ? "Open" : "Restore", restore),
    );
  }

  /** @param {Doc} doc @param {string} name */
  #rename(doc, name) {
    if (!name) return;
    doc.name = name;
    this.opened.rename(doc.id, name).catch(report);
  }

  /** @param {Doc} doc */
  async #delete(doc) {
    const undo = await this.opened.delete(doc);
    await this.#list();
    reply(`“${doc.name}” is deleted.`, {
      label: "Undo",
      act: () => undo().then(() => this.#list()),
    });
  }

  /** @param {Doc} doc */
  async #putBack(doc) {
    await relabel(store, doc.id, { deleted: false });
    await this.#list();
  }

  /** @param {Doc[]} docs */
  async #deleteForGood(docs) {
    const named = docs.length === 1 ? `“${docs[0].name}”` : pluralize(docs.length, "document");
    const question = `Delete ${named} for good, with every version? This cannot be undone.`;
    if (!(await confirmed(question, "Delete for good"))) return;
    await deleteForGood(store, docs);
    await this.#list();
  }

  async #save() {
    await this.opened.saved();
    await saveShelfFile();
  }

  /** @param {File} file */
  async #load(file) {
    const before = await store.get(DOCUMENT, this.opened.doc.id);
    const notice = await loadShelfFile(file);
    const after = await store.get(DOCUMENT, this.opened.doc.id);
    // The file may have updated or renamed the document that is open.
    if (after && after.id === before?.id && !isEqual(before, after)) await this.opened.open(after);
    await this.#list();
    reply(notice);
  }
}
