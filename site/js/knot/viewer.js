// Pans and zooms the knot page's flat preview, by gesture, key and button. picture.js draws what is
// in view.
//
// A camera {k, x, y} has k pixels to each of the knot's units, and puts the knot's origin at pixel
// (x, y). In Python's description of a knot, `fitted` is the square [left, top, width, height] that
// holds all of it, and `actual_scale` is the k at which it has the size of the downloaded file.
// `sheet` is the paper's rectangle, and `focus` is a point on the ribbon to zoom in on.
import { Picture } from "./picture.js";
import { $, arrowOf } from "../shared/dom.js";
import { Zoom } from "../shared/zoom.js";

/** The closest zoom, in pixels to the unit. One crossing then fills a phone's screen. */
const MAX_SCALE = 16;
/** Pixels that an arrow key pans by. */
const KEY_PAN = 60;

export class Viewer {
  #frame = $("#viewer");
  /** The width of the frame for which the camera is set. */
  #width = this.#frame.clientWidth;
  #actualScale = 1;
  #zoom = new Zoom(
    this.#frame,
    (camera) => this.#onCameraMove(camera),
    (event) => this.#acceptsGesture(event),
    (factor) => this.zoom(factor),
  );

  /** @param {() => void} onPainted Called each time that a picture has been shown. */
  constructor(onPainted) {
    this.picture = new Picture(onPainted);
    $("#actual-size").onclick = () => this.#zoomTo(this.#actualScale);
    this.#frame.addEventListener("keydown", (event) => {
      const key = event.ctrlKey || event.metaKey ? "" : event.key; // Ctrl-0 is the browser's.
      if (key === "0") this.fit();
      if (key === "1") this.#zoomTo(this.#actualScale);
      const pan = arrowOf(event)?.map((way) => (-KEY_PAN * way) / this.picture.camera.k);
      if (pan) this.#zoom.pan(pan[0], pan[1]);
    });
    new ResizeObserver(() => this.#followWidth()).observe(this.#frame);
  }

  /**
   * Show a knot. The view is kept if the knot's size is the same, as after a change of colour.
   * @param {Py.KnotChoices} choices The options in the form.
   * @param {Py.Knot} knot
   */
  show(choices, knot) {
    const isSamePaper = knot.sheet.every((length, at) => length === this.picture.knot?.sheet[at]);
    const isSameSize = isSamePaper && knot.actual_scale === this.#actualScale;
    this.picture.knot = knot;
    this.#actualScale = knot.actual_scale;
    $("#sheet").style.background = knot.paper ?? "";
    $("#sheet").classList.toggle("dark", knot.is_dark);
    if (isSameSize) this.#followWidth();
    else this.fit();
    this.picture.draw(choices);
  }

  /** Show the whole knot. */
  fit() {
    this.#measure();
    const { knot, fittedScale: k } = this.picture;
    if (!knot) return;
    const [left, top] = knot.fitted;
    this.picture.focus = knot.focus;
    this.#zoom.set({ k, x: -left * k, y: -top * k });
  }

  /** @param {number} factor Above 1 to come closer. */
  zoom(factor) {
    if (factor > 1) this.#zoomTo(this.picture.camera.k * factor);
    else this.#zoom.by(factor);
  }

  /**
   * Zoom towards a point on the ribbon, because the knot's middle is a hole.
   * @param {number} scale
   */
  #zoomTo(scale) {
    this.#zoom.centreOn(this.picture.focus, scale);
  }

  /** Note the frame's width, and set the limits of panning and zooming, which depend on it. */
  #measure() {
    this.#width = this.#frame.clientWidth;
    const { knot, fittedScale } = this.picture;
    const scales = [fittedScale, this.#actualScale];
    if (knot) this.#zoom.limit(knot.fitted, Math.min(...scales), Math.max(...scales, MAX_SCALE));
  }

  /** Keep the same part of the knot in view when the frame is resized. A hidden one has no width. */
  #followWidth() {
    const factor = this.#frame.clientWidth / this.#width;
    if (!factor || factor === 1) return;
    this.#measure();
    const { k, x, y } = this.picture.camera;
    this.#zoom.set({ k: k * factor, x: x * factor, y: y * factor });
  }

  /**
   * Return whether an event should move the knot. Unless it is zoomed in, which the class "zoomed"
   * shows, one finger scrolls the page instead.
   * @param {any} event
   */
  #acceptsGesture({ button, touches }) {
    return !button && (touches?.length !== 1 || this.#frame.classList.contains("zoomed"));
  }

  /** @param {import("../shared/zoom.js").Camera} camera */
  #onCameraMove(camera) {
    this.#frame.classList.toggle("zoomed", camera.k > 1.01 * this.picture.fittedScale);
    const percent = (100 * camera.k) / this.#actualScale;
    const digits = percent < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
    $("#scale").textContent = `${percent.toLocaleString("en-GB", digits)} %`;
    this.picture.follow(camera);
  }
}
