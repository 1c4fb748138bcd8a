// Who plays: built-in bots, whose ticks are in the address, and bots on the shelf.
import { addFile, shelvedBots, tick } from "../models/arena/field.js";
import { LIMITS } from "../models/shelf/documents.js";
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { $, $$, make, reveal } from "../shared/dom.js";
import { base64Of } from "../shared/files.js";
import { given } from "../shared/given.js";
import { askToPersist } from "../shared/store.js";
import { ROLES } from "../models/shelf/documents.js";
import { counted } from "../models/words.js";

/** @param {string} selector */
const boxes = (selector) => /** @type {HTMLInputElement[]} */ ($$(selector));

export class Field {
  #details = $("#field", HTMLDetailsElement);

  /** @param {import("../shared/form.js").Form<any>} form @param {Py.ArenaSetup} limits @param {() => unknown} shown */
  constructor(form, limits, shown) {
    this.shown = shown;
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
  }

  async show() {
    const bots = await shelvedBots(given);
    const counts = ROLES.map((role) => {
      const names = this.form.field(`${role}s`).value.split(",");
      const builtIns = boxes(`[data-built-in=${role}]`);
      for (const box of builtIns) box.checked = names.includes(box.value);
      const own = bots.filter((it) => it.entry.role === role);
      const list = $(`#own-${role}s`);
      const hasFocus = list.contains(document.activeElement);
      if (!hasFocus) list.replaceChildren(...own.map((it) => this.#box(it)));
      $(`#tick-${role}s`).hidden = own.length < 2;
      const count = [...builtIns.filter((it) => it.checked), ...own.filter((it) => it.plays)]
        .length;
      return counted(count, role);
    });
    $("#field-count").textContent = counts.join(", ");
    await this.shown();
  }

  /** @param {{id: string, plays: boolean, entry: Py.Entry}} bot */
  #box({ id, plays, entry }) {
    const box = make("input", { type: "checkbox", checked: plays });
    box.onchange = () => tick(given, [id], box.checked).then(() => this.show());
    return make("label", { className: "check" }, box, make("span", {}, entry.name));
  }

  /** @param {string} role */
  async #tickAll(role) {
    const bots = (await shelvedBots(given)).filter((it) => it.entry.role === role);
    await tick(
      given,
      bots.map((it) => it.id),
      !bots.every((it) => it.plays),
    );
    await this.show();
  }

  /** Put Python files on the shelf, ticked. @param {File[]} files */
  async add(files) {
    const { most_files: most } = this.limits;
    if (files.length > most) throw new Refusal(`Up to ${most} files can be added at a time.`);
    const remarks = [];
    let count = 0;
    for (const file of files) {
      try {
        const entries = await this.#entriesIn(file);
        const { docs, replaces } = await addFile(given, entries, file.name);
        const renamed = docs.find((it) => it.name !== entries[0].name);
        count += docs.length;
        if (replaces) remarks.push(`${file.name} replaces the earlier file of that name.`);
        if (renamed) remarks.push(`${file.name} plays as “${renamed.name}”.`);
        const mistake = await ask("arena.syntax_mistake", { code: entries[0].code });
        if (mistake) remarks.push(`${file.name} will fail. ${mistake.text}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        remarks.push(`${file.name} is left out. ${error.message}`);
      }
    }
    const added = `${counted(count, "bot is", "bots are")} on your shelf, and will play.`;
    const lines = count ? [added, ...remarks] : remarks;
    $("#added").replaceChildren(...lines.map((text) => make("p", {}, text)));
    askToPersist();
    await this.show();
    reveal($("#added"));
  }

  /** @param {File} file */
  async #entriesIn(file) {
    if (!isPython(file)) throw new Refusal("A bot’s file ends in .py.");
    const name = file.name.slice(0, -".py".length).trim().slice(0, LIMITS.name) || file.name;
    const base64 = await base64Of(file.slice(0, this.limits.longest_code + 1));
    return ask("arena.entries_in", { name, base64 });
  }
}

/** @param {File} file */
export const isPython = (file) => file.name.toLowerCase().endsWith(".py");
