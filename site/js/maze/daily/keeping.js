// Carrying a streak to another browser, as templates/streak-file.html lays it out.
import { UserError } from "../../shared/python/errors.js";
import { $, reveal } from "../../shared/dom.js";
import { onFileChosen } from "../../shared/files.js";
import { reply, report } from "../../shared/messages.js";

/** On an iPhone, an installed app does not share Safari's storage. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Few games need it, so none waits for it. */
const shelfFile = () =>
  import("../../shared/shelf/save-and-load.js").catch(() => {
    throw new UserError("That could not be fetched. Check your connection, and reload the page.");
  });

/**
 * @param {import("../models/daily.js").Daily} daily
 * @param {import("../models/game-in-play.js").GameInPlay} play
 */
export function wireKeeping(daily, play) {
  const chooser = $("#load-streak", HTMLInputElement);
  let hasLoaded = false;
  const save = async () => (await shelfFile()).saveShelfFile();

  /** @param {File} file */
  async function load(file) {
    const news = await (await shelfFile()).loadShelfFile(file);
    hasLoaded = true;
    daily.catchUp();
    play.send({ kind: "record-changed" });
    reply(news);
  }

  $("#save-streak").onclick = () => save().catch(report);
  $("#find-streak").onclick = () => reveal($("#empty-app"));
  $("#bring-streak").onclick = () => chooser.click();
  onFileChosen(chooser, (file) => load(file).catch(report));
  daily.watch((state) => {
    if (state.tag !== "open") return;
    // The loss may be noticed only when the first game here makes a streak of 1.
    const isEmpty = state.days ? state.days.solved <= 1 : state.isNew;
    $("#empty-app").hidden = !isInstalled || !isEmpty || hasLoaded;
  });
}
