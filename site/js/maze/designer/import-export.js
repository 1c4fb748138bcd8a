// Gets mazes into and out of the designer: opening a file or pasted text, downloading, printing,
// copying a link, and leaving for the page where the maze is played. Python reads and writes the
// formats.
//
// The designer is the page on which a visitor draws a maze. `draft` is the model of the maze that
// is open, and its `sheet` is Python's description of that maze. Each maze is saved as a separate
// "document", with its versions for Undo. Opening a file or pasting a maze starts a new document,
// so that earlier work is kept.
import { noteRevealed } from "../models/record.js";
import { LIMITS } from "../../shared/shelf/models/documents.js";
import { ask } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { $, $$, isTyping, make, siteUrl } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { acceptFiles, base64Of } from "../../shared/files.js";
import { copy } from "../../shared/clipboard.js";
import { deps } from "../../shared/dependencies.js";
import { bringIntoView, report, showProblem } from "../../shared/messages.js";
import { allows } from "../../shared/needs.js";

/** @param {import("./models/draft.js").Draft} draft */
export function wireImportExport(draft) {
  const [box, problem] = [$("#pasted", HTMLTextAreaElement), $("#open-problem")];
  // Reading one byte past the limit is enough for Python to see that a file is too large.
  const readLimit = Number($("#file").dataset.largest) + 1;

  /**
   * The document that was created from the text in the box, so that later typing can go into it.
   * @type {unknown}
   */
  let pastedDocument;

  /**
   * Say why a maze could not be opened. The message stays until the draft or the text changes.
   * @param {Promise<unknown>} opening
   * @param {string} [name] The name of its file.
   */
  const showOutcome = (opening, name) =>
    opening.catch((error) => {
      if (!(error instanceof UserError)) return report(error);
      showProblem(problem, name ? `${name}: ${error.message}` : error.message);
      bringIntoView(problem);
    });
  draft.watch(() => showProblem(problem, ""));

  async function pictureOptions() {
    const solution = $("#solution", HTMLInputElement).checked;
    return { maze: (await draft.settled()).maze, solution };
  }

  /** @param {string} format */
  const file = async (format) => ask("designer.file", { ...(await pictureOptions()), format });

  /**
   * Print the maze. This adds a printable page to the DOM, which is removed at the visitor's next
   * input, since Android fires `afterprint` too soon.
   */
  async function print() {
    const innerHTML = await ask("book.designed_sheet", await pictureOptions());
    await document.fonts.load("1em ClewSans");
    removePrintedPage();
    $("body").append(make("div", { id: "printed", innerHTML }));
    window.print();
  }

  const removePrintedPage = () => document.querySelector("#printed")?.remove();
  for (const use of ["pointerdown", "keydown", "drop"])
    addEventListener(use, removePrintedPage, true);

  acceptFiles($("#file", HTMLInputElement), async (file) => {
    const base64 = await base64Of(file.slice(0, readLimit));
    const name = file.name.slice(0, LIMITS.name);
    await showOutcome(draft.createFrom("designer.from_file", { base64 }, { name }), file.name);
  });
  box.oninput = (event) => {
    const text = box.value.slice(0, readLimit);
    showProblem(problem, "");
    if (!text.trim()) return;
    // Pasting or dropping text opens it as a new document. If the visitor then types in the box to
    // correct it, that same document is updated. Otherwise every key press would create another.
    const isTyped = event instanceof InputEvent && !event.inputType.startsWith("insertFrom");
    if (isTyped && pastedDocument === draft.state.copy)
      return void showOutcome(draft.rewrite(text));
    const opening = draft.createFrom("designer.from_text", { text });
    showOutcome(opening.then(() => (pastedDocument = draft.state.copy)));
  };
  // A paste anywhere else on the page is treated as a paste into the box.
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event) || !allows("python")) return;
    box.value = text.slice(0, readLimit);
    box.dispatchEvent(new Event("input"));
  });
  for (const button of $$("[data-format]")) {
    const { format = "" } = button.dataset;
    button.onclick = () => download(format.toUpperCase(), format, file);
  }
  $("#print").onclick = () => print().catch(report);
  $("#copy-link").onclick = () => {
    const address = draft.playable().then(({ link }) => siteUrl(`maze/#maze=${link}`));
    copy(address, "A link to play this maze");
  };
  /**
   * Return a click handler that opens this maze on another page. It first records that the visitor
   * has seen the whole maze, so that their own game in it is practice.
   * @param {string} page The page's address, without the maze.
   * @returns {(event: MouseEvent) => void}
   */
  const leaveFor = (page) => async (event) => {
    const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (inThisTab) event.preventDefault();
    try {
      const { id, link } = await draft.playable();
      await Promise.all([noteRevealed(deps, id), draft.saved()]);
      if (inThisTab) location.assign(siteUrl(`${page}#maze=${link}`));
    } catch (error) {
      report(error);
    }
  };
  $("#play").onclick = leaveFor("maze/");
  $("#send-bot").onclick = leaveFor("arena/workbench/?architect=drawn");
}
