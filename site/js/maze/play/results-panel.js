// After a game: the scores, and the player's thread replayed beside a rival's.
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

  /** @param {Py.PlayableMaze} opening @param {Py.GameResult} outcome */
  show(opening, outcome) {
    const { maze } = opening;
    const scene = { ...outlineOf(opening), exits: exitsOf(outcome.exits) };
    $("#scoring-note").textContent = outcome.scoring_note;
    const { friend } = outcome;
    const [yours, theirs] = this.#boards;
    const rows = new Map([["own", outcome.own.row]]);
    const tabulate = () => $("#scores").replaceChildren(...[...rows.values()].map(tableRow));
    const own = new Trail(scene.size, outcome.own.trail);
    /** @param {string} solver None for the friend. @param {Py.ScoredGame} run */
    const compare = (solver, { row, trail }) => {
      const rival = new Trail(scene.size, trail);
      rows.set(solver, row);
      tabulate();
      theirs.show({ ...scene, trail: rival, colour: "blue" });
      this.#playback.load(Math.max(own.steps, rival.steps));
    };
    const choose = () => {
      const solver = this.#menu.value;
      theirs.show(null);
      this.#progress.run("Sending in the bot", async (options) =>
        compare(
          solver,
          friend && !solver ? friend : await job("result.rival", { maze, solver }, options),
        ),
      );
    };
    $("#friend", HTMLOptionElement).hidden = $("#friend", HTMLOptionElement).disabled = !friend;
    this.#menu.value = friend ? "" : (this.#menu.dataset.default ?? "");
    this.#menu.onchange = choose;
    $("#results").hidden = false;
    yours.show({ ...scene, trail: own });
    this.#playback.load(own.steps);
    tabulate();
    choose();
  }
}
