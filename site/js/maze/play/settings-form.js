// The form on the "Free play" page (templates/maze.html). Its `kind` chooses between:
// - a "quick" maze or a "tally" (a maze with numbers as clues), of some difficulty;
// - a "custom" maze, of some size, from an architect, which is a maze generator.
import { query, showAddress } from "../../shared/address.js";
import { $, $$ } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { queryOf } from "../../shared/query.js";

/** @extends {Form<Py.Args<"maze.generate"> & Py.Args<"maze.puzzle">>} */
export class SettingsForm extends Form {
  /**
   * @param {() => void} onChange Called after a change, once it is in the address.
   * @param {() => void} focusMaze
   */
  constructor(onChange, focusMaze) {
    super("#question", (control) => {
      // Choosing an architect or a size implies a custom maze. "step size" is the − or + button.
      const customControls = [this.field("architect"), this.field("size"), "step size"];
      if (customControls.some((custom) => custom === control)) this.fill({ kind: "custom" });
      showAddress(this.settingsAddress, control);
      onChange();
    });
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && !(target instanceof HTMLButtonElement)) focusMaze();
    });
    // After a choice by pointer, the next arrow key is meant for the maze, and not for the menu.
    for (const menu of $$("#puzzle select, #question select")) {
      menu.onpointerdown = () => (menu.onchange = focusMaze);
      menu.onkeydown = () => (menu.onchange = null);
    }
  }

  /**
   * The values that apply to the chosen kind of maze. Those of a custom maze have no `kind`.
   * @returns {import("./next-puzzle.js").Settings}
   */
  get settings() {
    const { kind, difficulty, architect, size, seed, fog } = this.values;
    return kind === "custom" ? { architect, size, seed, fog } : { kind, difficulty, seed, fog };
  }

  /** The query that stands for the settings. */
  get settingsAddress() {
    return `?${queryOf(this.settings, { fog: "on" })}`;
  }

  /** Choose a custom maze if the address has some of its settings, and names no other kind. */
  inferKind() {
    const hasCustomSetting = ["architect", "size", "seed", "fog"].some((name) => query().has(name));
    if (hasCustomSetting && !query().has("kind")) this.fill({ kind: "custom" });
  }

  /**
   * Show the fields for the chosen kind. A maze from a link has no settings, and shows its title.
   * @param {{isLinked: boolean}} maze
   */
  showFields({ isLinked }) {
    $("#choices").hidden = $("#puzzle").hidden = isLinked;
    $("#title").classList.toggle("unseen", !isLinked);
    $(".toy").dataset.kind = this.values.kind;
    if (this.values.kind === "custom") $("#choices details", HTMLDetailsElement).open = true;
  }
}
