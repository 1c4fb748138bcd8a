// The code panel on the workbench and golf pages: the editor, the choice between the page's two
// kinds of code (such as solver and architect), and the Run and Copy link buttons. Its HTML is
// `code_panel` in templates/macros.html.
//
// Each control calls the model, `OpenCode`. That saves the change on the "shelf" (the visitor's
// saved documents), and calls `#render`. The model's `state.tag` says whose code is open:
//
//   opening    nobody's yet
//   own        the visitor's ("earlier" if it is an old version, opened from a link)
//   borrowed   someone else's, not saved. A banner offers to keep it, or to go back.
//   derived    someone else's that the visitor has edited, saved as a new document
import { copy } from "../../shared/clipboard.js";
import { onAddress, isOwnWorkAddress } from "../../shared/address.js";
import { $, $$, reveal, showText } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";
import { reply } from "../../shared/messages.js";
import { askToPersist } from "../../shared/store.js";
import { ShelfDialog } from "../../shared/shelf/shelf-dialog.js";
import { CodeAddress } from "./code-address.js";
import { Editor } from "./editor.js";
import { OpenCode } from "./models/open-code.js";

/** @import { Content } from "../../shared/shelf/models/documents.js" */
/** @import { Setup } from "./models/open-code.js" */

export class CodePanel {
  #kindRadios = /** @type {HTMLInputElement[]} */ ($$("[name=kind]"));
  /**
   * The text and settings that the page was last told about.
   * @type {Content | undefined}
   */
  #announced;
  /** The page sets this, to hear when the code or its settings change. */
  onChange = () => {};
  /** The page sets this, to hear when the visitor presses Run. */
  onRun = () => {};

  /**
   * @param {Pick<Setup, "page" | "starters"> & Partial<Setup>} setup
   * @param {import("@codemirror/state").Extension} [extension] Anything more for CodeMirror.
   */
  constructor(setup, extension) {
    const defaults = { defaultKind: this.#kindRadios[0].value, settingsIn: () => ({}) };
    const model = new OpenCode(deps, { ...defaults, ...setup });
    this.model = model;
    this.address = new CodeAddress(model);
    const hooks = { onEdit: model.edit.bind(model), onRun: () => $("#run-code").click() };
    this.editor = new Editor($("#editor"), hooks, extension);
    this.editor.open(model.text);
    new ShelfDialog(model);
    model.watch((state, before) => this.#render(state, before));
    // `resume` opens the document of that kind that the visitor last worked on.
    for (const radio of this.#kindRadios) radio.onchange = () => model.resume(radio.value);
    $("#own-code").onclick = () => model.returnToOwn();
    $("#adopt").onclick = () => model.keepAsOwn();
    $("#run-code").onclick = () => {
      model.finishVersion(); // The code that was run stays in the list of versions.
      this.onRun();
    };
    $("#share-code").onclick = () => copy(this.address.urlToShare(), "A link to this code");
    onAddress(() => (this.address.hasLinkedCode ? this.address.openLinkedCode() : model.resume()));
  }

  /**
   * Open the code that a link has brought, or else the visitor's own.
   * @param {string} [kind] Which kind of the visitor's code to open.
   */
  openAtStart(kind) {
    if (this.address.hasLinkedCode) return this.address.openLinkedCode();
    // A query that this tab wrote only repeats the saved settings, and may be older than them.
    return this.model.openOwn(isOwnWorkAddress() ? "" : location.search, kind);
  }

  /**
   * Replace the code, and offer to undo that.
   * @param {Content} content
   */
  replace(content) {
    const undo = this.model.replace(content);
    const message = "Your earlier code is on the shelf, among this document’s versions.";
    if (undo) reply(message, { label: "Undo", act: undo });
  }

  /**
   * @param {OpenCode["state"]} state Its `copy` is this tab's working copy of the open document.
   * @param {OpenCode["state"]} before
   */
  #render(state, before) {
    if (state.tag === "opening") return;
    const { kind, text, content } = this.model;
    const isOtherDocument = state.copy !== before.copy;
    if (state.copy.isUnsaved) askToPersist();
    for (const radio of this.#kindRadios) radio.checked = radio.value === kind;
    this.#renderBanner(state.tag);
    if (isOtherDocument) this.editor.open(text);
    else if (this.editor.text !== text) this.editor.replace(text);
    if (isOtherDocument && state.tag === "borrowed") reveal($("#borrowed"));

    // Tell the address and the page, unless the model has merely saved or renamed the document.
    const hasChanged = isOtherDocument || content !== this.#announced || state.tag !== before.tag;
    if (!hasChanged) return;
    this.#announced = content;
    this.address.update();
    this.onChange();
  }

  /**
   * Show a banner over someone else's code: "borrowed" as it came, or "derived" once it is edited.
   * @param {OpenCode["state"]["tag"]} tag
   */
  #renderBanner(tag) {
    $("#borrowed").hidden = tag !== "borrowed" && tag !== "derived";
    $("#adopt").hidden = tag !== "borrowed";
    const borrowed =
      "This is someone else’s code. It runs only when you say so, and your own is safe.";
    const derived = `Your changes are on the shelf as “${this.model.doc.name}”, beside your own code.`;
    showText($("#borrowed p"), tag === "borrowed" ? borrowed : derived);
  }
}
