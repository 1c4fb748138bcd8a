// The panel that appears after a game in free play. It replays the player's route beside a rival's,
// and fills in the table of scores. A menu chooses the rival: a bot, or the friend whose game came
// with a shared link.
import { copy } from "../../shared/clipboard.js";
import { ask, job } from "../../shared/python/client.js";
import { $, siteUrl, tableRow } from "../../shared/dom.js";
import { Progress } from "../../shared/progress.js";
import { Board } from "../paint/board.js";
import { exitsOf, outlineOf } from "../grid.js";
import { Playback } from "../playback.js";
import { Trail } from "../trail.js";

/** @import { Finished } from "../models/game-state.js" */

/** The menu's value for the friend. Its other values are the bots' names. */
const FRIEND = "";

const boards = ["#yours", "#theirs"].map((id) => new Board($(id, HTMLCanvasElement)));
const [yours, theirs] = boards;
const menu = $("#solver", HTMLSelectElement);
const progress = new Progress(8000);
const playback = new Playback("#playback", (step) => boards.forEach((board) => board.seek(step)));

export function hideResults() {
  progress.cancel();
  playback.pause();
  $("#results").hidden = true;
  $("#scores").replaceChildren();
}

/**
 * Show a finished game beside the friend's, if there is one, or else beside the default bot's.
 * @param {Finished} game
 */
export function showResults(game) {
  const { maze, size } = game.puzzle;
  const { own, friend, exits, scoring_note } = game.result;
  const scene = { ...outlineOf(game.puzzle), exits: exitsOf(exits) };
  const ownTrail = new Trail(size, own.trail);
  /** The table's rows: the player's, and one for each rival that has been chosen so far. */
  const rows = new Map([["own", own.row]]);
  const showScores = () => $("#scores").replaceChildren(...[...rows.values()].map(tableRow));

  /** @param {import("../../shared/progress.js").Options} options */
  async function showRival(options) {
    const solver = menu.value;
    theirs.show(null);
    const isFriend = friend && solver === FRIEND;
    const rival = isFriend ? friend : await job("result.rival", { maze, solver }, options);
    const trail = new Trail(size, rival.trail);
    rows.set(solver, rival.row);
    showScores();
    theirs.show({ ...scene, trail, colour: "rival" });
    playback.load(Math.max(ownTrail.steps, trail.steps));
  }

  $("#scoring-note").textContent = scoring_note;
  $("#friend").hidden = $("#friend", HTMLOptionElement).disabled = !friend;
  menu.value = friend ? FRIEND : (menu.dataset.default ?? "");
  menu.onchange = () => progress.run("Running the bot", showRival);
  $("#results").hidden = false;
  yours.show({ ...scene, trail: ownTrail });
  playback.load(ownTrail.steps);
  showScores();
  showChallengeButton(game);
  progress.run("Running the bot", showRival);
}

/**
 * Set up the button that copies a link to this maze and game, for a friend to beat.
 *
 * A maze with a time limit is Cobb's test, which one person designs for another to solve. There the
 * link goes back to the designer, to show them the result.
 * @param {Finished} game
 */
function showChallengeButton({ puzzle, result, status }) {
  const cobb = puzzle.limit > 0;
  const tally = puzzle.similar.kind === "tally";
  // Send the first game in this maze, since later ones are only practice.
  const { played } = status.first ?? result;
  // If the test came with a game already in it, this is the designer, who has nothing to send.
  $("#challenge").hidden = cobb && puzzle.initial_entries.length > 0;
  $("#challenge").textContent = cobb ? "Send the result back" : "Challenge a friend";
  $("#challenge").onclick = () => {
    const link = ask("result.challenge", { maze: puzzle.maze, played, cobb, tally });
    const address = link.then((text) => siteUrl(`maze/#maze=${text}`));
    copy(address, cobb ? "A link to the result" : "A link to this maze");
  };
}
