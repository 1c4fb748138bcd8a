// The designer's table of scores. Each built-in solver (a bot) plays the maze in the background,
// and Watch replays its game on the board. A small maze is scored after every edit, and a large one
// only when the visitor asks.
//
// The designer is the page on which a visitor draws a maze. Each row shows a bot's steps, and the
// score that those earn the designer. `analysis` is Python's description of the maze, and its `live`
// says whether the maze is small enough. The Watch buttons are disabled until the condition
// "settled" is met.
import { Thoughts } from "../../code/arena/thoughts.js";
import { Playback } from "../playback.js";
import { Trail } from "../trail.js";
import { job } from "../../shared/python/client.js";
import { $, $$, reveal } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { setUnmet } from "../../shared/needs.js";
import { Progress } from "../../shared/progress.js";

/** How long after the last edit the solvers start. */
const DELAY_MS = 200;

export class SolverScores {
  #maze = "";
  #autoScoring = new AbortController();
  #progress = new Progress();

  /** @param {import("./drawing-board.js").DrawingBoard} board */
  constructor(board) {
    this.board = board;
    this.thoughts = new Thoughts(board);
    this.playback = new Playback("#playback", (step) => {
      board.seek(step);
      this.thoughts.paint();
    });
    $("#score").onclick = () => this.#progress.run("Solving", (options) => this.#score(options));
    for (const button of $$("#solver-scores button")) button.onclick = () => this.#watch(button);
  }

  /**
   * Start scoring a maze, or offer the button that does.
   * @param {Py.MazeAnalysis} analysis
   */
  show(analysis) {
    if (analysis.maze === this.#maze) return;
    this.withdraw();
    this.#maze = analysis.maze;
    setUnmet("settled", ""); // With no reason, the condition is met.
    $("#score").hidden = analysis.live || !!analysis.problem;
    if (!analysis.live || analysis.problem) return;
    const { signal } = (this.#autoScoring = new AbortController());
    setTimeout(() => signal.aborted || this.#score({ signal }).catch(report), DELAY_MS);
  }

  /** Take away the scores, which are for a maze that is no longer on the board. */
  withdraw() {
    this.#maze = "";
    this.#autoScoring.abort();
    this.#progress.cancel();
    this.stopWatching();
    for (const cell of $$("#solver-scores [data-result]")) cell.textContent = "–";
    setUnmet("settled", "The maze is still being checked.");
  }

  stopWatching() {
    this.playback.pause();
    this.thoughts.begin(null);
    $("#playback").hidden = true;
  }

  /**
   * Run every solver, and fill in each row as its result arrives.
   * @param {import("../../shared/python/python-worker.js").Handlers<never>} handlers
   */
  #score(handlers) {
    /** @param {Py.SolverScore} result */
    const partial = ({ solver, steps, score }) => {
      const cells = $$(`#solver-scores [data-solver="${solver}"] [data-result]`);
      [cells[0].textContent, cells[1].textContent] = [steps, score];
    };
    return job("designer.scores", { maze: this.#maze }, { ...handlers, partial });
  }

  /**
   * Replay the game of the solver that a Watch button names.
   * @param {HTMLElement} button
   */
  #watch(button) {
    const request = { maze: this.#maze, solver: button.closest("tr")?.dataset.solver ?? "" };
    this.#progress.run("Running the bot", async (options) => {
      const run = await job("designer.watch", request, options);
      const { scene, canvas } = this.board;
      if (!scene) return;
      const trail = new Trail(scene.size, run.trail);
      this.board.show({ ...scene, trail, colour: "rival" });
      this.thoughts.begin(run.thinker);
      $("#playback").hidden = false;
      this.playback.load(trail.steps, { playing: true });
      this.board.fit();
      reveal(canvas);
    });
  }
}
