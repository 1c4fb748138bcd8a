// The code panel on the workbench and golf pages: the editor, the choice between the page's two
// kinds of code (such as solver and architect), and the Run and Copy link buttons. Its HTML is
// `code_panel` in templates/macros.html.
//
// Each control calls the model, `OpenCode`. That saves the change, and calls `#render`.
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
   * The text and settings that were last rendered.
   * @type {Content | undefined}
   */
  #rendered;

  /**
   * @param {Pick<Setup, "page" | "starters"> & Partial<Setup>} setup
   * @param {{onChange: () => void, onRun: () => void}} page Is told when the code or its settings
   *   change, and when the visitor presses Run.
   * @param {import("@codemirror/state").Extension} [extension] Anything more for CodeMirror.
   */
  constructor(setup, { onChange, onRun }, extension) {
    const defaults = { defaultKind: this.#kindRadios[0].value, settingsIn: () => ({}) };
    const model = new OpenCode(deps, { ...defaults, ...setup });
    this.model = model;
    this.address = new CodeAddress(model);
    const hooks = { onEdit: model.edit.bind(model), onRun: () => $("#run-code").click() };
    this.editor = new Editor($("#editor"), hooks, extension);
    this.editor.open(model.text);
    this.onChange = onChange;
    new ShelfDialog(model);
    model.watch((state, before) => this.#render(state, before));
    for (const radio of this.#kindRadios) radio.onchange = () => model.resume(radio.value);
    $("#own-code").onclick = () => model.returnToOwn();
    $("#adopt").onclick = () => model.adopt();
    $("#run-code").onclick = () => {
      model.finishVersion();
      onRun();
    };
    $("#share-code").onclick = () => copy(this.address.urlToShare(), "A link to this code");
    onAddress(() => this.address.openLinkedCode() ?? model.resume());
  }

  /**
   * Open the code that a link has brought, or else the visitor's own.
   * @param {string} [kind] Which kind of the visitor's code to open.
   */
  begin(kind) {
    // A query that this tab wrote only repeats the saved settings, and may be older than them.
    const query = isOwnWorkAddress() ? "" : location.search;
    return this.address.openLinkedCode() ?? this.model.begin(query, kind);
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

    // The model also calls us after a save or a rename, which matter to nothing below.
    if (!isOtherDocument && content === this.#rendered && state.tag === before.tag) return;
    this.#rendered = content;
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
