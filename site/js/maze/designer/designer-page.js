// The script of the maze designer, the page on which a visitor draws a maze and sees how well bots
// solve it. It connects these parts:
// - `draft`, the model of the maze being edited, with its history. It is saved as one "document" on
//   the "shelf", which is the visitor's stored work.
// - `board`, the canvas, and `pencil`, which turns input on it into edits.
// - `scores`, the table of the bots' results.
// - `cobbsTest`, a timed game in which one person draws a maze for another to solve.
//
// An edit is painted at once, and is "pending" until Python has applied it. Python then returns a
// new `sheet`: the maze with its shortest path, its number of walls and any problem that makes it
// invalid.
//
// So a stroke goes from `pencil` to `draft.edit`, and `showWaiting` paints it. When Python answers,
// the draft calls `show`, which paints the new sheet, starts the bots and updates the address.
import { wireCobbsTest } from "./cobb.js";
import { DrawingBoard } from "./drawing-board.js";
import { wireImportExport } from "./import-export.js";
import { Pencil } from "./pencil.js";
import { SolverScores } from "./solver-scores.js";
import { CobbsTest } from "./models/cobbs-test.js";
import { Draft } from "./models/draft.js";
import { preloadJobWorker, latest } from "../../shared/python/client.js";
import { fragment, isOwnAddress, onAddress, showAddress } from "../../shared/address.js";
import {
  $,
  setAnswerState,
  firstAnswer,
  isBehindDialog,
  isTyping,
  reveal,
} from "../../shared/dom.js";
import { Form } from "../../shared/form.js";
import { deps } from "../../shared/dependencies.js";
import { notify, report } from "../../shared/messages.js";
import { allows, setUnmet } from "../../shared/needs.js";
import { askToPersist } from "../../shared/store.js";
import { ShelfDialog } from "../../shared/shelf/shelf-dialog.js";

/**
 * How long the old path and scores stay after an edit, to avoid a flicker. `messages.css` matches it.
 */
const STALE_DELAY_MS = 80;

const tool = () => $("[name=tool]:checked", HTMLInputElement).value;
const board = new DrawingBoard($("#maze", HTMLCanvasElement), () => tool() === "pan");
const scores = new SolverScores(board);
const draft = new Draft(deps, firstAnswer("designer.empty"));
const cobbsTest = new CobbsTest(deps, draft, 1000 * Number($("#time").dataset.seconds));
/** @type {Form<Py.Args<"designer.generated">>} */
const form = new Form("#question");
const describe = latest("designer.describe", (text) => ($("#cursor").textContent = text), report);
const pencil = new Pencil(board, {
  tool,
  sketch,
  commit(edits) {
    draft.edit(edits).catch(report);
    // Firefox would interrupt the countdown with a question.
    if (cobbsTest.state.tag !== "drawing") askToPersist();
    showWaiting();
  },
  tooFine: () => notify("Zoom in to draw: these cells are too small for a finger."),
  pointed: async (cell) => describe({ maze: (await draft.settled()).maze, cell }),
});
wireCobbsTest(cobbsTest, draft, pencil);
new ShelfDialog(draft);
/**
 * The document that the board was last fitted to.
 * @type {unknown}
 */
let fittedTo;
/**
 * What the board and the figures were last painted from.
 * @type {Py.Draft | undefined}
 */
let shownSheet;
/** Whether the address has been read, so that the draft may now be shown and written to it. */
let hasStarted = false;
/** Whether the path and the scores have been taken away, until Python has answered every edit. */
let isAnswerHidden = false;
let hideTimer = 0;

/** Paint the maze, with the edits that Python has not answered and the stroke being drawn. */
function sketch() {
  if (!hasStarted) return;
  scores.stopWatching();
  board.sketch(draft.sheet, [...draft.pending, ...pencil.edits], { withPath: !isAnswerHidden });
}

/** Show new edits at once, and hide the outdated path and scores if Python's answer is slow. */
function showWaiting() {
  shownSheet = undefined;
  sketch();
  updateUndoButtons();
  setAnswerState("stale");
  hideTimer ||= window.setTimeout(() => {
    isAnswerHidden = true;
    scores.withdraw();
    sketch();
  }, STALE_DELAY_MS);
}

function updateUndoButtons() {
  $("#undo", HTMLButtonElement).disabled = !draft.pending.length && !draft.versionTowards(-1);
  $("#redo", HTMLButtonElement).disabled = !draft.versionTowards(1);
}

/** Bring the page and its address up to date with the draft. */
function show() {
  if (!hasStarted) return;
  if (draft.pending.length) showWaiting();
  else if (shownSheet !== draft.sheet) showSheet();
  if (fittedTo !== draft.state.copy) board.fit();
  fittedTo = draft.state.copy;
  const { maze, link } = draft.sheet;
  updateUndoButtons();
  for (const id of ["#play", "#send-bot"]) $(id, HTMLAnchorElement).hash = `maze=${link}`;
  showAddress(maze === draft.empty.maze ? "" : `#maze=${link}`, null, !draft.isAsLinked);
}

/** Show Python's description of the maze. */
function showSheet() {
  const { size, walls, path, problem, note } = draft.sheet;
  shownSheet = draft.sheet;
  clearTimeout(hideTimer);
  [hideTimer, isAnswerHidden] = [0, false];
  sketch();
  scores.show(draft.sheet);
  $("#side").textContent = `${size} × ${size}`;
  $("#walls").textContent = walls.toLocaleString("en");
  $("#shortest").textContent = problem ? "none" : (path.length - 1).toLocaleString("en");
  $("#status").textContent = `${problem || "The maze is valid."} ${note}`;
  $("#status").classList.toggle("problem", Boolean(problem));
  setUnmet("playable", problem && `This maze cannot be played yet. ${problem}`);
  setAnswerState("fresh");
}

/**
 * Return the maze in the address, unless this tab put it there: the draft may have changed since.
 */
const linkInAddress = () => (isOwnAddress() ? null : fragment("maze"));

function readAddress() {
  const link = linkInAddress();
  if (link !== null) draft.follow(link).catch(report);
  else if (draft.isAsLinked) draft.resume().catch(report);
  else show();
}

/**
 * Start a new document with the maze that a Python call returns.
 * @template {import("./models/draft.js").DraftCall} N
 * @param {N} call
 * @param {Py.Args<N>} args
 */
const newMazeFrom = (call, args) =>
  draft.createFrom(call, args).then(() => reveal(board.canvas), form.errorHandler());

$("#empty").onclick = () => newMazeFrom("designer.empty", { size: form.values.size });
$("#generate").onclick = () => newMazeFrom("designer.generated", form.values);
$("#undo").onclick = () => draft.travel(-1).catch(report);
$("#redo").onclick = () => draft.travel(1).catch(report);
addEventListener("keydown", (event) => {
  const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  if (!by || !(event.ctrlKey || event.metaKey) || isTyping(event) || isBehindDialog()) return;
  event.preventDefault();
  if (allows("python")) draft.travel(by).catch(report);
});
wireImportExport(draft);
onAddress(readAddress);
draft.watch(show);

setAnswerState("stale"); // A stored draft may take the place of the empty grid.
await draft.begin(linkInAddress()).catch(report);
hasStarted = true;
show();
preloadJobWorker();
