// The workbench's buttons below the editor. Download saves the visitor's maze bot as a complete
// program, and Start again puts back the starter code. "Enter it in the arena" goes to the page for
// tournaments, with the bot encoded in the address.
import { approve } from "../arena/linked-bot.js";
import { roleOf } from "../../shared/shelf/models/documents.js";
import { deps } from "../../shared/dependencies.js";
import { $ } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";

/** @import { CodePanel } from "../editor/code-panel.js" */

/** @param {Py.Args<"arena.program">} request */
const makeProgram = (request) => deps.ask("arena.program", request);

/** @param {CodePanel} panel */
export function connectBotButtons(panel) {
  const code = panel.model;
  $("#download").onclick = () =>
    download("program", { role: roleOf(code.doc), code: code.text }, makeProgram);
  $("#starter").onclick = () => panel.replace(code.blankOf(code.kind));
  const toArena = $("#to-arena", HTMLAnchorElement);
  const enter = async () => {
    const link = await code.link();
    await code.saved();
    approve(link); // Otherwise the arena would ask before it ran code from its address.
    location.assign(`${toArena.href}#enter=${link}`);
  };
  toArena.onclick = (event) => {
    event.preventDefault();
    enter().catch(deps.report);
  };
}
