// The architect's half of Cobb's test: a clock, and then a link for the solver.
import { ask } from "../python/client.js";
import { Clock } from "../shared/clock.js";
import { $, siteUrl } from "../shared/dom.js";
import { copy, report } from "../shared/notice.js";
import { forget, keep, recall } from "../shared/storage.js";

/** Milliseconds past its end, after which a test that nobody came back to is dropped. */
const ABANDONED = 600_000;

/** @param {import("./draft.js").Draft} draft @param {import("./pencil.js").Pencil} pencil */
export async function wireCobb(draft, pencil) {
  const limit = 1000 * Number($("#cobb").dataset.seconds);
  const clock = new Clock($("#time"), () => end().catch(report));
  const dialog = $("#hand-over", HTMLDialogElement);

  /** @param {{began: number, blank: string}} test */
  function run({ began, blank }) {
    draft.floor = blank;
    draft.changed();
    $(".toy").dataset.state = "tested";
    clock.set(Date.now() - began, limit);
    clock.start();
  }

  async function end() {
    clock.stop();
    pencil.drop();
    draft.floor = "";
    draft.changed();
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
      await draft.replace("designer.empty", { size: String(draft.sheet.size) });
    } catch (error) {
      return report(error);
    }
    const test = { began: Date.now(), blank: draft.sheet.maze };
    keep("test", test);
    run(test);
    $("#maze").focus();
  };
  $("#done").onclick = () => end().catch(report);
  const kept = await recall("test", ({ began }) => began > 0);
  if (kept && Date.now() - kept.began < limit + ABANDONED) run(kept);
  else if (kept) forget("test");
}
