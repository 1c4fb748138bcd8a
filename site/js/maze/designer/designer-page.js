// The script of the maze designer, the page on which a visitor draws a maze and sees how well bots
// solve it. It connects the parts, and keeps the open maze in the address (#maze=…).
//
//     pointer (`pencil`) or keyboard → `commit` → `draft`, the model → Python → `show`
//
// The maze in the address is either a link that the visitor followed, or their own work. Their own
// is reopened from storage and not from the address, since the stored copy may be newer.
import { fragment, isOwnWorkAddress, onAddress, showAddress } from "../../shared/address.js";
import { deps } from "../../shared/dependencies.js";
import { $, embeddedResult, reveal, markResults } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { report } from "../../shared/messages.js";
import { preloadJobWorker } from "../../shared/python/client.js";
import { ShelfDialog } from "../../shared/shelf/shelf-dialog.js";
import { askToPersist } from "../../shared/store.js";
import { wireCobbsTest } from "./cobb.js";
import { DraftView } from "./draft-view.js";
import { DrawingBoard } from "./drawing-board.js";
import { wireExport } from "./export.js";
import { wireImport } from "./import.js";
import { wireKeyboard } from "./keyboard.js";
import { CobbsTest } from "./models/cobbs-test.js";
import { Draft } from "./models/draft.js";
import { Pencil } from "./pencil.js";
import { updateUndoButtons, wireUndo } from "./undo.js";

const draft = new Draft(deps, embeddedResult("designer.empty"));
const board = new DrawingBoard($("#maze", HTMLCanvasElement));
const view = new DraftView(draft, board);
const pencil = new Pencil(board, { preview: (edits) => view.paint(edits), commit });
/** The countdown of a game in which the visitor draws against the clock. */
const cobbsTest = new CobbsTest(deps, draft);
/** @type {Form<Py.Args<"designer.generated">>} */
const form = new Form("#question");

/**
 * Scroll to a new maze once it has opened, or show on the form why it could not be made.
 * @param {Promise<void>} opening
 */
const showNew = (opening) => opening.then(() => reveal(board.canvas), form.errorHandler());

/** Return the link to a maze that the visitor followed, or null if the address has their own work. */
const followedLink = () => (isOwnWorkAddress() ? null : fragment("maze"));

new ShelfDialog(draft); // Lists the visitor's saved mazes.
wireKeyboard(board, draft, commit);
wireCobbsTest(cobbsTest, draft, pencil);
wireUndo(draft);
wireImport(draft);
wireExport(draft);
$("#empty").onclick = () => showNew(draft.createFrom("designer.empty", { size: form.values.size }));
$("#generate").onclick = () => showNew(draft.createFrom("designer.generated", form.values));
onAddress(followAddress);

// The page shows no results until the first maze has opened, since it may be a saved one.
markResults("stale");
await draft.start(followedLink()).catch(report);
draft.watch(show);
show();
preloadJobWorker();

/** Bring the page and its address up to date with the draft. */
function show() {
  view.update();
  updateUndoButtons(draft);
  writeAddress();
}

/** @param {import("./models/commands.js").Edit[]} edits A finished stroke, or a key's edit. */
function commit(edits) {
  draft.edit(edits).catch(report);
  show();
  // Firefox asks the visitor before it makes storage permanent, which must not interrupt a test.
  if (cobbsTest.state.tag !== "drawing") askToPersist();
}

/** Put the maze in the address. One from a link becomes the visitor's own work once it is edited. */
function writeAddress() {
  const { maze, link } = draft.analysis;
  const isOwnWork = !draft.isAsLinked;
  showAddress(maze === draft.empty.maze ? "" : `#maze=${link}`, null, isOwnWork);
}

/** After Back, Forward or a pasted link, open that link's maze or else the visitor's own work. */
function followAddress() {
  const link = followedLink();
  if (link !== null) draft.openLink(link).catch(report);
  else if (draft.isAsLinked) draft.resume().catch(report);
  else writeAddress();
}
