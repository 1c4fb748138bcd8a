// Replays a finished game between two bots: the maze, the solver's trail, and what the bot printed
// at each move. The walls are hidden, as they were from the solver, unless "Lift the fog" is
// ticked. Its HTML is in templates/replay.html.
//
// An "architect" is a bot that builds mazes, and a "solver" is one that walks through them. The
// "fog" covers every cell that the solver has not yet seen. `Board` paints the maze, `Playback` is
// the play button and slider, and `Thoughts` draws any labels that the solver put on cells.
import { Board } from "../../maze/paint/board.js";
import { exitsOf, outlineOf } from "../../maze/grid.js";
import { Playback } from "../../maze/playback.js";
import { Trail } from "../../maze/trail.js";
import { isPythonLoaded, askLatest } from "../../shared/python/client.js";
import { $, make, makeButton, reveal } from "../../shared/dom.js";
import { DOUBLE_TAP } from "../../shared/models/model.js";
import { report } from "../../shared/messages.js";
import { Thoughts } from "./thoughts.js";

/** @import { Scene } from "../../maze/paint/scene.js" */

export class ReplayViewer {
  #board = new Board($("#maze", HTMLCanvasElement));
  #thoughts = new Thoughts(this.#board);
  #fogLifted = $("#lifted", HTMLInputElement);
  /** @type {Uint8Array | undefined} */
  #exits;
  /**
   * The log's entries, by the move that wrote them.
   * @type {Map<number, HTMLElement>}
   */
  #notes = new Map();
  /** @type {HTMLElement | undefined} */
  #currentNote;
  #playback = new Playback("#playback", (step) => this.#seek(step));
  /** Asks Python for a replay, in place of any earlier request. With null, it only cancels. */
  #requestReplay = askLatest("replay.game", (replay) => this.show(replay), report);

  constructor() {
    this.#fogLifted.onchange = () => this.#paint(this.#board.scene);
  }

  /**
   * Have Python turn a game's record into a replay, and play it.
   * @param {Py.Args<"replay.game">} game
   */
  watch(game) {
    this.clear(isPythonLoaded ? "" : "The replay will appear when Python has started.");
    return this.#requestReplay(game);
  }

  /** Scroll to the replay. The delay stops a double tap from landing on something else. */
  reveal() {
    setTimeout(() => reveal($("#replay")), DOUBLE_TAP);
  }

  /**
   * Show a message in place of a replay.
   * @param {string} why
   */
  clear(why) {
    this.#requestReplay(null);
    this.show({ title: "", summary: why, faulty: false, log: [], game: null }, { autoplay: false });
  }

  /**
   * @param {Omit<Py.Replay, "number">} replay It is `faulty` if one of its bots failed.
   */
  show({ title, summary, faulty, log, game }, { autoplay = true } = {}) {
    $("#title").textContent = title;
    $("#status").textContent = summary;
    // The style sheet writes `data-why` over the empty maze.
    $("#replay").dataset.why = game ? "" : summary;
    this.#showLog(log);
    const scene = game && {
      ...outlineOf(game),
      exits: exitsOf(game.exits),
      trail: new Trail(game.size, game.trail),
    };
    this.#exits = scene?.exits;
    this.#paint(scene);
    this.#thoughts.begin(game?.thinker ?? null);
    this.#thoughts.add(game?.marks ?? []);
    // If a bot failed, open at the failure instead of playing from the start.
    this.#playback.load(scene?.trail.steps ?? 0, { playing: autoplay && !faulty });
  }

  /** @param {Scene | null} scene */
  #paint(scene) {
    const exits = this.#fogLifted.checked ? this.#exits : undefined;
    this.#board.show(scene && { ...scene, exits });
  }

  /**
   * List what the bot printed. Move 1 is chosen at step 0. "Move 0" is the architect's building,
   * which has no step in the replay, so its button goes to the start.
   * @param {Py.Replay["log"]} log
   */
  #showLog(log) {
    this.#notes.clear();
    for (const [move, text] of log) {
      const jump = () => this.#playback.go(Math.max(0, move - 1));
      const label = makeButton(move ? `Move ${move}` : "Building", jump, { className: "quiet" });
      this.#notes.set(move, make("li", {}, label, make("pre", {}, text)));
    }
    $("#log").replaceChildren(...this.#notes.values());
    $("#log").hidden = !log.length;
  }

  /**
   * Show one step, and highlight what was printed there.
   * @param {number} step
   */
  #seek(step) {
    this.#board.seek(step);
    this.#thoughts.paint();
    const note = this.#notes.get(step + 1);
    if (note === this.#currentNote) return;
    this.#currentNote?.classList.remove("current");
    (this.#currentNote = note)?.classList.add("current");
    if (note) $("#log").scrollTop = note.offsetTop;
  }
}
