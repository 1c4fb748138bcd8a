// The built-in solvers try the draft, in the background, and one of them can be watched.
import { Playback } from "../maze/playback.js";
import { Trail } from "../maze/trail.js";
import { job } from "../python/client.js";
import { $, $$ } from "../shared/dom.js";
import { report } from "../shared/notice.js";
import { Progress } from "../shared/progress.js";

/** Milliseconds without an edit before the solvers set out. */
const REST = 200;

export class SolverScores {
  /** @type {import("./draft.js").Sheet | null} */
  #sheet = null;
  #timer = 0;
  #live = new AbortController();
  #progress = new Progress("#progress");

  /** @param {import("./drawing-board.js").DrawingBoard} board */
  constructor(board) {
    this.board = board;
    this.playback = new Playback("#playback", (step) => board.seek(step));
    $("#score").onclick = () => this.#progress.run("Solving", (options) => this.#score(options));
    for (const row of $$("#solver-scores tr"))
      $$("button", row)[0].onclick = () => this.#watch(row);
  }

  /** @param {import("./draft.js").Sheet} sheet */
  show(sheet) {
    if (sheet.maze === this.#sheet?.maze) return;
    this.#sheet = sheet;
    this.#live.abort();
    this.#progress.cancel();
    this.stopWatching();
    clearTimeout(this.#timer);
    for (const cell of $$("#solver-scores [data-result]")) cell.textContent = "–";
    for (const button of $$("#solver-scores button"))
      button.toggleAttribute("disabled", !!sheet.problem);
    $("#score").hidden = sheet.live || !!sheet.problem;
    if (!sheet.live || sheet.problem) return;
    const { signal } = (this.#live = new AbortController());
    this.#timer = window.setTimeout(() => this.#score({ signal }).catch(report), REST);
  }

  stopWatching() {
    this.playback.pause();
    $("#playback").hidden = true;
  }

  /** @param {{signal: AbortSignal, listen?: (share: number) => void}} options */
  #score({ signal, listen }) {
    /** @param {{share: number, results: Record<string, string[]>}} news */
    const hear = ({ share, results }) => {
      listen?.(share);
      for (const [name, result] of Object.entries(results)) {
        const cells = $$(`#solver-scores [data-solver="${name}"] [data-result]`);
        cells.forEach((cell, at) => (cell.textContent = result[at]));
      }
    };
    return job("designer.scores", { maze: this.#sheet?.maze }, { signal, listen: hear });
  }

  /** @param {HTMLElement} row */
  #watch(row) {
    const request = { maze: this.#sheet?.maze, solver: row.dataset.solver };
    this.#progress.run("Sending in the bot", async (options) => {
      const run = await job("maze.rival", request, options);
      const { scene, canvas } = this.board;
      if (!scene) return;
      const trail = new Trail(scene.size, run.trail);
      this.board.show({ ...scene, trail, colour: "blue" });
      $("#playback").hidden = false;
      this.playback.load(trail.steps, { playing: true });
      canvas.scrollIntoView({ block: "nearest" });
    });
  }
}
