// Keeps the workbench's editor and its settings in agreement about the role of the visitor's code,
// which is "solver" or "architect". Whichever of the two the visitor changes, the other follows:
// - Choosing a lesson for architects opens their architect in the editor.
// - Opening an architect in the editor makes it the maze's builder in the settings.
// Each rule does nothing once the two agree, so they cannot set each other off for ever.
//
// The settings change at once, but the editor takes a moment to open other code:
//
//     the visitor chooses       settings    editor
//     an architect lesson       architect   solver, and starts to open the architect
//     a solver lesson, quickly  solver      solver, but the architect is still on its way
//
// So while a switch is under way, the editor's `kind` is not to be trusted. The settings do not
// follow it, and a second switch is started even if it seems to agree. The later switch wins.
import { withRole } from "./roles.js";

/** @import { OpenCode } from "../../editor/models/open-code.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @param {OpenCode} code The editor's model. Its `kind` is the role that the code is written for.
 * @param {Settings} settings
 */
export function keepRolesInSync(code, settings) {
  let switchesUnderWay = 0;
  /** Whether the page is still starting, and has no code in the editor yet. */
  const isStarting = () => code.state.tag === "opening";

  async function editorFollowsSettings() {
    const { role } = settings; // There is none if two built-in bots are to play.
    if (!role || isStarting()) return;
    if (role === code.kind && switchesUnderWay === 0) return;
    switchesUnderWay++;
    await code.resume(role).catch(code.deps.report); // Open the visitor's last code for that role.
    switchesUnderWay--;
    // Typing during the switch cancels it. The settings must then go back to the code that stayed.
    settingsFollowEditor();
  }

  function settingsFollowEditor({ hasSwitchedKind = false } = {}) {
    if (isStarting() || switchesUnderWay > 0) return;
    // If two built-in bots are to play, that stays until the visitor switches the kind of code.
    const mustFollow = settings.role ? settings.role !== code.kind : hasSwitchedKind;
    if (mustFollow) settings.change(withRole(settings.setup, settings.values, code.kind));
  }

  settings.watch((state, before) => state.values !== before.values && editorFollowsSettings());
  code.watch((_, before) => {
    const kindBefore = before.tag === "opening" ? code.kind : before.copy.doc.kind;
    settingsFollowEditor({ hasSwitchedKind: kindBefore !== code.kind });
  });
}
