// The maze designer's canvas. It adds panning, zooming and a keyboard cursor to Board, and can show
// edits that Python has not yet processed.
//
// `Board` paints a "scene" through a camera, in which a cell is `k` pixels wide and the maze's corner
// is at (x, y). A cell's "exits" are a bit mask of its open sides.
import { Board, MARGIN } from "../paint/board.js";
import { across, centreOf, exitsOf, OPPOSITE } from "../grid.js";
import { $ } from "../../shared/dom.js";
import { Zoom } from "../../shared/zoom.js";

/** Pixels to a cell, zoomed right in. */
const MAX_CELL_PIXELS = 96;

export class DrawingBoard extends Board {
  /** The canvas's width when the zoom was last reset. */
  #width = 0;
  /**
   * The last maze's exits, cached because parsing a large one is too slow for every pointer move.
   */
  #parsed = { digits: "", exits: exitsOf("") };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    super(canvas);
    // A wheel, the middle button or two fingers always move the view. A plain drag usually draws.
    const movesView = (/** @type {MouseEvent & TouchEvent} */ event) =>
      event.type === "wheel" ||
      event.button === 1 ||
      event.touches?.length > 1 ||
      this.tool === "pan";
    this.zoom = new Zoom(canvas, () => this.repaint(), movesView);
    this.zoom.behaviour.on("zoom.camera", ({ transform }) => (this.camera = transform));
    this.zoom.selection.on("dblclick.zoom", null); // Two clicks draw, so d3-zoom must ignore them.
    $("#zoom-in").onclick = () => this.zoom.by(1.6);
    $("#zoom-out").onclick = () => this.zoom.by(1 / 1.6);
    $("#fit").onclick = () => this.fit();
  }

  /** The tool that is chosen in the toolbar. */
  get tool() {
    return $("[name=tool]:checked", HTMLInputElement).value;
  }

  /**
   * Return whether one side of a cell has no wall, as the maze is shown.
   * @param {{cell: number, side: number}} wall
   */
  isOpen = ({ cell, side }) => Boolean((this.scene?.exits?.[cell] ?? 0) & side);

  /**
   * Show a maze with some further edits applied.
   * @param {Py.MazeAnalysis} analysis Python's description of the maze.
   * @param {import("./models/commands.js").Edit[]} edits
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
    this.#width = this.canvas.clientWidth;
    const camera = this.fitted(this.size);
    const margin = MARGIN / camera.k;
    const side = this.size + 2 * margin;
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
    const [column, row] = centreOf(cell, this.size);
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

  /** The camera stays where the visitor has put it, unless the canvas's width has changed. */
  aim() {
    if (this.#width !== this.canvas.clientWidth) this.fit();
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
