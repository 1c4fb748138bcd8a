// Paints the architect's half of Cobb's test, and hears its buttons.
import { hidesMaze } from "../models/games/cobbs-test.js";
import { copy } from "../shared/clipboard.js";
import { countdownText } from "../shared/clock.js";
import { $, $$, siteUrl } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { report } from "../shared/messages.js";

/** @typedef {import("../models/games/cobbs-test.js").State} State */

const dialog = $("#hand-over", HTMLDialogElement);

/** @param {State} state */
const addressOf = (state) =>
  "standing" in state ? siteUrl(`maze/#maze=${state.standing.link}`) : "";

/** @param {State} state @param {State} before */
function show(state, before) {
  const { tag } = state;
  $("#time").textContent = countdownText(tag === "drawing" ? state.left : 0);
  if (tag === before.tag && tag !== "unknown") return;
  const isDrawn = tag === "drawn" || tag === "sent";
  const verdict = tag === "decided" ? state.standing.verdict : "";
  const toy = $(".toy");
  toy.dataset.state = tag === "drawing" || tag === "pencils-down" ? "tested" : "playing";
  toy.classList.toggle("veiled", hidesMaze(state));
  toy.inert = hidesMaze(state) || tag === "pencils-down";
  toy.hidden = tag === "handed";
  $("#handed-over").hidden = tag !== "handed";
  $("#sent").hidden = tag !== "sent";
  $("#hand-over-again").hidden = $("#pencils-down").hidden = !isDrawn;
  for (const line of $$(".verdict")) line.textContent = verdict;
  for (const link of $$(".to-test")) link.setAttribute("href", addressOf(state));
  if (tag === "drawn" || (verdict && before.tag === "pencils-down")) dialog.showModal();
  else if (!isDrawn) dialog.close();
}

/**
 * @param {import("../models/games/cobbs-test.js").CobbsTest} test
 * @param {import("../models/shelf/draft.js").Draft} draft @param {import("./pencil.js").Pencil} pencil
 */
export function wireCobbsTest(test, draft, pencil) {
  test.watch(show);
  test.watch(({ tag }) => tag === "pencils-down" && pencil.drop());
  $("#cobb").onclick = async () => {
    for (const part of ["#cobb", "#maze"]) guardAgainstDoubleTap($(part));
    await draft.create({ name: "Cobb’s test" }).then(() => test.begin(), report);
    for (const part of ["#maze", ".toolbar"]) $(part).scrollIntoView({ block: "nearest" });
    $("#maze").focus({ preventScroll: true });
  };
  $("#done").onclick = () => draft.playable().then(() => test.finish(), report);
  $("#hand-over-again").onclick = () => dialog.showModal();
  $("#copy-test").onclick = () => {
    copy(addressOf(test.state), "The link to the test");
    test.handOver("link");
  };
  $("#solve-here").onclick = async (event) => {
    event.preventDefault();
    await test.handOver("device");
    if (test.state.tag === "handed") location.assign(addressOf(test.state));
  };
  for (const button of $$(".call-off")) button.onclick = () => test.callOff();
}
