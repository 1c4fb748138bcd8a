// The arena's "Who plays" checkboxes. Each maze bot has a "role": an architect builds mazes, and a
// solver walks through them. For each role there are two lists:
// - The built-in bots. The ticked names, joined by commas, are a hidden field of the form.
// - The visitor's own bots, which are saved on their shelf. models/entrants.js stores those ticks.
import { shelvedBots, tick } from "./models/entrants.js";
import { $, $$, make } from "../../shared/dom.js";
import { deps } from "../../shared/dependencies.js";
import { ROLES } from "../../shared/shelf/models/documents.js";
import { pluralize } from "../../shared/models/words.js";

/** @import { Form } from "../../shared/form.js" */

/** @typedef {Awaited<ReturnType<typeof shelvedBots>>[number]} OwnBot */

/** @param {string} role */
const builtInBoxes = (role) => /** @type {HTMLInputElement[]} */ ($$(`[data-built-in=${role}]`));

/** @param {string} role */
const tickedBuiltIns = (role) => builtInBoxes(role).filter((box) => box.checked);

export class Entrants {
  /**
   * @param {Form<any>} form
   * @param {() => unknown} onShown Called whenever the lists have been redrawn.
   */
  constructor(form, onShown) {
    this.form = form;
    this.onShown = onShown;
    for (const role of ROLES)
      for (const box of builtInBoxes(role)) box.onchange = () => this.#builtInChanged(role, box);
    $("#who-plays").ontoggle = () => this.show();
    // Clear any error about who plays. The form does that by itself only when its fields change.
    $("#who-plays").onchange = () => form.showError();
  }

  /** Bring the checkboxes, and the count of players, up to date. */
  async show() {
    const bots = await shelvedBots(deps);
    const counts = [];
    for (const role of ROLES) {
      const own = bots.filter((bot) => bot.entry.role === role);
      this.#showLists(role, own);
      const ownPlaying = own.filter((bot) => bot.isTicked && !bot.problem);
      counts.push(pluralize(tickedBuiltIns(role).length + ownPlaying.length, role));
    }
    $("#player-count").textContent = counts.join(", ");
    await this.onShown();
  }

  /**
   * @param {string} role
   * @param {OwnBot[]} own
   */
  #showLists(role, own) {
    const names = this.form.field(`${role}s`).value.split(",");
    for (const box of builtInBoxes(role)) box.checked = names.includes(box.value);
    // Redrawing the list would take the keyboard's focus from a checkbox that was just changed.
    const list = $(`#own-${role}s`);
    if (!list.contains(document.activeElement))
      list.replaceChildren(...own.map((bot) => this.#checkbox(bot)));
    const allOrNone = $(`#tick-${role}s`);
    allOrNone.hidden = own.length < 2;
    allOrNone.onclick = () => this.#tick(own, !own.every((bot) => bot.isTicked));
  }

  /** @param {OwnBot} bot */
  #checkbox(bot) {
    const box = make("input", { type: "checkbox", checked: bot.isTicked });
    box.onchange = () => this.#tick([bot], box.checked);
    const label = bot.problem ? `${bot.entry.name} (cannot play)` : bot.entry.name;
    return make("label", { className: "check" }, box, make("span", {}, label));
  }

  /**
   * @param {OwnBot[]} bots
   * @param {boolean} isTicked
   */
  async #tick(bots, isTicked) {
    const ids = bots.map((bot) => bot.id);
    await tick(deps, ids, isTicked);
    await this.show();
  }

  /**
   * @param {string} role
   * @param {HTMLInputElement} box
   */
  #builtInChanged(role, box) {
    const names = tickedBuiltIns(role).map(({ value }) => value);
    this.form.change({ [`${role}s`]: names.join(",") }, box);
    this.show();
  }
}
