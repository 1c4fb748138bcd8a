// The game that a person is playing: its board, its clock, and what is kept of it.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { Clock, clockText } from "../shared/clock.js";
import { $ } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { notifyDamage } from "../shared/storage.js";
import { ResultsPanel } from "./results-panel.js";
import { FollowingBoard } from "./following-board.js";
import { Game } from "./game.js";
import { exitsOf } from "./grid.js";
import {
  forgetGame,
  keepBest,
  keepGame,
  noteRevealed,
  recallBest,
  recallGame,
  recallRevealed,
} from "./records.js";

export class GameInPlay {
  board = new FollowingBoard($("#maze", HTMLCanvasElement));
  /** @type {Game | null} */
  game = null;
  /** @type {Py.Opening | null} */
  #wanted = null;
  /** What the player has done that Python has not yet heard of. @type {import("./controls.js").Action[]} */
  #queue = [];
  #sending = false;
  #clock = new Clock(
    $("#time"),
    () => this.end(),
    () => this.save(),
  );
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
  async open(opening, { hinted = false, practice = false } = {}) {
    this.#wanted = opening;
    const { id } = opening;
    const [stored, best, revealed] = await Promise.all([
      recallGame(id),
      recallBest(id),
      recallRevealed(id),
    ]);
    const turn = stored && (await this.#restore(opening, stored.moves));
    if (this.#wanted !== opening) return;
    const kept = turn && stored;
    const game = (this.game = new Game(opening, turn));
    game.over ||= Boolean(kept?.over);
    game.hinted = Boolean(hinted || kept?.hinted);
    game.practice = Boolean(kept?.over ? kept.practice : practice || revealed);
    // Leaving the page stops a stopwatch, but not a countdown.
    const away = opening.limit && kept && !game.over ? Date.now() - kept.at : 0;
    this.#clock.set((kept?.time ?? 0) + away, opening.limit);
    $(".toy").dataset.state = opening.limit ? "tested" : "playing";
    this.#showBest(best);
    this.#show(game);
    if (kept?.over) await this.#showResult(game);
    else if (game.over) await this.#finish(game);
    else if (away) this.#clock.start();
    this.#send();
  }

  /** What the player has been shown of the maze still counts against the new game. */
  async restart() {
    if (!this.game) return;
    const { opening, over, hinted, practice } = this.game;
    this.clear();
    await forgetGame(opening.id);
    await this.open(opening, { hinted: hinted && !over, practice: practice || over });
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
    keepGame(game.opening.id, { ...game.attempt, time: this.#clock.time });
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
    const { title } = game.opening;
    $("#title").textContent = game.practice
      ? `${title}. Practice: you have seen this maze.`
      : title;
    $("#steps").textContent = String(game.trail.steps);
    $("#status").textContent = game.whereabouts;
  }

  /** @param {import("./records.js").Best} [best] */
  #showBest(best) {
    if (best) $("#best").textContent = `${best.steps} in ${clockText(best.time)}`;
  }

  /** @param {Game} game */
  async #finish(game) {
    const { id } = game.opening;
    this.#clock.stop();
    const { time } = this.#clock;
    // Another tab may have revealed the maze meanwhile.
    const revealed = await noteRevealed(id, game.practice ? undefined : game.attempt);
    game.practice ||= Boolean(revealed);
    await keepGame(id, { ...game.attempt, time, over: true });
    await this.#showResult(game, time);
  }

  /** @param {Game} game */
  async #showResult(game, time = this.#clock.time) {
    const { opening, attempt, trail } = game;
    if (game === this.game) $(".toy").dataset.state = "over";
    const first = (await recallRevealed(opening.id))?.first;
    const outcome = await ask("maze.outcome", {
      maze: opening.maze,
      attempt,
      link: opening.link,
      first: game.practice && first?.id === opening.id ? first : null,
    });
    const best = outcome.sets_best ? { steps: trail.steps, time } : undefined;
    if (best) await keepBest(opening.id, best);
    if (game !== this.game) return;
    const scene = { ...opening, exits: exitsOf(outcome.exits) };
    this.#showBest(best);
    this.#show(game);
    this.board.show({ ...scene, trail, path: outcome.path });
    $("#status").textContent = outcome.summary;
    this.#results.show(opening.maze, scene, outcome);
  }
}
