// Keeps the workbench's editor and its settings in agreement about the role of the visitor's code,
// which is "solver" or "architect". Whichever of the two the visitor changes, the other follows:
// - Choosing a lesson for architects opens their architect in the editor.
// - Opening an architect in the editor makes it the maze's builder in the settings.
// Each rule does nothing once the two agree, so they cannot set each other off for ever.
import { withRole } from "./roles.js";

/** @import { OpenCode } from "../../editor/models/open-code.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @param {OpenCode} code The editor's model. Its `kind` is the role that the code is written for.
 * @param {Settings} settings
 */
export function keepRolesInSync(code, settings) {
  /** Opening code takes a moment. Meanwhile the editor is behind, and must not be followed. */
  let opensUnderWay = 0;

  async function editorFollowsSettings() {
    const { role } = settings;
    if (!role || code.state.tag === "opening") return;
    if (role === code.kind && opensUnderWay === 0) return;
    opensUnderWay++;
    await code.resume(role).catch(code.deps.report);
    opensUnderWay--;
    settingsFollowEditor(); // An edit in the meantime would have kept the old code open.
  }

  function settingsFollowEditor({ hasSwitchedKind = false } = {}) {
    if (code.state.tag === "opening" || opensUnderWay > 0) return;
    // If two built-in bots are to play, that stays until the visitor switches the kind of code.
    const mustFollow = settings.role ? settings.role !== code.kind : hasSwitchedKind;
    if (mustFollow) settings.change(withRole(settings.setup, settings.values, code.kind));
  }

  settings.watch((state, before) => state.values !== before.values && editorFollowsSettings());
  code.watch((_, before) => {
    const hasSwitchedKind = before.tag !== "opening" && before.copy.doc.kind !== code.kind;
    settingsFollowEditor({ hasSwitchedKind });
  });
}
