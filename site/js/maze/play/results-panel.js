// The panel that appears after a game in free play. It replays the player's route beside that of a
// bot or a friend, and fills in the table of scores.
//
// "Free play" is the page on which any maze can be played. `opening` is the maze as the player
// first got it, and a "trail" is a route through it. The other route is the "rival", and a menu
// chooses it. A friend's game comes with the link that they shared.
import { job } from "../../shared/python/client.js";
import { $, tableRow } from "../../shared/dom.js";
import { Progress } from "../../shared/progress.js";
import { Board } from "../paint/board.js";
import { exitsOf, outlineOf } from "../grid.js";
import { Playback } from "../playback.js";
import { Trail } from "../trail.js";

export class ResultsPanel {
  #boards = ["#yours", "#theirs"].map((id) => new Board($(id, HTMLCanvasElement)));
  #menu = $("#solver", HTMLSelectElement);
  #progress = new Progress(8000);
  #playback = new Playback("#playback", (step) => {
    for (const board of this.#boards) board.seek(step);
  });

  hide() {
    this.#progress.cancel();
    this.#playback.pause();
    $("#results").hidden = true;
    $("#scores").replaceChildren();
  }

  /**
   * Show a finished game beside the friend's, if there is one, or else beside the default bot's.
   * @param {Py.PlayableMaze} opening
   * @param {Py.GameResult} result
   */
  show(opening, result) {
    const { maze } = opening;
    const scene = { ...outlineOf(opening), exits: exitsOf(result.exits) };
    $("#scoring-note").textContent = result.scoring_note;
    const { friend } = result;
    const [yours, theirs] = this.#boards;
    const rows = new Map([["own", result.own.row]]);
    const showScores = () => $("#scores").replaceChildren(...[...rows.values()].map(tableRow));
    const own = new Trail(scene.size, result.own.trail);
    /**
     * @param {string} solver A bot's name, or "" for the friend.
     * @param {Py.ScoredGame} run
     */
    const compare = (solver, { row, trail }) => {
      const rival = new Trail(scene.size, trail);
      rows.set(solver, row);
      showScores();
      theirs.show({ ...scene, trail: rival, colour: "rival" });
      this.#playback.load(Math.max(own.steps, rival.steps));
    };
    const loadRival = () => {
      const solver = this.#menu.value;
      theirs.show(null);
      this.#progress.run("Running the bot", async (options) =>
        compare(
          solver,
          friend && !solver ? friend : await job("result.rival", { maze, solver }, options),
        ),
      );
    };
    $("#friend", HTMLOptionElement).hidden = $("#friend", HTMLOptionElement).disabled = !friend;
    this.#menu.value = friend ? "" : (this.#menu.dataset.default ?? "");
    this.#menu.onchange = loadRival;
    $("#results").hidden = false;
    yours.show({ ...scene, trail: own });
    this.#playback.load(own.steps);
    showScores();
    loadRival();
  }
}
