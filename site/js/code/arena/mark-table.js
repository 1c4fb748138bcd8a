// The teacher's table of marks on the arena page. It tests each pupil's bots against the lessons of
// the workbench's course, and shows a row for each pupil and a column for each lesson.
//
// The arena is the page where maze bots play each other, and a teacher can add a class's Python
// files to it. To "mark" means to grade. Python returns a pupil's marks as a reason for each lesson
// that was failed, or "" for one that was passed. Only the bots that are ticked in the list of
// players are marked.
import { shelvedBots } from "./models/entrants.js";
import { ask, job } from "../../shared/python/client.js";
import { withSandbox } from "../sandbox/sandboxes.js";
import { $, $$, make, makeButton, reveal, tableRow } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { deps } from "../../shared/dependencies.js";

/** @import { Options } from "../../shared/progress.js" */

export class MarkTable {
  /**
   * The marks so far, by the pupil's code, so that only a changed file is marked again.
   * @type {Map<string, Py.MarkedPupil>}
   */
  #known = new Map();
  /**
   * The pupils in the table.
   * @type {Py.MarkedPupil[]}
   */
  #pupils = [];
  #lessons = $$("#marks [data-lesson]");

  constructor() {
    $("#save-marks").onclick = () =>
      download("marks", { pupils: this.#pupils }, (request) => ask("arena.sheet", request));
  }

  /**
   * Mark each ticked pupil who has no marks yet.
   * @param {Options} options
   */
  async mark({ signal, progress }) {
    const pupils = await this.#ticked();
    await withSandbox(signal, async (runCode) => {
      for (const [at, { bots, key }] of pupils.entries()) {
        progress(at / pupils.length);
        if (this.#known.has(key)) continue;
        this.#known.set(key, await job("arena.marks", { bots }, { signal, runCode }));
        await this.show();
      }
    });
    await this.show();
    reveal($("#marks"));
  }

  /** Show the marks that are known, and offer to find the rest. */
  async show() {
    const ticked = await this.#ticked();
    this.#pupils = ticked.flatMap(({ key }) => this.#known.get(key) ?? []);
    const isWhole = this.#pupils.length === ticked.length;
    $("#mark").hidden = isWhole;
    $("#save-marks").hidden = !isWhole || !ticked.length;
    $("#marks").hidden = !this.#pupils.length;
    $("#marks tbody").replaceChildren(...this.#pupils.flatMap((it) => this.#rows(it)));
    $("#why").textContent = "Choose a cross to see why. The marks go when you leave this page.";
  }

  /** Return the ticked bots, grouped by pupil. */
  async #ticked() {
    const all = (await shelvedBots(deps))
      .filter((it) => it.isTicked)
      .map(({ entry, problem }) => ({ ...entry, problem, path: "" }));
    return [...new Set(all.map((it) => it.name))].map((name) => {
      const bots = all.filter((it) => it.name === name);
      return { bots, key: JSON.stringify(bots) };
    });
  }

  /** @param {Py.MarkedPupil} pupil */
  #rows({ name, marks, reason }) {
    const cells = this.#lessons.map(({ title, dataset }) => {
      const why = marks[dataset.lesson ?? ""];
      if (!why) return make("span", { role: "img", ariaLabel: "Passed" }, "✓");
      const explain = () => {
        $("#why").replaceChildren(make("bdi", {}, name), `, “${title}”. ${why}`);
        reveal($("#why"));
      };
      return makeButton("×", explain, { ariaLabel: `Not passed: ${title}` });
    });
    const row = tableRow([make("bdi", {}, name), ...cells]);
    const note = make("td", { colSpan: cells.length + 1, className: "reason" }, reason);
    return reason ? [row, make("tr", {}, note)] : [row];
  }
}
