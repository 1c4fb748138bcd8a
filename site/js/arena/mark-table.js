// The ticked bots' marks in the course: a row for each name, and a column for each lesson.
import { tickedEntries } from "../models/arena/field.js";
import { ask, job } from "../python/client.js";
import { withSandbox } from "../sandbox/sandboxes.js";
import { $, $$, make, reveal, tableRow } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { given } from "../shared/given.js";

export class MarkTable {
  /** By code, so that a corrected file alone is marked again. @type {Map<string, Py.Reply<"arena.marks">>} */
  #known = new Map();
  /** Those in the table. @type {Py.Pupil[]} */
  #pupils = [];
  #lessons = $$("#marks [data-lesson]");

  constructor() {
    $("#save-marks").onclick = () =>
      download("marks", { pupils: this.#pupils }, (request) => ask("arena.sheet", request));
  }

  /** @param {import("../shared/progress.js").Options} options */
  async mark({ signal, progress }) {
    const pupils = await this.#ticked();
    await withSandbox(signal, async (runCode) => {
      for (const [at, { entries, key }] of pupils.entries()) {
        progress(at / pupils.length);
        if (this.#known.has(key)) continue;
        this.#known.set(
          key,
          await job(
            "arena.marks",
            { bots: entries.map((it) => ({ ...it, path: "", problem: "" })) },
            { signal, runCode },
          ),
        );
        await this.show();
      }
    });
    await this.show();
    reveal($("#marks"));
  }

  /** Show the marks that are known, and offer to find the rest. */
  async show() {
    const ticked = await this.#ticked();
    this.#pupils = ticked.flatMap(({ name, key }) => {
      const marks = this.#known.get(key);
      return marks ? [{ name, marks }] : [];
    });
    const isWhole = this.#pupils.length === ticked.length;
    $("#mark").hidden = isWhole;
    $("#save-marks").hidden = !isWhole || !ticked.length;
    $("#marks").hidden = !this.#pupils.length;
    $("#marks tbody").replaceChildren(...this.#pupils.map((it) => this.#row(it)));
    $("#why").textContent = "Choose a cross to see why. The marks go when you leave this page.";
  }

  async #ticked() {
    const all = await tickedEntries(given);
    return [...new Set(all.map((it) => it.name))].map((name) => {
      const entries = all.filter((it) => it.name === name);
      return { name, entries, key: JSON.stringify(entries) };
    });
  }

  /** @param {Py.Pupil} pupil */
  #row({ name, marks }) {
    const cells = this.#lessons.map(({ title, dataset }) => {
      const why = marks[dataset.lesson ?? ""];
      if (!why) return make("span", { role: "img", ariaLabel: "Passed" }, "✓");
      const cross = make("button", { type: "button", ariaLabel: `Not passed: ${title}` }, "×");
      cross.onclick = () => {
        $("#why").replaceChildren(make("bdi", {}, name), `, “${title}”. ${why}`);
        reveal($("#why"));
      };
      return cross;
    });
    return tableRow([make("bdi", {}, name), ...cells]);
  }
}
