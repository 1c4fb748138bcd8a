import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @typedef {import("../maze/paint/board.js").Camera} Camera */

/** Pan and zoom by wheel, pinch, drag and the + and − keys. */
export class Zoom {
  /**
   * @param {HTMLElement} element
   * @param {(camera: Camera) => void} moved
   * @param {(event: any) => boolean} [accepts] Which events may begin a gesture.
   * @param {(factor: number) => void} [keyed] What the + and − keys do.
   */
  constructor(
    element,
    moved,
    accepts = (event) => !event.button,
    keyed = (factor) => this.by(factor),
  ) {
    this.element = element;
    this.selection = select(/** @type {Element} */ (element));
    this.behaviour = zoom()
      .filter(accepts)
      .touchable(true)
      .duration(0)
      .on("zoom", ({ transform }) => moved(transform));
    this.selection.call(this.behaviour);
    element.addEventListener("keydown", (event) => {
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if (factor && !event.ctrlKey && !event.metaKey) keyed(factor);
    });
  }

  /**
   * Keep the view on a box, between the scale that fits it and a closest one.
   * @param {number[]} box Left, top, width and height. @param {number} farthest @param {number} closest
   */
  limit([left, top, width, height], farthest, closest) {
    this.behaviour.scaleExtent([farthest, Math.max(farthest, closest)]).translateExtent([
      [left, top],
      [left + width, top + height],
    ]);
  }

  /** @param {Camera} camera */
  set({ k, x, y }) {
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(k));
  }

  /** @param {number} factor */
  by(factor) {
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** As nearly as the limits allow. @param {[number, number]} point @param {number} scale */
  centreOn([x, y], scale) {
    this.behaviour.scaleTo(this.selection, scale);
    this.behaviour.translateTo(this.selection, x, y);
  }

  /** Move the picture, in its own units. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.behaviour.translateBy(this.selection, dx, dy);
  }
}
