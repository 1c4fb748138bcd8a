import { solvedLevels } from "../levels/progress.js";
import { $ } from "../shared/dom.js";
import { keep, recall } from "../shared/storage.js";

/** Offer level 1 to someone who has played nothing, until they skip it. @param {boolean} hasPlayed */
export async function offerLevels(hasPlayed) {
  /** @param {boolean} offered */
  const show = (offered) => {
    $("#newcomer").hidden = !offered;
    $("#promise").hidden = offered;
  };
  $("#skip-levels").onclick = () => {
    show(false);
    keep("skipped-levels", true);
  };
  show(!hasPlayed && !(await recall("skipped-levels", Boolean)) && !(await solvedLevels()).size);
}
