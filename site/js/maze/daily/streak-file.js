// The daily page's "Save to a file" and "Load a file" buttons, which move a streak to another
// browser. The file is a backup of everything stored. templates/streak-file.html has the HTML.
//
// Each day has one maze, which is the same for everyone, and a "streak" is a run of days solved in
// a row.
import { UserError } from "../../shared/python/errors.js";
import { $, reveal } from "../../shared/dom.js";
import { onFileChosen } from "../../shared/files.js";
import { reply, report } from "../../shared/messages.js";

/** Whether this is the installed app. On an iPhone, that does not share Safari's storage. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Load the backup code, which is rarely needed and so is fetched on demand. */
const shelfFile = () =>
  import("../../shared/shelf/save-and-load.js").catch(() => {
    throw new UserError("That could not be fetched. Check your connection, and reload the page.");
  });

/**
 * Connect the buttons, and offer to load a streak if the installed app seems to have none.
 * @param {import("../models/daily.js").Daily} daily
 * @param {import("../models/game-in-play.js").GameInPlay} play
 */
export function wireStreakFile(daily, play) {
  const chooser = $("#load-streak", HTMLInputElement);
  let hasLoaded = false;
  const save = async () => (await shelfFile()).saveShelfFile();

  /** @param {File} file */
  async function load(file) {
    const summary = await (await shelfFile()).loadShelfFile(file);
    hasLoaded = true;
    daily.refresh();
    play.send({ kind: "record-changed" });
    reply(summary);
  }

  $("#save-streak").onclick = () => save().catch(report);
  $("#find-streak").onclick = () => reveal($("#empty-app"));
  $("#bring-streak").onclick = () => chooser.click();
  onFileChosen(chooser, (file) => load(file).catch(report));
  daily.watch((state) => {
    if (state.tag !== "open") return;
    // A player may notice the missing streak only after a first game here, so 1 counts as empty.
    const isEmpty = state.days ? state.days.solved <= 1 : !state.hasPlayedBefore;
    $("#empty-app").hidden = !isInstalled || !isEmpty || hasLoaded;
  });
}
