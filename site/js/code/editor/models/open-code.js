// The code in a page's editor, of one kind or another.
// Code that comes in a link is held apart, and becomes a document of its own when its text is changed.
import { CHOICE } from "../../../shared/shelf/models/choice.js";
import { current, sameContent } from "../../../shared/shelf/models/documents.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";

/** @typedef {import("../../../shared/shelf/models/documents.js").Content} Content */
/** @typedef {Content["settings"]} Settings */
/** @typedef {import("../../../shared/shelf/models/open-document.js").Opened} Opened */
/**
 * @typedef {object} Setup
 * @property {string} page Names what is stored.
 * @property {Record<string, string>} starters The code of each kind, before any is written. The usual kind is first.
 * @property {(kind: string, query: string) => Settings} settingsIn Those that an address gives to code.
 */

export class OpenCode extends OpenDocument {
  #setup;
  /** What Undo brings back after the code was replaced. @type {WeakMap<object, Content>} */
  #replaced = new WeakMap();

  /** @param {import("../../../shared/models/model.js").Dependencies} deps @param {Setup} setup */
  constructor(deps, setup) {
    const { starters, settingsIn } = setup;
    super(deps, Object.keys(starters)[0], (kind) => ({
      text: starters[kind],
      settings: settingsIn(kind, ""),
      about: { kind: "starter" },
    }));
    this.#setup = setup;
    this.watch(() => this.#keepChoice());
  }

  get kind() {
    return this.doc.kind;
  }

  get text() {
    return this.content.text;
  }

  /** Open the visitor's own code, with any settings that a query asks for. @param {string} query @param {string} [wanted] Its kind. */
  async begin(query, wanted) {
    /** @type {Opened | undefined} */
    let opened;
    await this.choose(
      async () => (opened = await this.resumed(wanted ?? (await this.#lastKind()))),
    );
    if (query && this.state.copy === opened?.copy)
      this.configure(this.#setup.settingsIn(this.kind, query));
  }

  /** Open the code in a link that this tab did not write. @param {string} link @param {string} query */
  follow(link, query) {
    return this.choose(async () => {
      const kinds = Object.keys(this.#setup.starters);
      const linked = await this.deps
        .ask("editor.from_link", { link, kinds })
        .catch(this.deps.report);
      if (!linked) return this.resumed(this.kind);
      const { kind, code: text } = linked;
      /** @type {Content} */
      const content = {
        text,
        settings: this.#setup.settingsIn(kind, query),
        about: { kind: "shared" },
      };
      const own = await this.resumed(kind);
      return (await this.holding(kind, content)) ?? this.#borrowed(kind, content, own);
    });
  }

  /**
   * Open a document from the shelf. An added file is read-only, so editing it makes a copy.
   * @override
   * @param {import("../../../shared/shelf/models/documents.js").Doc} doc
   * @param {Content} [version]
   */
  open(doc, version) {
    if (doc.origin !== "file") return super.open(doc, version);
    return this.borrow(doc.kind, version ?? current(doc), `Copy of ${doc.name}`);
  }

  /**
   * Show someone else's code.
   * @param {string} kind
   * @param {Content} content
   * @param {string} [name] For the document that editing it makes.
   */
  borrow(kind, content, name) {
    return this.choose(async () => this.#borrowed(kind, content, await this.resumed(kind), name));
  }

  /** Leave someone else's code for what was open before. */
  async giveBack() {
    const { state } = this;
    if ("own" in state) await this.choose(() => state.own);
  }

  /** Keep someone else's code as the visitor's own. */
  async adopt() {
    const { tag, copy } = this.state;
    if (tag !== "borrowed") return;
    copy.save({ ...copy.doc, origin: "own", time: this.deps.clock.now() });
    await this.choose(() => ({ tag: "own", copy }));
  }

  /** @param {string} text @param {boolean} isTyping Whether it may go into the same version as the last edit. */
  edit(text, isTyping) {
    if (text === this.text) return;
    if (!isTyping) this.seal();
    const content = { text, settings: this.content.settings };
    this.change((copy) => copy.type(content));
  }

  /** Keep this version as it is, since it is being run or shared. */
  seal() {
    this.state.copy.seal();
  }

  /** Change the settings that belong to the code. That does not make it the visitor's. @param {Settings} settings */
  configure(settings) {
    const { state, doc } = this;
    const content = { ...this.content, settings };
    if (state.tag !== "borrowed") return this.change((copy) => copy.write(content));
    state.copy.doc = { ...doc, versions: [content] };
    this.setNotice();
  }

  /** Put other code in place of this, which stays as an earlier version. Gives a way to undo it, if there is one. @param {Content} content */
  replace(content) {
    const { copy } = this.state;
    if (!sameContent(content, this.content)) this.#replaced.set(copy, this.content);
    this.change(() => copy.write(content));
    const replaced = this.#replaced.get(copy);
    return replaced && (() => copy === this.state.copy && this.change(() => copy.write(replaced)));
  }

  /** @param {string} kind @param {Content} content @param {Opened} own @returns {Opened} */
  #borrowed(kind, content, own, name = "Shared code") {
    const copy = this.fresh(kind, content, { name, origin: "link" });
    return { tag: "borrowed", copy, own };
  }

  get #choiceInTab() {
    return this.deps.store.getInTab(CHOICE.prefix + this.#setup.page, CHOICE.schema);
  }

  async #lastKind() {
    const kind = this.#choiceInTab ?? (await this.deps.store.get(CHOICE, this.#setup.page));
    return kind && Object.hasOwn(this.#setup.starters, kind) ? kind : this.kind;
  }

  #keepChoice() {
    const [{ store, report }, { page }] = [this.deps, this.#setup];
    if (this.state.tag === "opening" || this.isAsLinked || this.#choiceInTab === this.kind) return;
    store.setInTab(CHOICE.prefix + page, this.kind);
    store.put(CHOICE, page, this.kind).catch(report);
  }
}
