// The maze designer's canvas. It adds panning, zooming and a keyboard cursor to Board, and can show
// edits that Python has not yet processed.
//
// The designer is the page on which a visitor draws a maze. `Board` paints a "scene" through a
// camera, in which a cell is `k` pixels wide and the maze's corner is at (x, y). An `analysis` is
// Python's description of the maze. A cell's "exits" are a bit mask of its open sides.
import { Board, MARGIN } from "../paint/board.js";
import { across, centreOf, exitsOf, OPPOSITE } from "../grid.js";
import { $ } from "../../shared/dom.js";
import { Zoom } from "../../shared/zoom.js";

/** Pixels to a cell, zoomed right in. */
const MAX_CELL_PIXELS = 96;

export class DrawingBoard extends Board {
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
    // A wheel, the middle button or two fingers always move the view. A plain drag usually draws.
    const movesView = (/** @type {MouseEvent & TouchEvent} */ event) =>
      event.type === "wheel" || event.button === 1 || event.touches?.length > 1 || panning();
    this.zoom = new Zoom(canvas, (camera) => this.#setCamera(camera), movesView);
    this.zoom.selection.on("dblclick.zoom", null); // Two clicks draw, so d3-zoom must ignore them.
    $("#zoom-in").onclick = () => this.zoom.by(1.6);
    $("#zoom-out").onclick = () => this.zoom.by(1 / 1.6);
    $("#fit").onclick = () => this.fit();
  }

  /**
   * Show a maze with some further edits applied.
   * @param {Py.MazeAnalysis} analysis
   * @param {import("./models/draft.js").Edit[]} edits
   * @param {{withPath: boolean}} options
   */
  showWithEdits(analysis, edits, { withPath }) {
    const { size, start, end, exits: digits } = analysis;
    if (digits !== this.#parsed.digits) this.#parsed = { digits, exits: exitsOf(digits) };
    const exits = this.#parsed.exits.slice();
    const scene = { size, start, end, exits, ruled: true, path: withPath ? analysis.path : [] };
    for (const edit of edits) {
      if (edit.kind === "wall") setWall(exits, size, edit);
      else scene[edit.kind] = edit.cell;
    }
    const isNewSize = size !== this.scene?.size;
    this.show({ ...scene, cursor: isNewSize ? undefined : this.scene?.cursor });
    if (isNewSize) this.fit();
  }

  /** Show the whole maze, and make that the limit of zooming out. */
  fit() {
    const size = this.scene?.size ?? 1;
    const camera = this.fitted(size);
    const margin = MARGIN / camera.k;
    const side = size + 2 * margin;
    this.zoom.limit([-margin, -margin, side, side], camera.k, MAX_CELL_PIXELS);
    this.zoom.set(camera);
  }

  /**
   * Move the keyboard's cursor, and keep it in sight.
   * @param {number} cell
   */
  moveCursor(cell) {
    this.show(this.scene && { ...this.scene, cursor: cell });
    const { k, x, y } = this.camera;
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

  resized() {
    if (this.#width !== this.canvas.clientWidth) this.fit();
    this.#width = this.canvas.clientWidth;
    this.repaint();
  }

  /** @param {import("../paint/board.js").Camera} camera */
  #setCamera(camera) {
    this.camera = camera;
    this.repaint();
  }

  /** The camera stays where the visitor has put it. */
  aim() {
    return this.camera;
  }
}

/**
 * Build or remove an inner wall, in the cells on both sides of it.
 * @param {Uint8Array} exits
 * @param {number} size
 * @param {Py.WallEdit} edit
 */
function setWall(exits, size, { cell, side, built }) {
  const neighbour = across(cell, side, size);
  const isBuilt = !(exits[cell] & side);
  if (neighbour === null || isBuilt === built) return;
  exits[cell] ^= side;
  exits[neighbour] ^= OPPOSITE[side];
}
