// Shows the player's daily game beside that of a friend (the "rival") who sent them a link. The
// friend's route would spoil the maze, so it is not decoded until the player's own game has ended.
// Each fork on the way to the end gets a tick or a cross, for whether the right branch was taken.
import { exitsOf, outlineOf } from "../grid.js";
import { Board } from "../paint/board.js";
import { markFor } from "../play/fork-marks.js";
import { Trail } from "../trail.js";
import { askLatest } from "../../shared/python/client.js";
import { UserError } from "../../shared/python/errors.js";
import { clockText } from "../../shared/clock.js";
import { $ } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";

/** @import { Daily } from "../models/daily.js" */
/** @import { CountedGame } from "./daily-page.js" */

const boards = ["#yours", "#theirs"].map((id) => new Board($(id, HTMLCanvasElement)));
/**
 * The player's finished game, kept for when Python has decoded the friend's.
 * @type {(CountedGame & {daily: Daily}) | null}
 */
let ownGame = null;

// `askRival` has Python decode the friend's link, and passes the newest answer to `show`.
const askRival = askLatest("daily.rival", show, (error) => {
  report(error);
  if (error instanceof UserError) ownGame?.daily.dropRival().catch(report);
});

/**
 * Compare the player's game with the friend's, if the day has one.
 * @param {Daily} daily
 * @param {CountedGame | null} ended The game that counts, if it has ended.
 */
export function showRival(daily, ended) {
  const link = daily.state.tag === "open" && daily.state.rival;
  ownGame = ended && { ...ended, daily };
  $("#rival").hidden = $("#rival-verdict").hidden = true;
  // With nothing to compare, null cancels any earlier request.
  askRival(link && ended ? { maze: ended.puzzle.maze, link, played: ended.result.played } : null);
}

/** @param {Py.Rival} rival */
function show(rival) {
  if (!ownGame) return;
  const { puzzle, result } = ownGame;
  const scene = { ...outlineOf(puzzle), exits: exitsOf(result.exits) };
  const mine = { run: result.own, forks: result.forks, time: result.played.time };
  $("#rival").hidden = $("#rival-verdict").hidden = false;
  $("#rival-verdict").textContent = rival.text;
  // Fill in both sides: 0 is the player and 1 the friend. A `run` is a scored game, and the first
  // item of its `row` is the player's label.
  [mine, rival].forEach(({ run, forks, time }, side) => {
    const trail = new Trail(puzzle.size, run.trail);
    boards[side].show({ ...scene, trail, colour: side ? "rival" : undefined });
    $(`#rival-time-${side}`).textContent = `${run.row[0]}: ${run.summary}, ${clockText(time)}`;
    $(`#rival-marks-${side}`).replaceChildren(...forks.map(markFor));
  });
}
