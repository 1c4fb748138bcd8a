// The arena's "Who plays" checkboxes, and the adding of a class's .py files. The ticked built-in
// bots are a field of the form. The visitor's own bots are stored documents: see
// models/entrants.js.
//
// The arena is the page where maze bots play a tournament. A bot's "role" is architect, which
// builds mazes, or solver, which walks through them. The "shelf" is the visitor's saved work in
// this browser. It holds "documents", each of which is a maze or a piece of code with all its
// versions.
import { addPupil, shelvedBots, tick } from "./models/entrants.js";
import { ask } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { $, $$, make, reveal } from "../../shared/dom.js";
import { base64Of } from "../../shared/files.js";
import { deps } from "../../shared/dependencies.js";
import { askToPersist } from "../../shared/store.js";
import { ROLES } from "../../shared/shelf/models/documents.js";
import { pluralize } from "../../shared/models/words.js";

/** @import { Form } from "../../shared/form.js" */

/** @param {string} selector */
const boxes = (selector) => /** @type {HTMLInputElement[]} */ ($$(selector));

export class Entrants {
  #details = $("#field", HTMLDetailsElement);

  /**
   * @param {Form<any>} form
   * @param {Py.ArenaSetup} limits
   * @param {() => unknown} onShown Called whenever the list has been redrawn.
   */
  constructor(form, limits, onShown) {
    this.onShown = onShown;
    this.form = form;
    this.limits = limits;
    for (const role of ROLES) {
      const all = boxes(`[data-built-in=${role}]`);
      for (const box of all) {
        box.onchange = () => {
          const names = all.filter((it) => it.checked).map((it) => it.value);
          form.change({ [`${role}s`]: names.join(",") }, box);
          this.show();
        };
      }
      $(`#tick-${role}s`).onclick = () => this.#tickAll(role);
    }
    this.#details.ontoggle = () => this.show();
    this.#details.onchange = () => form.showError(); // The visitor's own bots are not among its values.
  }

  /** Bring the checkboxes, and the count of players, up to date. */
  async show() {
    const bots = await shelvedBots(deps);
    const counts = ROLES.map((role) => {
      const names = this.form.field(`${role}s`).value.split(",");
      const builtIns = boxes(`[data-built-in=${role}]`);
      for (const box of builtIns) box.checked = names.includes(box.value);
      const own = bots.filter((it) => it.entry.role === role);
      const list = $(`#own-${role}s`);
      const hasFocus = list.contains(document.activeElement);
      if (!hasFocus) list.replaceChildren(...own.map((it) => this.#checkbox(it)));
      $(`#tick-${role}s`).hidden = own.length < 2;
      const playing = own.filter((it) => it.isTicked && !it.problem);
      return pluralize(builtIns.filter((it) => it.checked).length + playing.length, role);
    });
    $("#field-count").textContent = counts.join(", ");
    await this.onShown();
  }

  /**
   * Create the checkbox for one of the visitor's own bots.
   * @param {Awaited<ReturnType<typeof shelvedBots>>[number]} bot
   */
  #checkbox({ id, isTicked, entry, problem }) {
    const box = make("input", { type: "checkbox", checked: isTicked });
    box.onchange = () => tick(deps, [id], box.checked).then(() => this.show());
    const label = problem ? `${entry.name} (cannot play)` : entry.name;
    return make("label", { className: "check" }, box, make("span", {}, label));
  }

  /**
   * Tick all of the visitor's bots of one role, or untick them if they all are ticked.
   * @param {string} role
   */
  async #tickAll(role) {
    const bots = (await shelvedBots(deps)).filter((it) => it.entry.role === role);
    const ids = bots.map((it) => it.id);
    await tick(deps, ids, !bots.every((it) => it.isTicked));
    await this.show();
  }

  /**
   * Store a class's bots and tick them, and report on any that cannot play.
   * @param {File[]} files Chosen one by one, or as a folder.
   */
  async add(files) {
    const { most_files: most } = this.limits;
    if (files.filter(isPython).length > most)
      throw new UserError(`Up to ${pluralize(most, ".py file")} can be added at a time.`);
    const bots = await ask("arena.pupils", { files: await Promise.all(files.map(this.#read)) });
    if (!bots.length) throw new UserError("There is no .py file to add.");
    const names = new Set(bots.map((it) => it.name));
    const lines = [`Added ${pluralize(names.size, "pupil")} to your shelf.`];
    // Each name is one pupil, whose file may hold a bot for each role.
    for (const name of names) {
      const own = bots.filter((it) => it.name === name);
      const { docs, replaces } = await addPupil(deps, own);
      const renamed = docs.find((it) => it.name !== name);
      if (replaces) lines.push(`${own[0].path} replaces the earlier file for “${name}”.`);
      if (renamed) lines.push(`${own[0].path} plays as “${renamed.name}”.`);
      const { path, code, problem } = own.find((it) => it.problem) ?? own[0];
      const reason = problem || (await ask("arena.syntax_mistake", { code }))?.text;
      if (reason) lines.push(`${path} cannot play. ${reason}`);
    }
    $("#added").replaceChildren(...lines.map((text) => make("p", {}, text)));
    askToPersist();
    await this.show();
    reveal($("#added"));
  }

  /**
   * Return a file's path within the chosen folder, and as much of its content as Python needs.
   * @param {File} file
   * @returns {Promise<[string, string]>}
   */
  #read = async (file) => [
    file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name,
    isPython(file) ? await base64Of(file.slice(0, this.limits.longest_code + 1)) : "",
  ];
}

/** @param {File} file */
export const isPython = (file) => file.name.toLowerCase().endsWith(".py");
