// Keeping a streak safe, and carrying it to another browser, as templates/streak-file.html lays it out.
import { Refusal } from "../python/errors.js";
import { $ } from "../shared/dom.js";
import { reply, report } from "../shared/messages.js";
import { askToPersist } from "../shared/store.js";

/** On an iPhone, an installed app does not share Safari's storage. */
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Few games need it, so none waits for it. */
const shelfFile = () =>
  import("../shelf/save-and-load.js").catch(() => {
    throw new Refusal("That could not be fetched. Check your connection, and reload the page.");
  });

/**
 * @param {import("../models/games/daily.js").Daily} daily
 * @param {import("../models/games/game-in-play.js").GameInPlay} play
 */
export function wireKeeping(daily, play) {
  const chooser = $("#load-streak", HTMLInputElement);
  const save = async () => (await shelfFile()).saveShelfFile();

  async function load() {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    const news = await (await shelfFile()).loadShelfFile(file);
    daily.catchUp();
    play.setOnScreen(!document.hidden);
    reply(news);
  }

  $("#save-streak").onclick = () => save().catch(report);
  $("#bring-streak").onclick = () => chooser.click();
  chooser.onchange = () => load().catch(report);
  daily.watch((state) => {
    if (state.tag === "open" && state.days)
      $("#empty-app").hidden = !isInstalled || state.days.solved > 0;
  });
  play.watch(({ tag }, before) => tag === "ended" && before.tag === "playing" && askToPersist());
}
