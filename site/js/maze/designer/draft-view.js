// Shows the maze that is being edited in the designer: the board, its figures and the bots' scores.
//
// An edit is painted at once, but is pending until Python has applied it. Python then returns a new
// analysis of the maze, with its shortest path, its number of walls and any problem. If that is
// slow, the outdated path and scores are hidden meanwhile.
import { $, markResults } from "../../shared/dom.js";
import { setUnmet } from "../../shared/needs.js";
import { SolverScores } from "./solver-scores.js";

/** How long outdated results stay after an edit, to avoid a flicker. The CSS uses the same delay. */
const HIDE_DELAY_MS = 80;

export class DraftView {
  /**
   * The analysis on show, or null while edits are pending.
   * @type {Py.MazeAnalysis | null}
   */
  #shown = null;
  #hideTimer = 0;
  #isPathHidden = false;
  /**
   * The edits of the stroke that is being drawn.
   * @type {import("./models/commands.js").Edit[]}
   */
  #stroke = [];
  /** What `draft.openCount` was at the last update. It changes when another maze is opened. */
  #openCount = -1;

  /**
   * @param {import("./models/draft.js").Draft} draft The model of the maze.
   * @param {import("./drawing-board.js").DrawingBoard} board
   */
  constructor(draft, board) {
    this.draft = draft;
    this.board = board;
    this.scores = new SolverScores(board);
  }

  /** Bring everything up to date with the draft. */
  update() {
    if (this.draft.pendingEdits.length) this.#showPending();
    else if (this.#shown !== this.draft.analysis) this.#showAnalysis(this.draft.analysis);
    if (this.#openCount !== this.draft.openCount) this.board.fit();
    this.#openCount = this.draft.openCount;
  }

  /** Paint the maze, with its pending edits and the stroke that is being drawn. */
  paint(stroke = this.#stroke) {
    this.#stroke = stroke;
    const edits = [...this.draft.pendingEdits, ...stroke];
    this.scores.stopWatching();
    this.board.showWithEdits(this.draft.analysis, edits, { withPath: !this.#isPathHidden });
  }

  #showPending() {
    this.#shown = null;
    this.paint();
    markResults("stale");
    this.#hideTimer ||= window.setTimeout(() => {
      this.#isPathHidden = true;
      this.scores.withdraw();
      this.paint();
    }, HIDE_DELAY_MS);
  }

  /** @param {Py.MazeAnalysis} analysis */
  #showAnalysis(analysis) {
    const { size, walls, path, problem, note } = analysis;
    this.#shown = analysis;
    clearTimeout(this.#hideTimer);
    this.#hideTimer = 0;
    this.#isPathHidden = false;
    this.paint();
    this.scores.show(analysis);
    $("#side").textContent = `${size} × ${size}`;
    $("#walls").textContent = walls.toLocaleString("en");
    $("#shortest").textContent = problem ? "none" : (path.length - 1).toLocaleString("en");
    $("#status").textContent = `${problem || "The maze is valid."} ${note}`;
    $("#status").classList.toggle("problem", Boolean(problem));
    // A problem disables the buttons that need a playable maze.
    setUnmet("playable", problem && `This maze cannot be played yet. ${problem}`);
    markResults("fresh");
  }
}
