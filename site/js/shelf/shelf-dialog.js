// The shelf on screen, as templates/macros.html lays it out.
import { $, $$, make } from "../shared/dom.js";
import { onFileChosen } from "../shared/files.js";
import { notify, reply, report } from "../shared/messages.js";
import { current, LIMITS, newId } from "./documents.js";
import { OpenDocument, withdrawNews } from "./open-document.js";
import { loadShelf, saveShelf } from "./shelf-file.js";
import { allDocuments, deleteForGood, relabel, store } from "./shelf.js";

/** @typedef {import("./documents.js").Doc} Doc */
/** @typedef {import("./documents.js").Version} Version */
/**
 * @typedef {object} Owner The page's part.
 * @property {() => OpenDocument} opened
 * @property {(open: OpenDocument) => unknown} open
 * @property {() => import("./documents.js").Content} blank
 */

/** @param {number} time */
const when = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Version} version */
const aboutOf = ({ settings, note }) =>
  [...Object.entries(settings).map((setting) => setting.join(" ")), note]
    .filter(Boolean)
    .join(" · ");

/** A double tap acts once. @param {string} label @param {() => unknown} act */
const button = (label, act, className = "quiet") =>
  make(
    "button",
    {
      type: "button",
      className,
      onclick: ({ detail }) => detail > 1 || Promise.resolve(act()).catch(report),
    },
    label,
  );

export class ShelfDialog {
  #dialog = $("#shelf", HTMLDialogElement);

  /** @param {Owner} owner */
  constructor(owner) {
    this.owner = owner;
    $("#open-shelf").onclick = () => this.show();
    $("#new-document").onclick = () => this.#open(this.#fresh());
    $("#save-shelf").onclick = () => saveShelf().catch(report);
    onFileChosen($("#load-shelf", HTMLInputElement), (file) => this.#load(file).catch(report));
    $("#shelf-limits").textContent =
      `It holds ${LIMITS.documents.toLocaleString("en")} documents, each with up to ${LIMITS.versions} ` +
      `versions and ${LIMITS.characters / 1e6} million characters.`;
  }

  async show() {
    withdrawNews();
    await this.#list();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** Show which document is open. @param {string} name */
  label(name) {
    $("#document-name").textContent = name;
  }

  #fresh() {
    const fresh = OpenDocument.fresh(this.owner.opened().doc.kind, this.owner.blank());
    fresh.save();
    return fresh;
  }

  /** @param {OpenDocument} open */
  #open(open) {
    this.#dialog.close();
    return this.owner.open(open);
  }

  async #list() {
    const opened = this.owner.opened();
    await opened.settled();
    const docs = (await allDocuments()).filter((it) => it.kind === opened.doc.kind);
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
          button("Put back", () => this.#putBack(doc)),
        ),
      ),
    );
    $("#delete-for-good").onclick = () => deleteForGood(deleted).then(() => this.#list());
    if (hadFocus) $$("button", this.#dialog)[0].focus({ preventScroll: true });
  }

  /** @param {Doc} doc */
  #row(doc) {
    const name = make("input", { value: doc.name, ariaLabel: "Name", maxLength: LIMITS.name });
    name.oninput = () => this.#rename(doc, name.value.trim());
    name.onblur = () => (name.value = doc.name);
    const versions = make("ul", { hidden: true });
    const toggle = button(`Versions (${doc.versions.length})`, () => {
      versions.hidden = !versions.hidden;
      toggle.ariaExpanded = String(!versions.hidden);
      versions.replaceChildren(...doc.versions.map((it) => this.#versionRow(doc, it)).reverse());
    });
    toggle.ariaExpanded = "false";
    const isOpen = doc.id === this.owner.opened().doc.id;
    const row = document.createElement("li");
    row.append(
      name,
      button("Open", () => this.#open(new OpenDocument(doc)), ""),
      make(
        "p",
        { className: "small" },
        [when(doc.time), aboutOf(current(doc))].filter(Boolean).join(" · "),
      ),
      make(
        "div",
        { className: "actions" },
        toggle,
        button("Duplicate", () =>
          store({ ...doc, id: newId(), time: Date.now() }, null).then(() => this.#list()),
        ),
        button("Delete", () => this.#delete(doc)),
      ),
      versions,
    );
    if (isOpen) row.setAttribute("aria-current", "true");
    return row;
  }

  /** @param {Doc} doc @param {Version} version */
  #versionRow(doc, version) {
    const restore = () => {
      const open = new OpenDocument(doc);
      open.write(version);
      return this.#open(open);
    };
    const about = make(
      "span",
      {},
      `${version.number}. ${when(version.time)}`,
      make("small", {}, aboutOf(version)),
    );
    return make(
      "li",
      {},
      about,
      version.number === doc.at ? "Current" : button("Restore", restore),
    );
  }

  /** @param {Doc} doc @param {string} name */
  #rename(doc, name) {
    if (!name) return;
    doc.name = name;
    relabel(doc.id, { name });
    const opened = this.owner.opened();
    if (opened.doc.id !== doc.id) return;
    opened.doc = { ...opened.doc, name };
    this.label(name);
  }

  /** @param {Doc} doc */
  async #delete(doc) {
    await relabel(doc.id, { deleted: true });
    const wasOpen = doc.id === this.owner.opened().doc.id;
    if (wasOpen) await this.owner.open(await OpenDocument.resume(doc.kind, this.owner.blank()));
    await this.#list();
    const undo = async () => {
      if (wasOpen) await this.owner.open(new OpenDocument(doc));
      await this.#putBack(doc);
    };
    reply(`“${doc.name}” is deleted.`, { label: "Undo", act: undo });
  }

  /** @param {Doc} doc */
  async #putBack(doc) {
    await relabel(doc.id, { deleted: false });
    await this.#list();
  }

  /** @param {File} file */
  async #load(file) {
    const added = await loadShelf(file);
    await this.#list();
    notify(
      added
        ? `${added} ${added === 1 ? "document" : "documents"} loaded. Each page’s shelf shows its own kind.`
        : "Every document in that file is here already.",
    );
  }
}
