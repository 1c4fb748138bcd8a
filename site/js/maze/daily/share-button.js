// The Share button of a daily maze, which sends the player's result and a link to the same maze.
import { share } from "../../shared/clipboard.js";
import { clockText } from "../../shared/clock.js";
import { $, siteUrl } from "../../shared/dom.js";
import { report } from "../../shared/messages.js";
import { askLatest } from "../../shared/python/client.js";

const PAGES = { quick: "maze/daily/", tally: "maze/tally/" };

/** Has Python write the text. Calling it with null cancels the last request. */
const askForText = askLatest("daily.share", showButton, report);

/**
 * Prepare the text to share. Safari allows sharing only during a tap, so it must be ready before.
 * @param {import("../models/daily.js").Daily} daily
 * @param {import("./daily-page.js").CountedGame | null} game With none, the button is hidden.
 */
export function prepareShare({ state, series }, game) {
  if (!game) $("#share").hidden = true;
  if (!game || state.tag !== "open") return askForText(null);
  const { heading, date } = state;
  const { played } = game.result;
  const address = siteUrl(`${PAGES[series]}?date=${date}`);
  askForText({ maze: game.puzzle.maze, heading, played, time: clockText(played.time), address });
}

/** @param {string} text */
function showButton(text) {
  $("#share").hidden = false;
  $("#share").onclick = () => share(text, "Your result");
}
