// The architect's half of Cobb's test: a clock, and then a link for the solver.
import { ask } from "../python/client.js";
import { Clock } from "../shared/clock.js";
import { $, siteUrl } from "../shared/dom.js";
import { copy, report } from "../shared/notice.js";
import { forget, keep, recall } from "../shared/storage.js";

/** @param {import("./draft.js").Draft} draft @param {import("./pencil.js").Pencil} pencil */
export async function wireCobb(draft, pencil) {
  const limit = 1000 * Number($("#cobb").dataset.seconds);
  const clock = new Clock($("#time"), () => end().catch(report));
  const dialog = $("#hand-over", HTMLDialogElement);

  /** @param {number} began */
  function run(began) {
    $(".toy").dataset.state = "tested";
    clock.set(Date.now() - began, limit);
    clock.start();
  }

  async function end() {
    clock.stop();
    pencil.drop();
    const { maze, problem } = await draft.settled();
    const address = siteUrl(`maze/#maze=${await ask("designer.cobb_link", { maze })}`);
    $("#pencils-down").hidden = Boolean(problem);
    $("#forfeit").hidden = !problem;
    $("#forfeit span").textContent = problem;
    $("#solve-here", HTMLAnchorElement).href = address;
    $("#copy-test").onclick = () => copy(address, "The link to the test");
    $(".toy").dataset.state = "playing";
    dialog.showModal();
    forget("test");
  }

  $("#cobb").onclick = async () => {
    try {
      await draft.replace("designer.empty", { size: draft.sheet.size });
    } catch (error) {
      return report(error);
    }
    keep("test", { began: Date.now() });
    run(Date.now());
    $("#maze").focus();
  };
  $("#done").onclick = () => end().catch(report);
  const kept = await recall("test", ({ began }) => began > 0);
  if (kept) run(kept.began);
}
