// The code panel on the workbench and golf pages: the editor, the choice of the kind of code, and
// the Run and Copy link buttons. It renders the `OpenCode` model, and keeps a link to the code in
// the address. Its HTML is `code_panel` in templates/macros.html.
//
// On the workbench the visitor writes a maze bot, and on the golf page a very short program. Each
// page has two "kinds" of code, such as solver and architect. The "shelf" is the visitor's saved
// work in this browser. It holds "documents", each of which is a maze or a piece of code with all
// its versions. Code that came from someone else's link is "borrowed", and becomes "derived" once
// it is edited.
//
// Typing goes from `editor` to the model, `code`, which saves it and calls `#paint`. That has
// Python encode the code for the address (`#putInAddress`), and tells the page through
// `hooks.changed`.
import { OpenCode } from "./models/open-code.js";
import { ask, latest } from "../../shared/python/client.js";
import {
  currentAddress,
  fragment,
  isOwnAddress,
  onAddress,
  showInFragment,
} from "../../shared/address.js";
import { copy } from "../../shared/clipboard.js";
import { $, $$, reveal } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";
import { reply } from "../../shared/messages.js";
import { askToPersist } from "../../shared/store.js";
import { ShelfDialog } from "../../shared/shelf/shelf-dialog.js";
import { Editor } from "./editor.js";

/** @import { Content } from "../../shared/shelf/models/documents.js" */

/**
 * @typedef {object} Hooks
 * @property {() => void} changed Called when the code or its settings change.
 * @property {() => void} run Called when the visitor presses Run.
 * @property {(kind: string, query: URLSearchParams) => Content["settings"]} [settingsIn]
 *   Reads the code's settings from a query.
 */

export class CodePanel {
  #kinds = /** @type {HTMLInputElement[]} */ ($$("[name=kind]"));
  /**
   * The content that was last rendered.
   * @type {Content | undefined}
   */
  #painted;
  #putInAddress = latest(
    "editor.link",
    (link) => showInFragment("code", link, !this.code.isAsLinked),
    () => {}, // Code that is too long for a link is refused when it is run or shared.
  );

  /**
   * @param {string} page The page's name in storage.
   * @param {Record<string, string>} starters The starter code for each kind.
   * @param {Hooks} hooks
   */
  constructor(page, starters, hooks) {
    this.starters = Object.fromEntries(this.#kinds.map(({ value }) => [value, starters[value]]));
    this.hooks = hooks;
    /** @type {OpenCode} */
    this.code = new OpenCode(deps, {
      page,
      starters: this.starters,
      settingsIn: (kind, query) => hooks.settingsIn?.(kind, new URLSearchParams(query)) ?? {},
    });
    /** @type {Editor} */
    this.editor = new Editor($("#editor"), {
      edited: (isTyping) => this.code.edit(this.editor.code, isTyping),
      run: () => $("#run-code").click(),
    });
    this.editor.open(this.code.text);
    new ShelfDialog(this.code);
    this.code.watch(({ copy }) => copy.isUnsaved && askToPersist());
    this.code.watch((state, before) => this.#paint(state, before));
    for (const radio of this.#kinds) radio.onchange = () => this.code.resume(radio.value);
    $("#own-code").onclick = () => this.code.returnToOwn();
    $("#adopt").onclick = () => this.code.adopt();
    $("#run-code").onclick = () => {
      this.code.seal();
      hooks.run();
    };
    $("#share-code").onclick = () => copy(this.address(), "A link to this code");
    onAddress(() => this.#followLink() ?? this.code.resume());
  }

  /**
   * Open the code in the address, or else the visitor's own.
   * @param {string} [wanted] The kind to open, unless a link brings code.
   */
  begin(wanted) {
    return this.#followLink() ?? this.code.begin(isOwnAddress() ? "" : location.search, wanted);
  }

  /**
   * Replace the code, and offer to undo that.
   * @param {Content} content
   */
  replace(content) {
    const undo = this.code.replace(content);
    const message = "Your earlier code is on the shelf, among this document’s versions.";
    if (undo) reply(message, { label: "Undo", act: undo });
  }

  /** Return a link that opens this code for anyone. */
  async address() {
    this.code.seal();
    const address = currentAddress();
    const parts = new URLSearchParams(address.hash.slice(1));
    parts.set("code", await ask("editor.link", { kind: this.code.kind, code: this.code.text }));
    address.hash = String(parts);
    return address.href;
  }

  /**
   * Open the code in the address, if there is any. A link that this tab wrote is ignored, because
   * the stored code may be newer.
   */
  #followLink() {
    const link = fragment("code");
    if (link === null || isOwnAddress()) return undefined;
    this.#putInAddress(null);
    return this.code.follow(link, location.search);
  }

  /**
   * Render the model's state. Another document resets the editor; a new version only changes its
   * text.
   * @param {OpenCode["state"]} state
   * @param {OpenCode["state"]} before
   */
  #paint(state, before) {
    if (state.tag === "opening") return;
    const { kind, text, content } = this.code;
    const isOther = state.copy !== before.copy;
    for (const radio of this.#kinds) radio.checked = radio.value === kind;
    this.#paintBanner(state);
    if (isOther) this.editor.open(text);
    else if (this.editor.code !== text) this.editor.replace(text);
    if (isOther && state.tag === "borrowed") reveal($("#borrowed"));
    if (!isOther && content === this.#painted && state.tag === before.tag) return;
    this.#painted = content;
    this.#showLink();
    this.hooks.changed();
  }

  /**
   * Show a banner if the code came from someone else.
   * @param {OpenCode["state"]} state
   */
  #paintBanner({ tag, copy }) {
    $("#borrowed").hidden = tag !== "borrowed" && tag !== "derived";
    $("#adopt").hidden = tag !== "borrowed";
    $("#borrowed p").textContent =
      tag === "borrowed"
        ? "This is someone else’s code. It runs only when you say so, and your own is safe."
        : `Your changes are on the shelf as “${copy.doc.name}”, beside your own code.`;
  }

  /** Update the code in the address. The unchanged starter code needs no link. */
  #showLink() {
    const { kind, text: code, isAsLinked } = this.code;
    if (!isAsLinked) showInFragment("code", "", true); // Drop the old link while a new one is made.
    this.#putInAddress(isAsLinked || code !== this.starters[kind] ? { kind, code } : null);
  }
}
