// Lets the visitor pan and zoom a picture. This is a thin wrapper around d3-zoom.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @typedef {import("../maze/paint/board.js").Camera} Camera A scale `k` and an offset. */

/** Pan and zoom by wheel, pinch, drag and the + and − keys. */
export class Zoom {
  /**
   * @param {HTMLElement} element
   * @param {(camera: Camera) => void} onMove Called with the new scale and offset.
   * @param {(event: any) => boolean} [accepts] Which events may begin a gesture.
   * @param {(factor: number) => void} [onKey] What the + and − keys do.
   */
  constructor(element, onMove, accepts = (event) => !event.button, onKey = (by) => this.by(by)) {
    this.selection = select(/** @type {Element} */ (element));
    this.behaviour = zoom()
      .filter(accepts)
      .touchable(true)
      .duration(0)
      .on("zoom", ({ transform }) => onMove(transform));
    this.selection.call(this.behaviour);
    element.addEventListener("keydown", (event) => {
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if (factor && !event.ctrlKey && !event.metaKey) onKey(factor);
    });
  }

  /**
   * Keep the view inside a box, and the scale between two limits.
   * @param {number[]} box Left, top, width and height.
   * @param {number} farthest
   * @param {number} closest
   */
  limit([left, top, width, height], farthest, closest) {
    this.behaviour.scaleExtent([farthest, Math.max(farthest, closest)]).translateExtent([
      [left, top],
      [left + width, top + height],
    ]);
  }

  /**
   * Jump to a scale `k` and an offset.
   * @param {Camera} camera
   */
  set({ k, x, y }) {
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(k));
  }

  /**
   * Multiply the scale by a factor.
   * @param {number} factor
   */
  by(factor) {
    this.behaviour.scaleBy(this.selection, factor);
  }

  /**
   * Centre the view on a point, as nearly as the limits allow.
   * @param {[number, number]} point
   * @param {number} scale
   */
  centreOn([x, y], scale) {
    this.behaviour.scaleTo(this.selection, scale);
    this.behaviour.translateTo(this.selection, x, y);
  }

  /**
   * Move the picture, in its own units.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.behaviour.translateBy(this.selection, dx, dy);
  }
}
