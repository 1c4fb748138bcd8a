// Turns clicks, drags, touches and keys on the designer's board into edits of the maze.
//
// The designer is the page on which a visitor draws a maze. Points are [x, y], measured in cells,
// so the grid's lines are at whole numbers. A wall is named by a cell and one of its sides. A
// "stroke" is everything from pressing the pointer to lifting it.
//
// Walls run between "posts", which are the corners of cells. A stroke is committed only when the
// pointer lifts, so that a second finger (a pinch to zoom) can cancel it.
import { across, centreOf, sideTowards } from "../grid.js";
import { arrowOf } from "../../shared/dom.js";

/** @typedef {import("./models/draft.js").Edit} Edit */

/** How far the pointer must move from a post to draw a wall to the next one, in cells. */
const SNAP_DISTANCE = 0.65;
/** In cells: how near a wall the eraser must pass. */
const ERASER_RADIUS = 0.22;
/** The smallest cell that a finger may draw on, in pixels. */
const MIN_TOUCH_CELL = 4;
/** How near the start or the end a drag must begin to move it, in cells. */
const GRAB_RADIUS = 0.3;
/** How far the pointer may slip during a click, in cells. */
const CLICK_SLIP = 1;

export class Pencil {
  /**
   * The edits of the stroke in progress.
   * @type {Edit[]}
   */
  edits = [];
  /**
   * The stroke in progress: its tool, its first and latest points, and the post it has reached.
   * @type {{tool: string, from: number[], last: number[], post: number[]} | null}
   */
  #stroke = null;

  /**
   * @param {import("./drawing-board.js").DrawingBoard} board
   * @param {object} hooks
   * @param {() => string} hooks.tool Returns the chosen tool.
   * @param {() => void} hooks.repaint Called when `edits` changes.
   * @param {(edits: Edit[]) => void} hooks.commit Takes a finished stroke.
   * @param {(cell: number) => void} hooks.onCursor Called with the keyboard's cell after each key.
   * @param {() => void} hooks.onTooSmall Called for a touch on cells that are too small to draw on.
   */
  constructor(board, hooks) {
    this.board = board;
    this.hooks = hooks;
    const { canvas } = board;
    canvas.onpointerdown = (event) => this.#begin(event);
    canvas.onpointermove = (event) => this.#follow(event);
    canvas.onpointerup = (event) => this.#finish(event);
    canvas.onpointercancel = () => this.cancel();
    canvas.onkeydown = (event) => this.#onKey(event);
  }

  /** Cancel the stroke in progress. */
  cancel() {
    if (!this.#stroke) return;
    [this.#stroke, this.edits] = [null, []];
    this.hooks.repaint();
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const { scene, canvas } = this.board;
    this.cancel();
    if (!scene || !event.isPrimary || event.button || this.hooks.tool() === "pan") return;
    if (event.pointerType === "touch" && this.board.camera.k < MIN_TOUCH_CELL)
      return this.hooks.onTooSmall();
    canvas.setPointerCapture(event.pointerId);
    this.board.show({ ...scene, cursor: undefined });
    const at = this.board.locate(event);
    const grabbed = /** @type {const} */ (["start", "end"]).find((which) => {
      const [x, y] = centreOf(scene[which], scene.size);
      return Math.hypot(x - at[0], y - at[1]) < GRAB_RADIUS;
    });
    const tool = grabbed ?? this.hooks.tool();
    this.#stroke = { tool, from: at, last: at, post: at.map(Math.round) };
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { tool, last, post } = stroke;
    const lastEdit = this.edits.at(-1);
    const at = (stroke.last = this.board.locate(event));
    if (tool === "start" || tool === "end")
      this.edits = [{ cell: this.board.cellAt(event), kind: tool }];
    else if (tool === "erase") this.#erase(last, at);
    else this.#drawTowards(post, at);
    if (this.edits.at(-1) !== lastEdit) this.hooks.repaint();
  }

  /**
   * Extend the line of walls along the grid, one wall at a time, until it is close to the pointer.
   * `post` is where the line ends so far, and is updated. Each wall runs along the axis on which
   * the pointer is farther away.
   * @param {number[]} post
   * @param {number[]} at
   */
  #drawTowards(post, at) {
    for (;;) {
      const gaps = [at[0] - post[0], at[1] - post[1]];
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      if (Math.abs(gaps[axis]) < SNAP_DISTANCE) return;
      // Half a step reaches the middle of the wall, which identifies it. The second half reaches
      // the next post.
      post[axis] += Math.sign(gaps[axis]) / 2;
      this.#setWall(this.#wallNear(post), true);
      post[axis] += Math.sign(gaps[axis]) / 2;
    }
  }

  /**
   * Erase the walls that a line runs along or through.
   * @param {number[]} from
   * @param {number[]} to
   */
  #erase(from, to) {
    const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / ERASER_RADIUS);
    for (let i = 1; i <= samples; i++) {
      const at = from.map((start, axis) => start + ((to[axis] - start) * i) / samples);
      // These are the distances to the nearest grid line in each direction. The point is on a wall
      // if one is small. If both are, it is at a post where four walls meet, and we cannot tell
      // which was meant. The factor of 1.5 leaves a margin around the post.
      const [near, far] = at.map((it) => Math.abs(it - Math.round(it))).sort((a, b) => a - b);
      if (near < ERASER_RADIUS && far > 1.5 * ERASER_RADIUS)
        this.#setWall(this.#wallNear(at), false);
    }
  }

  /**
   * Commit the stroke. A click without a drag toggles the nearest wall, or erases it.
   * @param {PointerEvent} event
   */
  #finish(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const { tool, from, last } = this.#stroke;
    const wall = this.#wallNear(from);
    const isClick = Math.hypot(last[0] - from[0], last[1] - from[1]) < CLICK_SLIP;
    if (isClick && !this.edits.length) this.#setWall(wall, tool === "draw" && this.#isOpen(wall));
    this.#commit();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { board } = this;
    if (!board.scene || event.ctrlKey || event.metaKey) return;
    const cell = board.scene.cursor ?? board.scene.start;
    const arrow = arrowOf(event);
    const placed = /** @type {const} */ ({ s: "start", e: "end" })[event.key.toLowerCase()];
    if (!arrow && !placed) return;
    const side = arrow ? sideTowards(...arrow) : 0;
    const beyond = arrow ? across(cell, side, board.scene.size) : cell;
    if (placed) this.edits = [{ cell, kind: placed }];
    else if (event.shiftKey && beyond !== null)
      this.#setWall({ cell, side }, this.#isOpen({ cell, side }));
    this.#commit();
    const next = event.shiftKey ? cell : (beyond ?? cell);
    board.moveCursor(next);
    this.hooks.onCursor(next);
  }

  #commit() {
    const edits = this.edits.splice(0);
    this.#stroke = null;
    if (edits.length) this.hooks.commit(edits);
  }

  /**
   * Return the inner wall nearest to a point, or null if there is none.
   * @param {number[]} point
   */
  #wallNear([x, y]) {
    const size = this.board.scene?.size ?? 0;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return null;
    // The nearest side of the cell is the one towards which the point lies from its centre.
    const side = sideTowards((x % 1) - 0.5, (y % 1) - 0.5);
    const cell = Math.floor(y) * size + Math.floor(x);
    return across(cell, side, size) === null ? null : { cell, side };
  }

  /** @param {{cell: number, side: number} | null} wall */
  #isOpen(wall) {
    return Boolean(wall && (this.board.scene?.exits?.[wall.cell] ?? 0) & wall.side);
  }

  /**
   * @param {{cell: number, side: number} | null} wall
   * @param {boolean} built
   */
  #setWall(wall, built) {
    if (wall) this.edits.push({ kind: "wall", ...wall, built });
  }
}
