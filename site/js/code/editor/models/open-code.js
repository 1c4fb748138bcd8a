// The model of the code in a page's editor. A page has two kinds of code, such as "solver" and
// "architect".
//
// The "shelf" is the visitor's saved work in this browser. It holds "documents", each of which is a
// maze or a piece of code with all its versions. Each edit is saved there. Code from a link is
// "borrowed": it never replaces the visitor's own, and is saved as a new document only when it is
// edited.
//
// The base class, `OpenDocument`, holds the state. Its `copy` is this tab's editable copy of the
// open document, and its `choose` opens another document, unless the visitor does something else
// first.
//
// For example, a visitor opens a friend's link. `follow` has Python decode it, and the state
// becomes "borrowed", with the visitor's own document in `own`. Typing (`edit`) saves it as a new
// document, and `returnToOwn` goes back. Also from the base class, `resumed` finds the visitor's
// last document of a kind, `holding` finds one by its content, and `change` applies an edit.
import { CHOICE } from "../../../shared/shelf/models/choice.js";
import { current, sameContent } from "../../../shared/shelf/models/documents.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Content, Doc } from "../../../shared/shelf/models/documents.js" */
/** @import { Opened } from "../../../shared/shelf/models/open-document.js" */

/** @typedef {Content["settings"]} Settings */
/**
 * @typedef {object} Setup
 * @property {string} page The page's name in storage.
 * @property {Record<string, string>} starters The starter code for each kind, default first.
 * @property {(kind: string, query: string) => Settings} settingsIn Reads settings from a query.
 */

export class OpenCode extends OpenDocument {
  #setup;
  /**
   * What Undo brings back after the code was replaced.
   * @type {WeakMap<object, Content>}
   */
  #replaced = new WeakMap();

  /**
   * @param {Dependencies} deps
   * @param {Setup} setup
   */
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

  /**
   * Open the visitor's own code, with any settings from a query.
   * @param {string} query
   * @param {string} [wanted] The kind of code. By default it is the one last used.
   */
  async begin(query, wanted) {
    /** @type {Opened | undefined} */
    let opened;
    const find = async () => (opened = await this.findLast(wanted ?? (await this.#lastKind())));
    await this.switchTo(find);
    // Apply the query's settings only if the visitor has not opened something else in the meantime.
    if (query && this.state.copy === opened?.copy)
      this.configure(this.#setup.settingsIn(this.kind, query));
  }

  /**
   * Open the code in a link. If the visitor has the same code already, open their document.
   * @param {string} link
   * @param {string} query
   */
  follow(link, query) {
    return this.switchTo(async () => {
      const kinds = Object.keys(this.#setup.starters);
      const linked = await this.deps
        .ask("editor.from_link", { link, kinds })
        .catch(this.deps.report);
      if (!linked) return this.findLast(this.kind);
      const { kind, code: text } = linked;
      const settings = this.#setup.settingsIn(kind, query);
      /** @type {Content} */
      const content = { text, settings, about: { kind: "shared" } };
      const own = await this.findLast(kind);
      return (await this.finder.byContent(kind, content)) ?? this.#borrowed(kind, content, own);
    });
  }

  /**
   * Open a document from the shelf. An added file is read-only, so editing it makes a copy.
   * @override
   * @param {Doc} doc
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
    return this.switchTo(async () =>
      this.#borrowed(kind, content, await this.findLast(kind), name),
    );
  }

  /** Leave someone else's code for what was open before. */
  async returnToOwn() {
    const { state } = this;
    if ("returnTo" in state) await this.switchTo(() => state.returnTo);
  }

  /** Keep someone else's code as the visitor's own. */
  async adopt() {
    const { tag, copy } = this.state;
    if (tag !== "borrowed") return;
    copy.save({ ...copy.doc, origin: "own", time: this.deps.clock.now() });
    await this.switchTo(() => ({ tag: "own", copy }));
  }

  /**
   * @param {string} text
   * @param {boolean} isTyping Whether it may go into the same version as the last edit.
   */
  edit(text, isTyping) {
    if (text === this.text) return;
    if (!isTyping) this.seal();
    const content = { text, settings: this.content.settings };
    this.change((copy) => copy.type(content));
  }

  /**
   * Finish the current version, because it is being run or shared. Further typing starts a new one.
   */
  seal() {
    this.state.copy.seal();
  }

  /**
   * Change the code's settings. Borrowed code stays borrowed.
   * @param {Settings} settings
   */
  configure(settings) {
    const { state, doc } = this;
    const content = { ...this.content, settings };
    if (state.tag !== "borrowed") return this.change((copy) => copy.write(content));
    // Change its one version directly. A normal edit would save the borrowed code to the shelf.
    state.copy.doc = { ...doc, versions: [content] };
    this.notifyWatchers();
  }

  /**
   * Replace the code, keeping the old text as a version. Return a function that undoes this, if
   * anything was replaced.
   * @param {Content} content
   */
  replace(content) {
    const { copy } = this.state;
    // If nothing changes, as on a second press of the same button, Undo keeps its earlier target.
    if (!sameContent(content, this.content)) this.#replaced.set(copy, this.content);
    this.change(() => copy.write(content));
    const replaced = this.#replaced.get(copy);
    // The undo function does nothing once another document is open.
    return replaced && (() => copy === this.state.copy && this.change(() => copy.write(replaced)));
  }

  /**
   * @param {string} kind
   * @param {Content} content
   * @param {Opened} own
   * @returns {Opened}
   */
  #borrowed(kind, content, own, name = "Shared code") {
    const copy = this.finder.newCopy(kind, content, { name, origin: "link" });
    return { tag: "borrowed", copy, returnTo: own };
  }

  get #choiceInTab() {
    return this.deps.store.getInTab(CHOICE.prefix + this.#setup.page, CHOICE.schema);
  }

  /** Return the kind of code that was last used in this tab, or else in any tab. */
  async #lastKind() {
    const kind = this.#choiceInTab ?? (await this.deps.store.get(CHOICE, this.#setup.page));
    return kind && Object.hasOwn(this.#setup.starters, kind) ? kind : this.kind;
  }

  /** Store the kind of code that is open, for `#lastKind`. */
  #keepChoice() {
    const [{ store, report }, { page }] = [this.deps, this.#setup];
    if (this.state.tag === "opening" || this.isAsLinked || this.#choiceInTab === this.kind) return;
    store.setInTab(CHOICE.prefix + page, this.kind);
    store.put(CHOICE, page, this.kind).catch(report);
  }
}
