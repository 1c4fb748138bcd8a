// The game that a person is playing: its board, its clock, and what is kept of it.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { Clock, clockText } from "../shared/clock.js";
import { $ } from "../shared/dom.js";
import { report } from "../shared/notice.js";
import { notifyDamage } from "../shared/storage.js";
import { ResultsPanel } from "./results-panel.js";
import { FollowingBoard } from "./following-board.js";
import { Game } from "./game.js";
import { exitsOf } from "./grid.js";
import { forgetGame, keepGame, offerBest, recallBest, recallGame } from "./records.js";

export class GameInPlay {
  board = new FollowingBoard($("#maze", HTMLCanvasElement));
  /** @type {Game | null} */
  game = null;
  /** @type {Py.Opening | null} */
  #wanted = null;
  /** What the player has done that Python has not yet heard of. @type {import("./controls.js").Action[]} */
  #queue = [];
  #sending = false;
  #clock = new Clock($("#time"), () => this.end());
  #results = new ResultsPanel();

  /** Take the game away. Moves made from now on wait for the next. */
  clear() {
    this.save();
    this.game = this.#wanted = null;
    this.#queue = [];
    this.#clock.set();
    this.#results.hide();
    this.board.show(null);
    $("#steps").textContent = "0";
    $("#best").textContent = "–";
    $("#status").textContent = $("#title").textContent = "";
    $(".toy").dataset.state = "playing";
  }

  /** Lay out a maze, with the game that was left in it. @param {Py.Opening} opening */
  async open(opening) {
    this.#wanted = opening;
    const [kept, best] = await Promise.all([recallGame(opening.id), recallBest(opening.id)]);
    const turn = kept && (await this.#restore(opening, kept.moves));
    if (this.#wanted !== opening) return;
    const game = (this.game = new Game(opening, turn));
    game.hinted = Boolean(turn && kept?.hinted);
    // Leaving the page stops a stopwatch, but not a countdown.
    const away = opening.limit && kept ? Date.now() - kept.at : 0;
    this.#clock.set(turn && kept ? kept.time + away : 0, opening.limit);
    $("#title").textContent = opening.title;
    $(".toy").dataset.state = opening.limit ? "tested" : "playing";
    this.#showBest(best);
    this.#show(game);
    if (game.over) this.#finish(game).catch(report);
    else if (away && turn) this.#clock.start();
    this.#send();
  }

  async restart() {
    const opening = this.game?.opening;
    if (!opening) return;
    this.clear();
    forgetGame(opening.id);
    await this.open(opening);
  }

  /** @param {import("./controls.js").Action} action */
  act(action) {
    this.#clock.tick();
    this.#queue.push(action);
    this.#send();
  }

  /** Stop the game where it stands. */
  end() {
    if (!this.game || this.game.over) return;
    this.game.over = true;
    this.#finish(this.game).catch(report);
  }

  save() {
    const { game } = this;
    if (!game || game.over || !(game.moves || game.hinted)) return;
    keepGame(game.opening.id, { moves: game.moves, time: this.#clock.time, hinted: game.hinted });
  }

  /** @param {Py.Opening} opening @param {string} moves */
  async #restore({ maze }, moves) {
    try {
      return await ask("maze.restore", { maze, moves });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notifyDamage("game");
    }
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.game && !this.game.over && this.#queue.length) {
      const game = this.game;
      const before = game.moves;
      const played = await game.play(this.#queue.splice(0)).catch(report);
      if (game !== this.game || !played) continue;
      this.#show(game);
      this.save();
      if (game.over) this.#finish(game).catch(report);
      else if (game.moves !== before) this.#clock.start();
    }
    this.#sending = false;
  }

  /** @param {Game} game */
  #show(game) {
    this.board.show({ ...game.opening, trail: game.trail, path: game.hint });
    $("#steps").textContent = String(game.trail.steps);
    $("#status").textContent = game.whereabouts;
  }

  /** @param {import("./records.js").Best} [best] */
  #showBest(best) {
    if (best) $("#best").textContent = `${best.steps} in ${clockText(best.time)}`;
  }

  /** @param {Game} game */
  async #finish(game) {
    const { opening, hinted, trail } = game;
    this.#clock.stop();
    $(".toy").dataset.state = "over";
    const { time } = this.#clock;
    const outcome = await ask("maze.outcome", { ...game.state, hinted, link: opening.link });
    await forgetGame(opening.id);
    const counts = outcome.finished && !hinted;
    const best = counts ? await offerBest(opening.id, { steps: trail.steps, time }) : undefined;
    if (game !== this.game) return;
    const scene = { ...opening, exits: exitsOf(outcome.exits) };
    this.#showBest(best);
    this.board.show({ ...scene, trail, path: outcome.path });
    $("#status").textContent = outcome.summary;
    this.#results.show(opening.maze, scene, outcome);
  }
}
