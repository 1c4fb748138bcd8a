// The script of the maze designer, the page on which a visitor draws a maze and sees how well bots
// solve it. It connects the parts, and keeps the open maze in the address (#maze=…).
//
//     input on `board` → `pencil` → edits → `draft`, the model → Python → `show`
//
// The "shelf" is the visitor's saved mazes. In Cobb's test, they draw against the clock.
import { fragment, isOwnWorkAddress, onAddress, showAddress } from "../../shared/address.js";
import { deps } from "../../shared/dependencies.js";
import { $, embeddedResult, reveal, markResults } from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { notify, report } from "../../shared/messages.js";
import { askLatest, preloadJobWorker } from "../../shared/python/client.js";
import { ShelfDialog } from "../../shared/shelf/shelf-dialog.js";
import { askToPersist } from "../../shared/store.js";
import { wireCobbsTest } from "./cobb.js";
import { DraftView } from "./draft-view.js";
import { DrawingBoard } from "./drawing-board.js";
import { wireExport } from "./export.js";
import { wireImport } from "./import.js";
import { CobbsTest } from "./models/cobbs-test.js";
import { Draft } from "./models/draft.js";
import { Pencil } from "./pencil.js";
import { updateUndoButtons, wireUndo } from "./undo.js";

const tool = () => $("[name=tool]:checked", HTMLInputElement).value;
const draft = new Draft(deps, embeddedResult("designer.empty"));
const cobbsTest = new CobbsTest(deps, draft);
const board = new DrawingBoard($("#maze", HTMLCanvasElement), () => tool() === "pan");
/** @type {DraftView} */
const view = new DraftView(draft, board, () => pencil.edits);
/** Tells a screen reader about the cell that the keyboard is on. */
const describe = askLatest(
  "designer.describe",
  (text) => ($("#cursor").textContent = text),
  report,
);
const pencil = new Pencil(board, {
  tool,
  repaint: () => view.paint(),
  commit,
  onTooSmall: () => notify("Zoom in to draw: these cells are too small for a finger."),
  onCursor: async (cell) => describe({ maze: (await draft.settled()).maze, cell }),
});
/** @type {Form<Py.Args<"designer.generated">>} */
const form = new Form("#question");
/** What `draft.openCount` was when the zoom was last reset. */
let countAtFit = -1;

/** Return the maze in the address, unless it is the visitor's own, which may have changed since. */
const linkInAddress = () => (isOwnWorkAddress() ? null : fragment("maze"));

/**
 * Start a new document with the maze that a Python call returns.
 * @template {import("./models/open-maze.js").MazeCall} N
 * @param {N} call
 * @param {Py.Args<N>} args
 */
const newMaze = (call, args) =>
  draft.createFrom(call, args).then(() => reveal(board.canvas), form.errorHandler());

new ShelfDialog(draft);
wireCobbsTest(cobbsTest, draft, pencil);
wireUndo(draft);
wireImport(draft);
wireExport(draft);
$("#empty").onclick = () => newMaze("designer.empty", { size: form.values.size });
$("#generate").onclick = () => newMaze("designer.generated", form.values);
onAddress(followAddress);

// The page shows no results until the first maze has opened, since it may be a saved one.
markResults("stale");
await draft.start(linkInAddress()).catch(report);
draft.watch(show);
show();
preloadJobWorker();

/** Bring the page and its address up to date with the draft. */
function show() {
  view.update();
  updateUndoButtons(draft);
  if (countAtFit !== draft.openCount) board.fit();
  countAtFit = draft.openCount;
  writeAddress();
}

/** @param {import("./models/draft.js").Edit[]} edits A finished stroke. */
function commit(edits) {
  draft.edit(edits).catch(report);
  show();
  // Firefox asks the visitor before it makes storage permanent, which must not interrupt a test.
  if (cobbsTest.state.tag !== "drawing") askToPersist();
}

/** Put the maze in the address, marked as the visitor's own unless it is just as a link gave it. */
function writeAddress() {
  const { maze, link } = draft.analysis;
  const isOwn = !draft.isAsLinked;
  showAddress(maze === draft.empty.maze ? "" : `#maze=${link}`, null, isOwn);
}

/** After Back, Forward or a pasted link, open that link's maze or else the visitor's own work. */
function followAddress() {
  const link = linkInAddress();
  if (link !== null) draft.openLink(link).catch(report);
  else if (draft.isAsLinked) draft.resume().catch(report);
  else writeAddress();
}
