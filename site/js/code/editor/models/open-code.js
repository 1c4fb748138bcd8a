// The model of the code in a page's editor. It saves each edit on the "shelf", the visitor's saved
// work in this browser.
//
//   content   a text and its settings: {text: "print(1)", settings: {index: "0"}, about}.
//             `about` says where it came from, for the list of versions.
//   doc       a named document, such as "My solver", with a list of contents, its "versions"
//   copy      this tab's editable copy of a doc. `write` adds a version, `type` extends the one
//             that is being typed, and `seal` ends that one. `save` stores a whole doc.
//
// Someone else's code never replaces the visitor's own. The state's `tag` says whose is open:
//
//              openOwn         openLink, borrow               edit
//     opening ---------> own --------------------> borrowed --------> derived
//                         ^                        (not saved)        (saved as a new document)
//                         |  keepAsOwn, returnToOwn    |                  |
//                         +----------------------------+                  |
//                         +------------------ returnToOwn ----------------+
//
// From the base class come:
//   change(edit)     edits the copy, and so turns "borrowed" into "derived"
//   switchTo(find)   opens the state that `find` returns, unless the visitor acts first
//   findLast(kind)   waits for any saving, and finds the visitor's last document of a kind
import { current, sameContent } from "../../../shared/shelf/models/documents.js";
import { OpenDocument } from "../../../shared/shelf/models/open-document.js";
import { lastKind, rememberKind } from "./last-kind.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Content, Doc } from "../../../shared/shelf/models/documents.js" */
/** @import { Opened } from "../../../shared/shelf/models/open-document.js" */

/**
 * @typedef {object} Setup
 * @property {string} page The page's name in storage.
 * @property {Record<string, string>} starters The starter code for each of the page's kinds of
 *   code, such as "solver" and "architect".
 * @property {string} defaultKind
 * @property {(kind: string, query: string) => Content["settings"]} settingsIn Reads any settings
 *   that are saved with the code from a URL's query.
 */

export class OpenCode extends OpenDocument {
  #setup;
  /**
   * For each copy, the content that `replace` last overwrote, which its Undo restores.
   * @type {WeakMap<object, Content>}
   */
  #replaced = new WeakMap();

  /**
   * @param {Dependencies} deps
   * @param {Setup} setup
   */
  constructor(deps, setup) {
    super(deps, setup.defaultKind, (kind) => ({
      text: setup.starters[kind],
      settings: setup.settingsIn(kind, ""),
      about: { kind: "starter" },
    }));
    this.#setup = setup;
    this.watch(({ tag }) => {
      if (tag === "own" || tag === "derived") rememberKind(deps, setup.page, this.kind);
    });
  }

  get kind() {
    return this.doc.kind;
  }

  get text() {
    return this.content.text;
  }

  // Opening code.

  /**
   * Open the visitor's own code, with any settings from a query.
   * @param {string} query
   * @param {string} [kind] By default, the kind that was last used.
   */
  async openOwn(query, kind) {
    const finding = this.#findOwn(kind);
    await this.switchTo(() => finding);
    const own = await finding;
    // If the visitor has opened something else meanwhile, the query's settings are not for that.
    if (!query || this.state.copy !== own.copy) return;
    this.changeSettings(this.#setup.settingsIn(this.kind, query));
  }

  /**
   * Open the code in a link. If the visitor has the same code already, open their document.
   * @param {string} link The code, as encoded by the `link` method.
   * @param {string} query
   */
  openLink(link, query) {
    const { ask, report } = this.deps;
    const kinds = Object.keys(this.#setup.starters);
    return this.switchTo(async () => {
      const linked = await ask("editor.from_link", { link, kinds }).catch(report);
      if (!linked) return this.findLast(this.kind);
      const { kind, code: text } = linked;
      const settings = this.#setup.settingsIn(kind, query);
      /** @type {Content} */
      const content = { text, settings, about: { kind: "shared" } };
      // This comes first because it waits for any saving, so the search sees the latest edits.
      const borrowed = await this.#borrowedState(kind, content);
      return (await this.finder.byContent(kind, content)) ?? borrowed;
    });
  }

  /**
   * Open a document from the shelf. A pupil's file that a teacher added (its `origin` is "file")
   * is only borrowed, so that the teacher's edits do not change it.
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
    return this.switchTo(() => this.#borrowedState(kind, content, name));
  }

  /** Leave someone else's code for the visitor's own. */
  async returnToOwn() {
    const { state } = this;
    if ("returnTo" in state) await this.switchTo(() => state.returnTo);
  }

  /** Save someone else's code as the visitor's own. */
  async keepAsOwn() {
    const { tag, copy } = this.state;
    if (tag !== "borrowed") return;
    copy.save({ ...copy.doc, origin: "own", time: this.deps.clock.now() });
    await this.switchTo(() => ({ tag: "own", copy }));
  }

  /** @param {string} [kind] */
  async #findOwn(kind) {
    kind ??= await lastKind(this.deps, this.#setup.page);
    return this.findLast(kind && Object.hasOwn(this.#setup.starters, kind) ? kind : this.kind);
  }

  /**
   * @param {string} kind
   * @param {Content} content
   * @returns {Promise<Opened>}
   */
  async #borrowedState(kind, content, name = "Shared code") {
    const own = await this.findLast(kind);
    const copy = this.finder.newCopy(kind, content, { name, origin: "link" });
    return { tag: "borrowed", copy, returnTo: own };
  }

  // Changing and sharing it.

  /**
   * @param {string} text
   * @param {boolean} isTyping Whether it may go into the same version as the last edit.
   */
  edit(text, isTyping) {
    if (text === this.text) return;
    if (!isTyping) this.finishVersion();
    this.change((copy) => copy.type({ text, settings: this.content.settings }));
  }

  /** Keep the current version as it is. Further typing starts a new one. */
  finishVersion() {
    this.state.copy.seal();
  }

  /** Return the code, encoded for an address. Its version is kept, for the link to find. */
  link() {
    this.finishVersion();
    return this.deps.ask("editor.link", { kind: this.kind, code: this.text });
  }

  /**
   * Change the code's settings. Borrowed code stays borrowed.
   * @param {Content["settings"]} settings
   */
  changeSettings(settings) {
    const content = { ...this.content, settings };
    if (this.state.tag !== "borrowed") return this.change((copy) => copy.write(content));
    // Change its one version directly. A normal edit would save the borrowed code to the shelf.
    this.state.copy.doc = { ...this.doc, versions: [content] };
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
    if (!replaced) return undefined;
    return () => {
      const isStillOpen = copy === this.state.copy;
      if (isStillOpen) this.change(() => copy.write(replaced));
    };
  }
}
