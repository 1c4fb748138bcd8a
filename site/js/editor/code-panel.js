// The visitor's code, of one kind or another: kept between visits, and carried by the address.
// Code that comes in a link is shown apart, and replaces the visitor's own only when they say so.
import { ask, latest } from "../python/client.js";
import { fragment, onAddress, showFragment } from "../shared/address.js";
import { $, $$ } from "../shared/dom.js";
import { copy, report } from "../shared/notice.js";
import { keep, recall } from "../shared/storage.js";
import { Editor } from "./editor.js";

export class CodePanel {
  #kinds = /** @type {HTMLInputElement[]} */ ($$("[name=kind]"));
  #banner = $("#borrowed");
  #opened = 0;
  /** The link that the address has for the code on screen. @type {string | null} */
  #link = null;
  #publish = latest(
    "editor.link",
    (link) => this.#setLink(link),
    () => {},
  );

  /**
   * @param {string} page Names what is stored.
   * @param {Record<string, string>} starters The code of each kind, before any is written.
   * @param {{changed: () => void, run: () => void, returned?: () => void}} hooks `returned`: to their own code.
   */
  constructor(page, starters, { changed, run, returned }) {
    this.returned = returned;
    this.page = page;
    this.starters = starters;
    this.changed = changed;
    this.editor = new Editor($("#editor"), { edited: () => this.#edited(), run });
    this.editor.open(starters[this.kind]);
    for (const kind of this.#kinds) kind.onchange = () => this.#openOwn();
    $("#own-code").onclick = () => this.#openOwn();
    $("#adopt").onclick = () => {
      this.#banner.hidden = true;
      this.#edited();
    };
    $("#run-code").onclick = run;
    $("#share-code").onclick = () => copy(this.address(), "A link to this code");
    onAddress(() => this.#readAddress());
  }

  get kind() {
    return this.#kinds.find((it) => it.checked)?.value ?? "";
  }

  get code() {
    return this.editor.code;
  }

  /** Whether the code on screen is someone else's. */
  get borrowed() {
    return !this.#banner.hidden;
  }

  /** Show someone else's code. @param {string} kind @param {string} code */
  borrow(kind, code) {
    this.#choose(kind);
    this.#show(code, true);
    this.#publish({ kind, code });
    this.#banner.scrollIntoView({ block: "center" });
  }

  async begin() {
    const known = (/** @type {string} */ kind) => Object.hasOwn(this.starters, kind);
    this.#choose((await recall(`choice/${this.page}`, known)) ?? this.kind);
    this.#show(await this.#stored(this.kind), false);
    if (fragment("code") !== null) return this.#readAddress();
    const { kind, code } = this;
    if (code === this.starters[kind]) return;
    this.returned?.();
    this.#publish({ kind, code });
  }

  /** An address at which anyone finds this code. */
  async address() {
    const link = await ask("editor.link", { kind: this.kind, code: this.code });
    return new URL(`#code=${link}`, location.href).href;
  }

  /** @param {string} kind @returns {Promise<string>} */
  async #stored(kind) {
    const code = await recall(`code/${this.page}/${kind}`, (it) => typeof it === "string");
    return code ?? this.starters[kind];
  }

  async #readAddress() {
    const link = fragment("code");
    if (link === null || link === this.#link) return;
    this.#link = link;
    this.#publish(null);
    try {
      const { kind, code } = await ask("editor.from_link", {
        link,
        kinds: Object.keys(this.starters),
      });
      const borrowed = code !== (await this.#stored(kind));
      if (link !== this.#link) return; // The visitor has typed since.
      this.#choose(kind);
      this.#show(code, borrowed);
      if (borrowed) this.#banner.scrollIntoView({ block: "center" });
    } catch (error) {
      report(error);
    }
  }

  async #openOwn() {
    const turn = ++this.#opened;
    keep(`choice/${this.page}`, this.kind);
    this.#publish(null);
    this.#setLink(null);
    const code = await this.#stored(this.kind);
    if (turn !== this.#opened) return;
    this.#show(code, false);
    this.returned?.();
    this.#publish({ kind: this.kind, code });
  }

  /** @param {string} kind */
  #choose(kind) {
    for (const radio of this.#kinds) radio.checked = radio.value === kind;
  }

  /** @param {string} code @param {boolean} borrowed */
  #show(code, borrowed) {
    this.#banner.hidden = !borrowed;
    this.editor.open(code);
    this.changed();
  }

  #edited() {
    const { kind, code } = this;
    if (!this.borrowed) {
      keep(`code/${this.page}/${kind}`, code);
      keep(`choice/${this.page}`, kind);
      this.#setLink(null); // A reload must not bring back the code of a moment ago.
    }
    this.#publish({ kind, code });
    this.changed();
  }

  /** @param {string | null} link */
  #setLink(link) {
    this.#link = link;
    showFragment(link ? `#code=${link}` : "");
  }
}
