// Turns clicks, drags and touches on the maze designer's board into edits of the maze.
//
//     tool          click                       drag
//     draw          toggles the nearest wall    builds walls along the grid
//     erase         removes the nearest wall    removes the walls that it touches
//     start, end    puts that in the cell       moves it (as does any drag that begins on it)
//
// A "stroke" lasts from pressing the pointer to lifting it. Its edits are only previewed until then,
// so that a second finger (a pinch to zoom) can cancel them. Points are [x, y], measured in cells.
import { notify } from "../../shared/messages.js";
import { centreOf } from "../grid.js";
import { erasedPoints, followGrid, wallNear } from "./wall-geometry.js";

/** @import { Edit } from "./models/commands.js" */

/**
 * @typedef {object} Stroke
 * @property {string} tool
 * @property {number[]} first Where the pointer was pressed.
 * @property {number[]} last Where it is now.
 * @property {number[]} corner The corner of the grid at which the drawn walls end so far.
 * @property {Edit[]} edits
 */

/** The smallest cell that a finger may draw on, in pixels. */
const MIN_TOUCH_CELL = 4;
/** How near the start or the end a drag must begin to move it, in cells. */
const GRAB_RADIUS = 0.3;
/** How far the pointer may slip during a click, in cells. */
const CLICK_SLIP = 1;

export class Pencil {
  /** @type {Stroke | null} */
  #stroke = null;

  /**
   * @param {import("./drawing-board.js").DrawingBoard} board
   * @param {Record<"preview" | "commit", (edits: Edit[]) => void>} hooks `preview` takes the stroke
   *   in progress, and `commit` a finished one.
   */
  constructor(board, hooks) {
    this.board = board;
    this.hooks = hooks;
    board.canvas.onpointerdown = (event) => this.#begin(event);
    board.canvas.onpointermove = (event) => this.#follow(event);
    board.canvas.onpointerup = (event) => this.#finish(event);
    board.canvas.onpointercancel = () => this.cancel();
  }

  /** Drop the stroke in progress, and its preview. */
  cancel() {
    if (this.#stroke?.edits.length) this.hooks.preview([]);
    this.#stroke = null;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.cancel();
    const { scene, canvas, camera, tool } = this.board;
    if (!scene || !event.isPrimary || event.button || tool === "pan") return;
    if (event.pointerType === "touch" && camera.k < MIN_TOUCH_CELL)
      return notify("Zoom in to draw: these cells are too small for a finger.");
    canvas.setPointerCapture(event.pointerId);
    this.board.show({ ...scene, cursor: undefined });
    const at = this.board.locate(event);
    /** @param {number} cell */
    const isGrabbed = (cell) => distance(at, centreOf(cell, scene.size)) < GRAB_RADIUS;
    const used = isGrabbed(scene.start) ? "start" : isGrabbed(scene.end) ? "end" : tool;
    this.#stroke = { tool: used, first: at, last: at, corner: at.map(Math.round), edits: [] };
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { tool, last, edits } = stroke;
    const lastEdit = edits.at(-1);
    stroke.last = this.board.locate(event);
    if (tool === "start" || tool === "end")
      edits[0] = { kind: tool, cell: this.board.cellAt(event) };
    else if (tool === "erase") this.#addWalls(erasedPoints(last, stroke.last), false);
    else {
      const { middles, corner } = followGrid(stroke.corner, stroke.last);
      this.#addWalls(middles, true);
      stroke.corner = corner;
    }
    if (edits.at(-1) !== lastEdit) this.hooks.preview(edits);
  }

  /** @param {PointerEvent} event */
  #finish(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const { tool, first, last, edits } = this.#stroke;
    this.cancel();
    if (edits.length) return this.hooks.commit(edits);
    const clicked = distance(first, last) < CLICK_SLIP && wallNear(first, this.board.size);
    if (!clicked) return;
    const built = tool === "draw" && this.board.isOpen(clicked);
    this.hooks.commit([{ kind: "wall", ...clicked, built }]);
  }

  /**
   * Add to the stroke the edits that build or remove the wall nearest to each point.
   * @param {number[][]} points
   * @param {boolean} built
   */
  #addWalls(points, built) {
    const walls = points.flatMap((point) => wallNear(point, this.board.size) ?? []);
    for (const wall of walls) this.#stroke?.edits.push({ kind: "wall", ...wall, built });
  }
}

/** @type {(from: number[], to: number[]) => number} */
const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
