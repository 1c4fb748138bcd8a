// The line under the date: an offer of the levels, the way to today's maze, or else the promise.
import { solvedLevels } from "../levels/progress.js";
import { $ } from "../shared/dom.js";
import { keep, recall } from "../shared/storage.js";

/** Someone who has played nothing is offered level 1, until they skip it. @param {boolean} hasPlayed @param {boolean} isToday */
export async function showByline(hasPlayed, isToday) {
  const isNew =
    !hasPlayed && !(await recall("skipped-levels", Boolean)) && !(await solvedLevels()).size;
  $("#newcomer").hidden = !isNew;
  $("#other-day").hidden = isNew || isToday;
  $("#promise").hidden = isNew || !isToday;
  $("#skip-levels").onclick = async () => {
    await keep("skipped-levels", true);
    showByline(true, isToday);
  };
}
