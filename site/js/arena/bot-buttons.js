// The buttons below a bot's editor that do not run it.
import { roleOf } from "../models/shelf/documents.js";
import { ask } from "../python/client.js";
import { $, $$ } from "../shared/dom.js";
import { download } from "../shared/downloads.js";

/** @param {import("../editor/code-panel.js").CodePanel} panel */
export function wireBotButtons(panel) {
  const { code } = panel;
  $("#download").onclick = () =>
    download("program", { role: roleOf(code.doc), code: code.text }, (request) =>
      ask("arena.program", request),
    );
  $("#starter").onclick = () => panel.replace(code.blankOf(code.kind));
  // The other page finds the visitor's own code on the shelf. Someone else's goes along in the link.
  for (const link of $$("a[data-takes-code]")) {
    link.onclick = async (event) => {
      if (code.state.tag !== "borrowed" || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      location.assign(link.getAttribute("href") + new URL(await panel.address()).hash);
    };
  }
}
