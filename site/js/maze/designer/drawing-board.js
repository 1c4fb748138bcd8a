import { Board, MARGIN } from "../paint/board.js";
import { across, centreOf, exitsOf, OPPOSITE } from "../grid.js";
import { stroke } from "../paint/pen.js";
import { $ } from "../../shared/dom.js";
import { Zoom } from "../../shared/zoom.js";

/** Pixels to a cell, zoomed right in. */
const CLOSEST = 96;

/** The designer's canvas. It pans and zooms, and shows edits before Python has answered them. */
export class DrawingBoard extends Board {
  /** The cell that the keyboard is on, once it has been used. @type {number | null} */
  cursor = null;
  #view = this.camera;
  #width = 0;
  /** The last sheet's exits, since a large one takes too long to read at every move of the pointer. */
  #read = { digits: "", exits: exitsOf("") };

  /** @param {HTMLCanvasElement} canvas @param {() => boolean} panning Whether a plain drag pans. */
  constructor(canvas, panning) {
    super(canvas);
    this.zoom = new Zoom(
      canvas,
      (camera) => {
        this.#view = camera;
        this.repaint();
      },
      (event) =>
        event.type === "wheel" || event.button === 1 || event.touches?.length > 1 || panning(),
    );
    this.zoom.selection.on("dblclick.zoom", null);
    $("#zoom-in").onclick = () => this.zoom.by(1.6);
    $("#zoom-out").onclick = () => this.zoom.by(1 / 1.6);
    $("#fit").onclick = () => this.fit();
  }

  /** @param {Py.Draft} sheet @param {import("./models/draft.js").Edit[]} edits @param {boolean} withPath */
  sketch(sheet, edits, withPath) {
    const { size, start, end, exits: digits } = sheet;
    if (digits !== this.#read.digits) this.#read = { digits, exits: exitsOf(digits) };
    const exits = this.#read.exits.slice();
    const scene = { size, start, end, exits, ruled: true, path: withPath ? sheet.path : [] };
    for (const edit of edits) {
      if (edit.kind !== "wall") scene[edit.kind] = edit.cell;
      else {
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

  fit() {
    const size = this.scene?.size ?? 1;
    const camera = this.fitted(size);
    const margin = MARGIN / camera.k;
    this.zoom.limit([-margin, -margin, size + 2 * margin, size + 2 * margin], camera.k, CLOSEST);
    this.zoom.set(camera);
  }

  /** Move the keyboard's cursor, and keep it in sight. @param {number} cell */
  point(cell) {
    this.cursor = cell;
    const { k, x, y } = this.#view;
    const [column, row] = centreOf(cell, this.scene?.size ?? 1);
    /** @param {number} at @param {number} room */
    const short = (at, room) => (Math.max(0, k - at) + Math.min(0, room - k - at)) / k;
    const { clientWidth, clientHeight } = this.canvas;
    this.zoom.pan(short(x + column * k, clientWidth), short(y + row * k, clientHeight));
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

  /** @param {import("../paint/scene.js").Brush} brush @param {import("../paint/scene.js").Scene} scene */
  draw(brush, scene) {
    super.draw(brush, scene);
    if (this.cursor === null) return;
    const [x, y] = centreOf(this.cursor, scene.size);
    brush.pen.beginPath();
    brush.pen.rect(x - 0.36, y - 0.36, 0.72, 0.72);
    stroke(brush, brush.colour("thread"), 2.5 * brush.pixel);
  }
}
