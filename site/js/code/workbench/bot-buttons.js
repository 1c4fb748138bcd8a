// The workbench's buttons below the editor: Download, Start again, and Enter it in the arena.
//
// The "workbench" is the page on which a visitor writes a maze bot in Python and watches it play.
// Download saves the bot as a complete program, and Start again puts back the starter code. The
// arena is the page for tournaments, and the bot goes there encoded in the address.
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
    // Finish the version that is being typed, so that later edits do not change what was entered.
    code.seal();
    const link = await ask("editor.link", { kind: code.kind, code: code.text });
    await code.saved();
    // The arena runs code from an address unprompted only if this tab has approved it.
    allow(link);
    location.assign(`${toArena.href}#enter=${link}`);
  };
  toArena.onclick = (event) => {
    event.preventDefault();
    enter().catch(report);
  };
}
