// The workbench's buttons below the editor: Download, Start again, and Enter it in the arena.
import { allow } from "../arena/consent.js";
import { roleOf } from "../../shared/shelf/models/documents.js";
import { ask } from "../../shared/python/client.js";
import { $ } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { report } from "../../shared/messages.js";

/** @import { CodePanel } from "../editor/code-panel.js" */

/** @param {CodePanel} panel */
export function wireBotButtons(panel) {
  const { code } = panel;
  $("#download").onclick = () =>
    download("program", { role: roleOf(code.doc), code: code.text }, (request) =>
      ask("arena.program", request),
    );
  $("#starter").onclick = () => panel.replace(code.blankOf(code.kind));
  const toArena = $("#to-arena", HTMLAnchorElement);
  const enter = async () => {
    code.seal();
    const link = await ask("editor.link", { kind: code.kind, code: code.text });
    await code.saved();
    allow(link);
    location.assign(`${toArena.href}#enter=${link}`);
  };
  toArena.onclick = (event) => {
    event.preventDefault();
    enter().catch(report);
  };
}
