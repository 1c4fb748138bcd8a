// Who plays: built-in bots, whose ticks are in the address, and bots on the shelf.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { $, $$, make, reveal } from "../shared/dom.js";
import { base64Of } from "../shared/files.js";
import { keep, recall } from "../shared/storage.js";
import { current, isText, LIMITS, newDocument } from "../shelf/documents.js";
import { documentsOf } from "../shelf/open-document.js";
import { store } from "../shelf/shelf.js";

const ROLES = ["solver", "architect"];
const KEY = "field/arena";

/** @param {string} selector */
const boxes = (selector) => /** @type {HTMLInputElement[]} */ ($$(selector));
const documents = async () => (await Promise.all(ROLES.map(documentsOf))).flat();

export class Field {
  #details = $("#field", HTMLDetailsElement);
  /** The ids of the documents that are ticked. @type {Promise<Set<string>>} */
  #ticked = recall(KEY, (it) => Array.isArray(it) && it.every(isText)).then((it) => new Set(it));

  /** @param {import("../shared/form.js").Form<any>} form @param {Py.ArenaSetup} limits */
  constructor(form, limits) {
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
    $("#shelf").addEventListener("close", () => this.show());
  }

  /** The ticked bots of the shelf. @param {string} [except] A document's id. @returns {Promise<Py.Entry[]>} */
  async entries(except) {
    const ticked = await this.#ticked;
    const docs = (await documents()).filter((it) => ticked.has(it.id) && it.id !== except);
    return docs
      .sort(byName)
      .map((it) => ({ name: it.name, role: it.kind, code: current(it).text }));
  }

  async show() {
    const [docs, ticked] = [(await documents()).sort(byName), await this.#ticked];
    const counts = ROLES.map((role) => {
      const names = this.form.field(`${role}s`).value.split(",");
      const builtIns = boxes(`[data-built-in=${role}]`);
      for (const box of builtIns) box.checked = names.includes(box.value);
      const own = docs.filter((it) => it.kind === role);
      const list = $(`#own-${role}s`);
      const hasFocus = list.contains(document.activeElement);
      if (!hasFocus) list.replaceChildren(...own.map((it) => this.#box(it, ticked)));
      $(`#tick-${role}s`).hidden = own.length < 2;
      const count = [
        ...builtIns.filter((it) => it.checked),
        ...own.filter((it) => ticked.has(it.id)),
      ].length;
      return `${count} ${role}${count === 1 ? "" : "s"}`;
    });
    $("#field-count").textContent = counts.join(", ");
  }

  /** @param {import("../shelf/documents.js").Doc} doc @param {Set<string>} ticked */
  #box({ id, name }, ticked) {
    const box = make("input", { type: "checkbox", checked: ticked.has(id) });
    box.onchange = () => this.#tick([id], box.checked);
    return make("label", { className: "check" }, box, make("span", {}, name));
  }

  /** @param {string[]} ids @param {boolean} plays */
  async #tick(ids, plays) {
    const ticked = await this.#ticked;
    for (const id of ids) {
      if (plays) ticked.add(id);
      else ticked.delete(id);
    }
    await Promise.all([keep(KEY, [...ticked]), this.show()]);
  }

  /** @param {string} role */
  async #tickAll(role) {
    const [docs, ticked] = [await documentsOf(role), await this.#ticked];
    const ids = docs.map((it) => it.id);
    await this.#tick(ids, !ids.every((id) => ticked.has(id)));
  }

  /** Put Python files on the shelf, ticked. @param {File[]} files */
  async add(files) {
    const { most_entrants: most } = this.limits;
    if (files.length > most) throw new Refusal(`Up to ${most} files can be added at a time.`);
    const [ids, remarks] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
    for (const file of files) {
      try {
        const entries = await this.#entriesIn(file);
        for (const entry of entries) {
          const { id, name } = await shelve(entry, file);
          ids.push(id);
          if (name !== entry.name)
            remarks.push(
              `${file.name} plays as “${name}”, since you have an older “${entry.name}”.`,
            );
        }
        const mistake = await ask("arena.syntax_mistake", { code: entries[0].code });
        if (mistake) remarks.push(`${file.name} will fail. ${mistake.text}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        remarks.push(`${file.name} is left out. ${error.message}`);
      }
    }
    const added = `${ids.length} ${ids.length === 1 ? "bot is" : "bots are"} on your shelf, and ticked.`;
    const lines = ids.length ? [added, ...remarks] : remarks;
    $("#added").replaceChildren(...lines.map((text) => make("p", {}, text)));
    this.#details.open = true;
    await this.#tick(ids, true);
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

/** @param {{name: string}} a @param {{name: string}} b */
const byName = (a, b) => a.name.localeCompare(b.name, "en", { numeric: true });

/** A file that is there already is not added again. @param {Py.Entry} entry @param {File} file */
async function shelve({ name, role, code }, file) {
  const isSame = (/** @type {import("../shelf/documents.js").Doc} */ it) =>
    current(it).text === code && current(it).note === file.name;
  const content = { text: code, settings: {}, note: file.name };
  const doc =
    (await documentsOf(role)).find(isSame) ?? (await store(newDocument(role, name, content), null));
  if (!doc) throw new Refusal("The shelf did not take it.");
  return doc;
}
