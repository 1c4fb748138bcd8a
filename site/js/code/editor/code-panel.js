// The open code on screen, as templates/macros.html lays it out, and its link in the address.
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

/** @typedef {import("../../shared/shelf/models/documents.js").Content} Content */
/**
 * @typedef {object} Hooks
 * @property {() => void} changed The code on screen, or its settings.
 * @property {() => void} run
 * @property {(kind: string, query: URLSearchParams) => Content["settings"]} [settingsIn] Those that an address gives to code.
 */

export class CodePanel {
  #kinds = /** @type {HTMLInputElement[]} */ ($$("[name=kind]"));
  /** What was last painted. @type {Content | undefined} */
  #painted;
  #publish = latest(
    "editor.link",
    (link) => showInFragment("code", link, !this.code.isAsLinked),
    () => {}, // Code that is too long for a link is refused when it is run or shared.
  );

  /**
   * @param {string} page Names what is stored.
   * @param {Record<string, string>} starters The code of each kind, before any is written.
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
    $("#own-code").onclick = () => this.code.giveBack();
    $("#adopt").onclick = () => this.code.adopt();
    $("#run-code").onclick = () => {
      this.code.seal();
      hooks.run();
    };
    $("#share-code").onclick = () => copy(this.address(), "A link to this code");
    onAddress(() => this.#followLink() ?? this.code.resume());
  }

  /** @param {string} [wanted] The kind to open, unless a link brings code. */
  begin(wanted) {
    return this.#followLink() ?? this.code.begin(isOwnAddress() ? "" : location.search, wanted);
  }

  /** Put other code in place of this, and offer to undo that. @param {Content} content */
  replace(content) {
    const act = this.code.replace(content);
    if (act)
      reply("Your earlier code is on the shelf, among this document’s versions.", {
        label: "Undo",
        act,
      });
  }

  /** An address at which anyone finds this code. */
  async address() {
    this.code.seal();
    const address = currentAddress();
    const parts = new URLSearchParams(address.hash.slice(1));
    parts.set("code", await ask("editor.link", { kind: this.code.kind, code: this.code.text }));
    address.hash = String(parts);
    return address.href;
  }

  /** A link that this tab wrote names the code as it once was, and the newer work stands. */
  #followLink() {
    const link = fragment("code");
    if (link === null || isOwnAddress()) return undefined;
    this.#publish(null);
    return this.code.follow(link, location.search);
  }

  /** @param {OpenCode["state"]} state @param {OpenCode["state"]} before */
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

  /** @param {OpenCode["state"]} state */
  #paintBanner({ tag, copy }) {
    $("#borrowed").hidden = tag !== "borrowed" && tag !== "derived";
    $("#adopt").hidden = tag !== "borrowed";
    $("#borrowed p").textContent =
      tag === "borrowed"
        ? "This is someone else’s code. It runs only when you say so, and your own is safe."
        : `Your changes are on the shelf as “${copy.doc.name}”, beside your own code.`;
  }

  #showLink() {
    const { kind, text: code, isAsLinked } = this.code;
    if (!isAsLinked) showInFragment("code", "", true); // Until its new link is made.
    this.#publish(isAsLinked || code !== this.starters[kind] ? { kind, code } : null);
  }
}
