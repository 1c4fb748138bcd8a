// The maze designer's canvas. It adds panning, zooming and a keyboard cursor to Board, and can show
// edits that Python has not yet processed.
//
// The designer is the page on which a visitor draws a maze. `Board` paints a "scene" through a
// camera, in which a cell is `k` pixels wide and the maze's corner is at (x, y). A `sheet` is
// Python's description of the maze. A cell's "exits" are a bit mask of its open sides.
import { Board, MARGIN } from "../paint/board.js";
import { across, centreOf, exitsOf, OPPOSITE } from "../grid.js";
import { $ } from "../../shared/dom.js";
import { Zoom } from "../../shared/zoom.js";

/** Pixels to a cell, zoomed right in. */
const MAX_CELL_PIXELS = 96;

export class DrawingBoard extends Board {
  /**
   * The cell that the keyboard is on, once it has been used.
   * @type {number | null}
   */
  cursor = null;
  /** The camera as the visitor has panned and zoomed it. `aim` gives it to Board for each frame. */
  #view = this.camera;
  /** The canvas's width at the last resize. Only a change of width resets the zoom. */
  #width = 0;
  /**
   * The last maze's exits, cached because parsing a large one is too slow for every pointer move.
   */
  #parsed = { digits: "", exits: exitsOf("") };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => boolean} panning Whether a plain drag pans.
   */
  constructor(canvas, panning) {
    super(canvas);
    this.zoom = new Zoom(
      canvas,
      (camera) => {
        this.#view = camera;
        this.repaint();
      },
      // A wheel, the middle button or two fingers always move the view. A plain drag usually draws.
      (event) =>
        event.type === "wheel" || event.button === 1 || event.touches?.length > 1 || panning(),
    );
    this.zoom.selection.on("dblclick.zoom", null);
    $("#zoom-in").onclick = () => this.zoom.by(1.6);
    $("#zoom-out").onclick = () => this.zoom.by(1 / 1.6);
    $("#fit").onclick = () => this.fit();
  }

  /**
   * Show a maze with some further edits applied.
   * @param {Py.Draft} sheet
   * @param {import("./models/draft.js").Edit[]} edits
   * @param {{withPath: boolean}} options
   */
  sketch(sheet, edits, { withPath }) {
    const { size, start, end, exits: digits } = sheet;
    if (digits !== this.#parsed.digits) this.#parsed = { digits, exits: exitsOf(digits) };
    const exits = this.#parsed.exits.slice();
    const scene = { size, start, end, exits, ruled: true, path: withPath ? sheet.path : [] };
    for (const edit of edits) {
      if (edit.kind !== "wall") scene[edit.kind] = edit.cell;
      else {
        // A wall belongs to the cells on both sides of it.
        const faces = [
          [edit.cell, edit.side],
          [across(edit.cell, edit.side, size) ?? -1, OPPOSITE[edit.side]],
        ];
        for (const [cell, side] of faces)
          exits[cell] = edit.built ? exits[cell] & ~side : exits[cell] | side;
      }
    }
    const resized = size !== this.scene?.size;
    this.show(scene);
    if (resized) {
      this.cursor = null;
      this.fit();
    }
  }

  /** Show the whole maze, and make that the limit of zooming out. */
  fit() {
    const size = this.scene?.size ?? 1;
    const camera = this.fitted(size);
    const margin = MARGIN / camera.k;
    this.zoom.limit(
      [-margin, -margin, size + 2 * margin, size + 2 * margin],
      camera.k,
      MAX_CELL_PIXELS,
    );
    this.zoom.set(camera);
  }

  /**
   * Move the keyboard's cursor, and keep it in sight.
   * @param {number} cell
   */
  point(cell) {
    this.cursor = cell;
    const { k, x, y } = this.#view;
    const [column, row] = centreOf(cell, this.scene?.size ?? 1);
    /**
     * Return how many cells to pan along one axis, which is 0 if the cursor is well in view.
     * @param {number} at The cursor's position on the canvas, in pixels.
     * @param {number} length The canvas's length on that axis.
     */
    const panNeeded = (at, length) => (Math.max(0, k - at) + Math.min(0, length - k - at)) / k;
    const { clientWidth, clientHeight } = this.canvas;
    // Pan just far enough to leave the cursor one cell's width inside each edge.
    this.zoom.pan(panNeeded(x + column * k, clientWidth), panNeeded(y + row * k, clientHeight));
  }

  hideCursor() {
    if (this.cursor !== null) this.repaint();
    this.cursor = null;
  }

  resized() {
    if (this.#width !== this.canvas.clientWidth) this.fit();
    this.#width = this.canvas.clientWidth;
    this.repaint();
  }

  aim() {
    return this.#view;
  }

  /**
   * @param {import("../paint/scene.js").Brush} brush
   * @param {import("../paint/scene.js").Scene} scene
   */
  draw(brush, scene) {
    super.draw(brush, { ...scene, cursor: this.cursor ?? undefined });
  }
}
