// A game's replay, in the fog or out of it, with what the bot printed at each move.
import { Board } from "../../maze/paint/board.js";
import { exitsOf, outlineOf } from "../../maze/grid.js";
import { Playback } from "../../maze/playback.js";
import { Trail } from "../../maze/trail.js";
import { isPythonLoaded, latest } from "../../shared/python/client.js";
import { $, make, reveal } from "../../shared/dom.js";
import { DOUBLE_TAP } from "../../shared/models/model.js";
import { report } from "../../shared/messages.js";
import { Thoughts } from "./thoughts.js";

export class ReplayViewer {
  #board = new Board($("#maze", HTMLCanvasElement));
  #thoughts = new Thoughts(this.#board);
  #lifted = $("#lifted", HTMLInputElement);
  /** @type {Uint8Array | undefined} */
  #exits;
  /** The log's entries, by the move that wrote them. @type {Map<number, HTMLElement>} */
  #notes = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #playback = new Playback("#playback", (step) => this.#seek(step));
  #ask = latest("replay.game", (replay) => this.show(replay, true), report);

  constructor() {
    this.#lifted.onchange = () => this.#paint(this.#board.scene);
  }

  /** @param {Py.Args<"replay.game">} game */
  watch(game) {
    this.clear(isPythonLoaded ? "" : "The replay will appear when Python has started.");
    return this.#ask(game);
  }

  /** Bring the board and its controls into view, once a double tap can land on nothing else. */
  reveal() {
    setTimeout(() => reveal($("#replay")), DOUBLE_TAP);
  }

  /** @param {string} why */
  clear(why) {
    this.#ask(null);
    this.show({ title: "", summary: why, faulty: false, log: [], game: null }, false);
  }

  /** @param {Omit<Py.Replay, "number">} replay @param {boolean} playing */
  show({ title, summary, faulty, log, game }, playing) {
    $("#title").textContent = title;
    $("#status").textContent = summary;
    $("#replay").dataset.why = game ? "" : summary;
    this.#list(log);
    const scene = game && {
      ...outlineOf(game),
      exits: exitsOf(game.exits),
      trail: new Trail(game.size, game.trail),
    };
    this.#exits = scene?.exits;
    this.#paint(scene);
    this.#thoughts.begin(game?.thinker ?? null);
    this.#thoughts.add(game?.marks ?? []);
    // A game that went wrong opens where it did.
    this.#playback.load(scene?.trail.steps ?? 0, { playing: playing && !faulty });
  }

  /** @param {import("../../maze/paint/scene.js").Scene | null} scene */
  #paint(scene) {
    this.#board.show(scene && { ...scene, exits: this.#lifted.checked ? this.#exits : undefined });
  }

  /** Move 1 is chosen at step 0, and an architect's notes come before any move. @param {Py.Replay["log"]} log */
  #list(log) {
    this.#notes.clear();
    for (const [move, text] of log) {
      const label = make(
        "button",
        { type: "button", className: "quiet" },
        move ? `Move ${move}` : "Building",
      );
      label.onclick = () => this.#playback.go(move - 1);
      this.#notes.set(move, make("li", {}, label, make("pre", {}, text)));
    }
    $("#log").replaceChildren(...this.#notes.values());
    $("#log").hidden = !log.length;
  }

  /** @param {number} step */
  #seek(step) {
    this.#board.seek(step);
    this.#thoughts.paint();
    const note = this.#notes.get(step + 1);
    if (note === this.#current) return;
    this.#current?.classList.remove("current");
    (this.#current = note)?.classList.add("current");
    if (note) $("#log").scrollTop = note.offsetTop;
  }
}
