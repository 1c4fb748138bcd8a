// Mazes coming into the designer, and going out of it.
import { noteRevealed } from "../models/games/record.js";
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { $, $$, isTyping, make, siteUrl } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { acceptFiles, base64Of } from "../shared/files.js";
import { copy } from "../shared/clipboard.js";
import { given } from "../shared/given.js";
import { reply, report, showAt } from "../shared/messages.js";

/** @param {import("../models/shelf/draft.js").Draft} draft @param {() => Promise<boolean>} isLocked Whether it may not be replaced. */
export function wireImportExport(draft, isLocked) {
  const [box, problem] = [$("#pasted", HTMLTextAreaElement), $("#open-problem")];
  // One more than the limit is enough for Python to refuse it by.
  const enough = Number($("#file").dataset.largest) + 1;

  /** @template {import("../models/shelf/draft.js").DraftCall} N @param {N} call @param {Py.Args<N>} args @param {string} [name] */
  async function open(call, args, name) {
    if (await isLocked()) return void reply("No other maze can be opened during Cobb’s test.");
    try {
      await draft.replace(call, args);
      problem.textContent = "";
    } catch (error) {
      if (error instanceof Refusal)
        showAt(problem, name ? `${name}: ${error.message}` : error.message);
      else report(error);
    }
  }

  async function toDraw() {
    const solution = $("#solution", HTMLInputElement).checked;
    return { maze: (await draft.settled()).maze, solution };
  }

  /** @param {string} format */
  const file = async (format) => ask("designer.file", { ...(await toDraw()), format });

  /** The sheet stays until the page is next used: Chrome on Android fires `afterprint` too soon. */
  async function print() {
    const innerHTML = await ask("book.designed_sheet", await toDraw());
    await document.fonts.load("1em ClewSans");
    removeSheet();
    $("body").append(make("div", { id: "printed", innerHTML }));
    window.print();
  }

  const removeSheet = () => document.querySelector("#printed")?.remove();
  for (const use of ["pointerdown", "keydown", "drop"]) addEventListener(use, removeSheet, true);

  acceptFiles($("#file", HTMLInputElement), async (it) =>
    open("designer.from_file", { base64: await base64Of(it.slice(0, enough)) }, it.name),
  );
  box.oninput = () => {
    if (box.value.trim()) open("designer.from_text", { text: box.value.slice(0, enough) });
    else problem.textContent = "";
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event)) return;
    box.value = text.slice(0, enough);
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
  /** @param {string} page Its address, up to the maze. @returns {(event: MouseEvent) => void} */
  const leaveFor = (page) => async (event) => {
    const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (inThisTab || draft.sheet.problem) event.preventDefault();
    try {
      const { id, link } = await draft.playable();
      await Promise.all([noteRevealed(given, id), draft.saved()]);
      if (inThisTab) location.assign(siteUrl(`${page}#maze=${link}`));
    } catch (error) {
      report(error);
    }
  };
  $("#play").onclick = leaveFor("maze/");
  $("#send-bot").onclick = leaveFor("arena/workbench/?architect=drawn");
}
