// Shows one tournament on the arena page: its standings, and a replay of any of its games.
//
// In a tournament, every "solver" bot walks the mazes that every "architect" bot builds. The games
// between one architect and one solver are a "pairing". A tournament's `places` are its ranking,
// and `places.own` is about the visitor's own bot, if one played: a sentence and a game to watch.
import { showQuery } from "../../shared/address.js";
import { $, $$, embeddedResult, markResults } from "../../shared/dom.js";
import { ReplayViewer } from "./replay-viewer.js";
import { markPairing, showPlaces, showStandings } from "./standings.js";

/** @import { Form } from "../../shared/form.js" */

export class TournamentView {
  /** At first this is the default tournament, which the build played and embedded in the HTML. */
  tournament = embeddedResult("arena.tournament");
  /**
   * The URL query that brings this tournament back. It is "" if none can, because the visitor's own
   * bots played and the results were too large to store.
   */
  query = "";
  #viewer = new ReplayViewer();
  gameMenu = $("#game", HTMLSelectElement);

  /**
   * Start with the default tournament and one of its games, which the build embedded in the page.
   * @param {Form<any>} form The tournament's settings.
   */
  constructor(form) {
    this.form = form;
    this.show(this.tournament, form.queryString);
    const replay = embeddedResult("replay.game");
    this.#selectGame(this.tournament.games[replay.number - 1]);
    this.#viewer.show(replay, { autoplay: false });
    this.gameMenu.onchange = () => this.replay(this.gameMenu.value);
    $("#to-games").onclick = () => this.#goToGame();
  }

  /**
   * Show a tournament's standings.
   * @param {Py.Tournament} tournament
   * @param {string} query
   */
  show(tournament, query) {
    this.tournament = tournament;
    this.query = query;
    showPlaces(tournament.places);
    showBotBanner(tournament.places.own?.text ?? "", "to-games");
    showStandings(tournament, (architect, solver) => {
      const [game] = this.#gamesOf({ architect, solver });
      if (game) this.#goToGame(game.number);
    });
    $("#last-results").hidden = true;
    this.form.showError();
    markResults("fresh"); // The standings were hidden or dimmed while they were out of date.
  }

  /**
   * Replay a game, and put its number in the address.
   * @param {string | number | null} [number] By default, or if there is no such game, it is one
   *   that the visitor's own bot played, or else the first.
   */
  replay(number) {
    const { games, places } = this.tournament;
    const numbered = (/** @type {unknown} */ n) => games.find((game) => game.number === Number(n));
    const game = numbered(number) ?? numbered(places.own?.game) ?? games[0];
    if (!game) return;
    this.#selectGame(game);
    // If no address can bring this game back, the address keeps only the form's changed settings.
    const settingsQuery = this.form.hasCustomValues ? this.form.queryString : "";
    showQuery(this.query ? `${this.query}&game=${game.number}` : settingsQuery);
    const solver = this.tournament.solvers.find(({ name }) => name === game.solver);
    this.#viewer.watch({ record: game.record, is_built_in: Boolean(solver?.is_built_in) });
  }

  /** @param {number} [number] */
  #goToGame(number) {
    this.replay(number);
    this.#viewer.reveal();
  }

  /** @param {{architect: string, solver: string}} pairing */
  #gamesOf({ architect, solver }) {
    const { games } = this.tournament;
    return games.filter((game) => game.architect === architect && game.solver === solver);
  }

  /**
   * Fill the menu with the games of one game's pairing, and select that game.
   * @param {Py.ListedGame} selected
   */
  #selectGame(selected) {
    const options = this.#gamesOf(selected).map(({ size, round, status, number }) => {
      const label = `Size ${size}, round ${round}${status === "solved" ? "" : `: ${status}`}`;
      return new Option(label, String(number), false, number === selected.number);
    });
    this.gameMenu.replaceChildren(...options);
    markPairing(selected.architect, selected.solver);
  }
}

/**
 * Show the banner about the visitor's own bot, or with no text hide it.
 * @param {string} text
 * @param {"to-games" | "enter"} [buttonId] Which of the banner's buttons to show.
 */
export function showBotBanner(text, buttonId) {
  $("#rank").textContent = text;
  $("#rank-line").hidden = !text;
  for (const button of $$("#rank-line button")) button.hidden = button.id !== buttonId;
}
