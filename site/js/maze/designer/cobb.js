// The maze designer's controls for Cobb's test, a game for two from the film Inception. One person
// has two minutes to draw a maze, and the other has one minute to solve it. This file shows the
// countdown, and the dialog that hands the maze over. models/cobbs-test.js keeps the time.
//
// The test goes from "drawing", through "finishing" while Python applies the last strokes, to
// "drawn". If Python's `analysis` of the maze then finds a problem, its designer forfeits.
import { newId } from "../../shared/models/model.js";
import { ask } from "../../shared/python/client.js";
import { copy } from "../../shared/clipboard.js";
import { countdownText } from "../../shared/clock.js";
import { $, siteUrl } from "../../shared/dom.js";
import { guardAgainstDoubleTap } from "../../shared/double-tap.js";
import { report } from "../../shared/messages.js";

/**
 * @param {import("./models/cobbs-test.js").CobbsTest} test
 * @param {import("./models/draft.js").Draft} draft The model of the maze.
 * @param {import("./pencil.js").Pencil} pencil Turns the pointer's movements into edits.
 */
export function wireCobbsTest(test, draft, pencil) {
  const dialog = $("#hand-over", HTMLDialogElement);

  /** Return a link with a new id, so that each solver starts a separate game. */
  async function newLink() {
    const { maze } = draft.analysis;
    const link = await ask("designer.cobb_link", { maze, invitation: newId() });
    return siteUrl(`maze/#maze=${link}`);
  }

  test.watch((state) => {
    const problem = state.tag === "drawn" ? draft.analysis.problem : "";
    $(".toy").dataset.state = state.tag === "drawing" ? "timed" : "playing";
    $("#time").textContent = countdownText("left" in state ? state.left : 0);
    $("#hand-over-again").hidden = state.tag !== "drawn" || Boolean(problem);
    $("#invitations", HTMLFieldSetElement).disabled = state.tag !== "drawn";
    $("#invitations").hidden = Boolean(problem);
    $("#forfeit").hidden = !problem;
    $("#forfeit span").textContent = problem;
    if (state.tag === "off") dialog.close();
    if (state.tag !== "finishing") return;
    pencil.cancel();
    guardAgainstDoubleTap($("#hand-over form"));
    dialog.showModal();
  });
  $("#cobb").onclick = async () => {
    for (const part of ["#cobb", "#maze"]) guardAgainstDoubleTap($(part));
    await test.begin(1000 * Number($("#time").dataset.seconds)).catch(report);
    // If these do not all fit on screen, the later ones win: the clock, and the instruction above it.
    for (const part of ["#maze", ".toolbar", ".toy header"])
      $(part).scrollIntoView({ block: "nearest" });
    $("#maze").focus({ preventScroll: true });
  };
  $("#done").onclick = () => draft.playable().then(() => test.finish(), report);
  $("#cancel-test").onclick = () => test.cancel();
  $("#hand-over-again").onclick = () => dialog.showModal();
  $("#copy-test").onclick = () => copy(newLink(), "The link to the test");
  // The test replaces this page in the history, so that Back does not show the solver the maze.
  $("#solve-here").onclick = () =>
    Promise.all([newLink(), draft.saved()]).then(([link]) => location.replace(link), report);
}
