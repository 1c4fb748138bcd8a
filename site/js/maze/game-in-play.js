// The game that a person is playing: its board, its clock, and what is kept of it.
import { ask } from "../python/client.js";
import { Refusal } from "../python/errors.js";
import { Clock } from "../shared/clock.js";
import { $, make } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { notify, report } from "../shared/messages.js";
import { notifyDamage } from "../shared/storage.js";
import { Game } from "./game.js";
import { exitsOf, outlineOf, WAYS } from "./grid.js";
import { PlayerBoard } from "./player-board.js";
import {
  forgetGame,
  keepBest,
  keepGame,
  noteRevealed,
  onGameChanged,
  recallGame,
  recallRevealed,
} from "./records.js";
import { Review } from "./review.js";

/**
 * @typedef {object} Hooks What a page adds to the game.
 * @property {() => void} [cleared]
 * @property {(game: Game) => void} [opened]
 * @property {(game: Game) => void} [moved]
 * @property {(game: Game, result: Py.GameResult, time: number) => Promise<unknown>} [ended] To keep what it must. Called again at each later visit.
 * @property {(game: Game, result: Py.GameResult) => void} [reviewed] The result is now on screen.
 */

export class GameInPlay {
  board = new PlayerBoard($("#maze", HTMLCanvasElement));
  /** @type {Game | null} */
  game = null;
  /** @type {Py.Opening | null} */
  #wanted = null;
  /** What the player has done that Python has not yet heard of. @type {import("./controls.js").Action[]} */
  #queue = [];
  /** How many of those were done with no maze to see, while Python was loading. */
  #blind = 0;
  #sending = false;
  #clock = new Clock(
    $("#time"),
    () => this.end(),
    () => this.save(),
  );
  #review = new Review(this.board);

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    document.addEventListener("visibilitychange", () => this.save());
    onGameChanged((id) => this.#catchUp(id).catch(report));
  }

  /** Give the arrow keys back to the maze. */
  focus() {
    this.board.canvas.focus({ preventScroll: true });
    this.board.canvas.scrollIntoView({ block: "nearest" });
  }

  /** Take the game away. Moves made from now on wait for the next. */
  clear() {
    this.save();
    if (this.game?.over) guardAgainstDoubleTap($(".pad"));
    this.game = this.#wanted = null;
    [this.#queue, this.#blind] = [[], 0];
    this.#clock.set();
    this.#review.clear();
    this.board.showGame(null);
    $("#steps").textContent = "0";
    $("#par").textContent = "–";
    $("#practice").hidden = true;
    $("#status").textContent = $("#title").textContent = "";
    $(".toy").dataset.state = "playing";
    this.hooks.cleared?.();
  }

  /** Lay out a maze, with the game that was left in it. @param {Py.Opening} opening */
  async open(opening, { hinted = false, practice = false } = {}) {
    this.#wanted = opening;
    const { id } = opening;
    if (opening.exits) await noteRevealed(id);
    const [stored, revealed] = await Promise.all([recallGame(id), recallRevealed(id)]);
    const turn = stored && (await this.#restore(opening, stored.moves));
    await this.#dropHarm(opening.maze, turn ? turn.moves : "");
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
    this.#show(game);
    this.hooks.opened?.(game);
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
    if (!this.game && document.documentElement.dataset.python !== "ready") this.#blind++;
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
  async #restore({ id, maze, shaded }, moves) {
    try {
      return await ask("maze.restore", { maze, moves, shaded });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notifyDamage("game");
      await forgetGame(id);
    }
  }

  /** Moves that were made blind are played only as far as they cost nothing. @param {string} maze @param {string} moves */
  async #dropHarm(maze, moves) {
    const queue = this.#queue;
    const actions = queue.slice(0, this.#blind);
    if (!actions.length) return;
    this.#blind = 0;
    const harmless = await ask("maze.harmless", { maze, moves, actions });
    if (queue.splice(harmless, actions.length - harmless).length)
      notify("Some moves came before the maze did. They would have cost you, and were left out.");
  }

  /** One maze has one game, in however many tabs it is open. @param {string} id */
  async #catchUp(id) {
    const { game } = this;
    if (game?.opening.id !== id || game.over) return;
    const kept = await recallGame(id);
    // A page that is being left stores its game once more, which may by then be behind this one.
    const isNews = kept
      ? kept.over || !game.moves.startsWith(kept.moves) || (kept.hinted && !game.hinted)
      : game.moves || game.hinted;
    if (!isNews || game !== this.game) return;
    this.game = null; // So that it is not saved over the other tab's.
    this.clear();
    await this.open(game.opening);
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
      this.hooks.moved?.(game);
      if (game.over) this.#finish(game).catch(report);
      else if (game.moves !== before) this.#clock.start();
    }
    this.#sending = false;
  }

  /** @param {Game} game */
  #show(game) {
    const { opening, trail, turn, practice } = game;
    const exits = opening.exits ? exitsOf(opening.exits) : undefined;
    this.board.showGame({
      ...outlineOf(opening),
      exits,
      trail,
      path: turn.hint?.step,
      shaded: turn.cut_off,
    });
    $("#title").textContent = opening.title;
    $("#practice").hidden = !practice;
    $("#steps").textContent = trail.steps.toLocaleString("en");
    $("#par").textContent = opening.par.toLocaleString("en");
    $("#overview").hidden = this.board.fits(opening.size);
    const unseen = make("span", { className: "unseen" }, ` ${turn.whereabouts}`);
    $("#status").replaceChildren(turn.hint?.text ?? turn.advice, unseen);
    $("#status").className = turn.hint ? "hint" : "";
    const sides = parseInt(turn.trail.exits.slice(-1), 16);
    for (const [side, way] of Object.entries(WAYS)) {
      $(`[data-way=${way}]`).classList.toggle("shut", !(sides & Number(side)));
    }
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
    await this.#showResult(game, time, true);
  }

  /** @param {Game} game */
  async #showResult(game, time = this.#clock.time, justNow = false) {
    const { opening, attempt, trail } = game;
    const first = (await recallRevealed(opening.id))?.first;
    const result = await ask("result.outcome", {
      maze: opening.maze,
      attempt,
      link: opening.link,
      first: game.practice && first?.id === opening.id ? first : null,
    });
    if (result.sets_best) await keepBest(opening.id, { steps: trail.steps, time });
    await this.hooks.ended?.(game, result, time);
    await this.board.arrived();
    if (game !== this.game) return;
    $(".toy").dataset.state = "over";
    $("#practice").hidden = !game.practice;
    $("#status").className = "";
    if (justNow) guardAgainstDoubleTap($(".actions"));
    this.#review.show(game, result, justNow && !opening.exits);
    this.hooks.reviewed?.(game, result);
  }
}
