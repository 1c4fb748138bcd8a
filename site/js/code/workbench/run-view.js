// Shows a run on the workbench as it happens: the game, any mistake in the code, and a progress
// bar. models/runner.js lists the states of a run.
//
// `markResults` tells the style sheet about the game on screen: it is "fresh" if it is for the
// current settings, "stale" if a new maze is loading, and "none" if there is nothing to show.
import { $, reveal, markResults } from "../../shared/dom.js";
import { addProgressBar } from "../../shared/progress.js";
import { markChosen, markMistake } from "../editor/line-marks.js";
import { GameView } from "./game-view.js";

/** @import { EditorView } from "@codemirror/view" */
/** @import { Runner, State } from "./models/runner.js" */

/** Most runs are over sooner than this, and show no progress bar. */
const PROGRESS_DELAY_MS = 1500;

export class RunView {
  #removeProgressBar = () => {};
  /** It highlights the line that chose the move on screen, unless the code has since changed. */
  #game = new GameView((line) => markChosen(this.editor, this.runner.isOutdated ? 0 : line));

  /**
   * @param {Runner} runner
   * @param {EditorView} editor
   */
  constructor(runner, editor) {
    this.runner = runner;
    this.editor = editor;
    runner.settings.watch(({ tag }) => tag === "loaded" && this.showPreview());
    runner.watch((state, before) => {
      this.#renderProgress(state, before);
      if (state.run !== before.run) this.showPreview();
      this.#render(state, before);
    });
  }

  /** Show the maze with no game in it, or nothing if the maze is still loading. */
  showPreview() {
    const { preview } = this.runner.settings.state;
    this.#game.showMaze(preview ?? null);
    markResults(preview ? "fresh" : "stale");
    markMistake(this.editor, null);
  }

  /**
   * Keep a progress bar for as long as the state is "running". Its Cancel button stops the run.
   * @param {State} state
   * @param {State} before
   */
  #renderProgress(state, before) {
    if (state.tag !== "running") return this.#removeProgressBar();
    if (before.tag === "running") return;
    const { remove } = addProgressBar("Running", PROGRESS_DELAY_MS, () => this.runner.stop());
    this.#removeProgressBar = remove;
  }

  /**
   * @param {State} state
   * @param {State} before
   */
  #render(state, before) {
    switch (state.tag) {
      case "ready":
        return markResults("stale");
      case "refused":
        showPane("maze");
        return markResults("none");
      case "running":
        if (state.update) return this.#showUpdate(state.update);
        if (before.tag === "paused") this.#game.resume();
        return markMistake(this.editor, null);
      case "paused":
        return this.#showPause(state.pause);
      case "stopped":
        return this.#game.panel.showWholeLog(); // The game stays as far as it got.
      case "ended":
        return this.#showEnding(state.ending);
    }
  }

  /** @param {Py.BuiltMaze | Py.Start | Py.Moves} update */
  #showUpdate(update) {
    markResults("fresh");
    if (update.kind === "maze") this.#game.showMaze(update);
    if (update.kind === "moves") this.#game.add(update);
    if (update.kind === "start") {
      showPane("maze");
      reveal($("#outcome"));
      this.#game.start(update);
    }
  }

  /** @param {Py.Pause} pause Its `circle` is a loop of cells that the solver is stuck in, or []. */
  #showPause({ log, step, circle, mistake }) {
    this.#game.showLog(log);
    this.#game.stopAt(step, circle);
    if (!circle.length) this.#showInCode(mistake);
  }

  /** @param {Py.GameEnding} ending */
  #showEnding({ log, mistake }) {
    this.#game.showLog(log);
    if (!mistake) return;
    this.#game.stopAt();
    this.#showInCode(mistake);
  }

  /** @param {Py.Diagnostic} mistake */
  #showInCode(mistake) {
    showPane("code");
    markMistake(this.editor, mistake);
  }
}

/**
 * Switch to the code or the maze. A phone shows only one of them at a time.
 * @param {"code" | "maze"} pane
 */
export function showPane(pane) {
  $(`[name=pane][value=${pane}]`, HTMLInputElement).checked = true;
}
