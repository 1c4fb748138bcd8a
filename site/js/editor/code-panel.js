// The visitor's code, of one kind or another: a document on the shelf, and a link in the address.
// Code that comes in a link is shown apart, and becomes a document of its own when it is changed.
import { ask, latest } from "../python/client.js";
import {
  currentAddress,
  fragment,
  isOwnAddress,
  onAddress,
  showInFragment,
} from "../shared/address.js";
import { copy } from "../shared/clipboard.js";
import { $, $$, reveal } from "../shared/dom.js";
import { reply, report } from "../shared/messages.js";
import { keep, keepInTab, recall, recallInTab } from "../shared/storage.js";
import { OpenDocument } from "../shelf/open-document.js";
import { ShelfDialog } from "../shelf/shelf-dialog.js";
import { Editor } from "./editor.js";

/** @typedef {import("../shelf/documents.js").Content} Content */
/** @typedef {Content["settings"]} Settings */
/**
 * @typedef {object} Hooks
 * @property {() => void} changed The code on screen, or its settings.
 * @property {() => void} run
 * @property {(kind: string, query: URLSearchParams) => Settings} [settingsIn] Those that an address gives to code.
 */

/** Enough of a line to know a version by. */
const LONGEST_NOTE = 60;

export class CodePanel {
  #kinds = /** @type {HTMLInputElement[]} */ ($$("[name=kind]"));
  /** @type {OpenDocument} */
  #open;
  /** Whether the code on screen is someone else's, as it came. */
  borrowed = false;
  /** While shared code is on screen, the visitor's own, to go back to. @type {OpenDocument | null} */
  #own = null;
  /** Whether the code is as a link has it, and not the work that this tab comes back to. */
  #isAsLinked = false;
  /** What Undo brings back after the code was replaced. @type {Content | null} */
  #replaced = null;
  /** Counts what the visitor does, so that a slow opening does not undo it. */
  #turn = 0;
  #shelf = new ShelfDialog({
    opened: () => this.#open,
    open: (open) => this.#show(open),
    blank: () => this.#starter(this.kind),
  });
  #publish = latest(
    "editor.link",
    (link) => showInFragment("code", link, !this.#isAsLinked),
    () => {}, // Code that is too long for a link is refused when it is run or shared.
  );

  /**
   * @param {string} page Names what is stored.
   * @param {Record<string, string>} starters The code of each kind, before any is written.
   * @param {Hooks} hooks
   */
  constructor(page, starters, hooks) {
    this.page = page;
    this.starters = starters;
    this.hooks = hooks;
    const run = () => {
      this.#open.seal();
      hooks.run();
    };
    this.editor = new Editor($("#editor"), { edited: (isTyping) => this.#edited(isTyping), run });
    const [{ value: kind }] = this.#kinds;
    this.#open = OpenDocument.fresh(kind, this.#starter(kind));
    this.editor.open(starters[kind]);
    for (const radio of this.#kinds) radio.onchange = () => this.resume(radio.value);
    $("#own-code").onclick = () => this.#own && this.#show(this.#own);
    $("#adopt").onclick = () => {
      this.#open.save();
      this.#show(this.#open);
    };
    $("#run-code").onclick = run;
    $("#share-code").onclick = () => copy(this.address(), "A link to this code");
    onAddress(() => this.#readAddress());
  }

  get kind() {
    return this.#open.doc.kind;
  }

  /** Of the document on the shelf. */
  get id() {
    return this.#open.doc.id;
  }

  get code() {
    return this.#open.content.text;
  }

  get settings() {
    return this.#open.content.settings;
  }

  /** @param {string} [wanted] The kind to open, unless a link brings code. */
  async begin(wanted) {
    if (fragment("code") !== null && !isOwnAddress()) return this.#readAddress();
    const asked = isOwnAddress() ? "" : location.search;
    const known = (/** @type {string} */ kind) => Object.hasOwn(this.starters, kind);
    const kind =
      recallInTab(`choice/${this.page}`, known) ?? (await recall(`choice/${this.page}`, known));
    if (this.#turn) return;
    await this.resume(wanted ?? kind ?? this.kind);
    if (asked) this.configure(this.#settingsIn(this.kind, asked));
  }

  /** Show someone else's code. @param {string} kind @param {Content} content */
  async borrow(kind, content) {
    const turn = ++this.#turn;
    const own = await OpenDocument.resume(kind, this.#starter(kind));
    if (turn !== this.#turn) return;
    this.#show(OpenDocument.fresh(kind, content, "Shared code"), own);
    reveal($("#borrowed"));
  }

  /** Put other code in place of this, which stays as an earlier version. @param {Content} content */
  replace(content) {
    const before = this.#open.content;
    this.#write(content);
    if (before !== this.#open.content) this.#replaced = before;
    const replaced = this.#replaced;
    if (!replaced) return;
    const undo = { label: "Undo", act: () => this.#write(replaced) };
    reply("Your earlier code is on the shelf, among this document’s versions.", undo);
  }

  /** Wait until the code is on the shelf, if it is going there. */
  settled() {
    return this.#open.settled();
  }

  startAgain() {
    this.replace(this.#starter(this.kind));
  }

  /** Change the settings that belong to the code. @param {Settings} settings */
  configure(settings) {
    const before = this.#open.content;
    this.#open.write({ ...before, settings });
    if (before !== this.#open.content) this.#changedByVisitor();
  }

  /** An address at which anyone finds this code. */
  async address() {
    this.#open.seal();
    const address = currentAddress();
    const parts = new URLSearchParams(address.hash.slice(1));
    parts.set("code", await ask("editor.link", { kind: this.kind, code: this.code }));
    address.hash = String(parts);
    return address.href;
  }

  /** @param {string} kind @param {string} query */
  #settingsIn(kind, query) {
    return this.hooks.settingsIn?.(kind, new URLSearchParams(query)) ?? {};
  }

  /** @param {string} kind @returns {Content} */
  #starter(kind) {
    return { text: this.starters[kind], settings: this.#settingsIn(kind, ""), note: "The starter" };
  }

  async #readAddress() {
    const [link, query] = [fragment("code"), location.search];
    if (link === null || isOwnAddress()) return this.resume(this.kind);
    const turn = ++this.#turn;
    this.#publish(null);
    try {
      const { kind, code } = await ask("editor.from_link", {
        link,
        kinds: Object.keys(this.starters),
      });
      const content = {
        text: code,
        settings: this.#settingsIn(kind, query),
        note: "As it was shared",
      };
      const held = await OpenDocument.holding(kind, content);
      if (turn !== this.#turn) return;
      if (held) this.#show(held, null, held.isEarlier);
      else await this.borrow(kind, content);
    } catch (error) {
      if (turn === this.#turn) await this.resume(this.kind);
      report(error);
    }
  }

  /** Open the visitor's own code of a kind. @param {string} kind */
  async resume(kind) {
    const turn = ++this.#turn;
    await this.#open.settled();
    const open = await OpenDocument.resume(kind, this.#starter(kind));
    if (turn === this.#turn) this.#show(open);
  }

  /** @param {OpenDocument} open @param {OpenDocument | null} own Given if the code is someone else's. */
  #show(open, own = null, isAsLinked = own !== null) {
    this.#turn++;
    this.#open = open;
    this.#own = own;
    this.#replaced = null;
    this.borrowed = own !== null;
    open.stored = () => this.#label();
    this.#isAsLinked = isAsLinked;
    if (!isAsLinked) open.remember();
    for (const radio of this.#kinds) radio.checked = radio.value === this.kind;
    this.editor.open(this.code);
    this.#changed();
  }

  /** @param {Content} content */
  #write(content) {
    this.#open.write(content);
    this.editor.replace(content.text);
  }

  /** @param {boolean} isTyping */
  #edited(isTyping) {
    const text = this.editor.code;
    if (!isTyping) this.#open.seal();
    this.#open.type({ text, settings: this.settings, note: noteOn(text, this.code) });
    this.#changedByVisitor();
  }

  #changedByVisitor() {
    this.#turn++;
    this.borrowed = this.#isAsLinked = false;
    this.#open.stored = () => this.#label();
    this.#changed();
  }

  #changed() {
    const { kind, code } = this;
    if (!this.#isAsLinked) {
      if (recallInTab(`choice/${this.page}`, Boolean) !== kind) keep(`choice/${this.page}`, kind);
      keepInTab(`choice/${this.page}`, kind);
      showInFragment("code", "", true); // Until its new link is made.
    }
    this.#publish(this.#isAsLinked || code !== this.starters[kind] ? { kind, code } : null);
    this.#label();
    this.hooks.changed();
  }

  #label() {
    const { name } = this.#open.doc;
    this.#shelf.label(name);
    $("#borrowed").hidden = !this.#own;
    $("#adopt").hidden = !this.borrowed;
    $("#borrowed p").textContent = this.borrowed
      ? "This is someone else’s code. It runs only when you say so, and your own is safe."
      : `Your changes are on the shelf as “${name}”, beside your own code.`;
  }
}

/** The length of some code, and its first line that differs from other code. @param {string} code @param {string} before */
function noteOn(code, before) {
  const old = before.split("\n");
  const line = code.split("\n").find((it, at) => it !== old[at]) ?? "";
  return `${code.length.toLocaleString("en")} characters: ${line.trim().slice(0, LONGEST_NOTE)}`;
}
