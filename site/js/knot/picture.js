// Keeps the picture in the knot's flat preview up to date with the camera, which viewer.js moves.
//
// When the camera moves, the SVG on show is at once shifted and stretched to match. Python then
// redraws the visible part, with as much detail as the new scale needs. Until Python has loaded, one
// picture of the whole knot, prepared when the site was built, is used for every view.
//
// The camera {k, x, y} puts the knot's point (u, v) at the frame's pixel (x + k·u, y + k·v). So k is
// the current scale, in pixels to the unit. A picture's `scale` is the k that it was drawn for, and
// it is stretched by k / scale.
//
// A "sight" is the square of the knot that a picture covers: see camera.js. In Python's description
// of a knot, `fitted` is the sight that shows all of it, and `sheet` is the paper's rectangle.
import { insetOf, isStillUsable, sightAround } from "./camera.js";
import { pythonLoaded, isPythonLoaded, askLatest } from "../shared/python/client.js";
import { $, markResults } from "../shared/dom.js";
import { report } from "../shared/messages.js";

/** Milliseconds between fresh pictures during a gesture. */
const REDRAW_MS = 140;

/** @typedef {Py.Args<"knot.picture">} Request */

export class Picture {
  camera = { k: 1, x: 0, y: 0 };
  /**
   * Python's description of the knot, which viewer.js sets before it places the camera.
   * @type {Py.Knot | undefined}
   */
  knot;
  /**
   * A point on the ribbon near the middle of the frame, to zoom in on.
   * @type {[number, number]}
   */
  focus = [0, 0];
  #frame = $("#viewer");
  /**
   * The form's options for the knot to draw. There are none while the form is being checked.
   * @type {Py.KnotChoices | undefined}
   */
  #choices;
  /**
   * The request that gave the picture on show.
   * @type {Request | undefined}
   */
  #shown;
  #timer = 0;
  #askedAt = 0;
  /** Passing this null drops the pending request. */
  #ask = askLatest("knot.picture", (picture, request) => this.#paint(picture, request), report);

  /** @param {() => void} onPainted Called each time that a picture has been shown. */
  constructor(onPainted) {
    this.onPainted = onPainted;
    pythonLoaded.then(() => this.#redraw());
  }

  /** The camera's `k` at which the whole knot just fits the frame. */
  get fittedScale() {
    return this.#frame.clientWidth / (this.knot?.fitted[2] ?? 1);
  }

  /**
   * Note that the page's HTML already holds the whole of this knot, so that it is not fetched.
   * @param {Py.KnotChoices} choices
   * @param {Py.Knot} knot
   */
  useEmbedded(choices, knot) {
    this.#shown = { choices, sight: knot.fitted, scale: this.#frame.clientWidth / knot.fitted[2] };
  }

  /**
   * Draw `this.knot`, which Python described for these options.
   * @param {Py.KnotChoices} choices
   */
  draw(choices) {
    this.#choices = choices;
    this.#position();
    if (isPythonLoaded) return this.#redraw();
    if (!this.knot || this.#shown?.choices === choices) return;
    // Ask for the prepared picture. The build drew it at `first_scale`, not knowing the frame's size.
    this.#ask({ choices, sight: this.knot.fitted, scale: this.knot.first_scale });
  }

  /** Stop drawing a knot that is no longer wanted. */
  cancel() {
    this.#choices = undefined;
    this.#ask(null);
  }

  /**
   * Follow a move of the camera. Redraw roughly if the picture is no longer usable, and in full detail
   * once the camera rests.
   * @param {import("./camera.js").Camera} camera
   */
  follow(camera) {
    this.camera = camera;
    this.#position();
    const isGoodEnough = this.#shown && isStillUsable(this.#shown, camera, this.#frame.clientWidth);
    if (!isGoodEnough && performance.now() - this.#askedAt > REDRAW_MS)
      this.#redraw({ moving: true });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#redraw(), REDRAW_MS);
  }

  /** Ask Python for the part in view. While the view is `moving`, a rougher picture will do. */
  #redraw({ moving = false } = {}) {
    clearTimeout(this.#timer);
    if (!this.#choices || !isPythonLoaded) return;
    this.#askedAt = performance.now();
    const sight = sightAround(this.camera, this.#frame.clientWidth);
    this.#ask({ choices: this.#choices, sight, scale: this.camera.k, moving });
  }

  /**
   * @param {Py.KnotPicture} picture
   * @param {Request} request
   */
  #paint({ svg, is_thickened, focus }, request) {
    $("#knot").innerHTML = svg;
    $("#thickened").hidden = !is_thickened;
    this.focus = focus;
    // Only `#redraw` says whether the view is moving, so any other request was for the prepared
    // picture. Lay that out at the frame's size, so that it is sharp.
    const isPrepared = request.moving === undefined;
    this.#shown = isPrepared ? { ...request, scale: this.fittedScale } : request;
    this.#position();
    markResults("fresh");
    this.onPainted();
  }

  /** Place the paper and the picture. The picture keeps its size, and a transform scales it. */
  #position() {
    if (!this.#shown || !this.knot) return;
    $("#sheet").style.inset = insetOf(this.knot.sheet, this.camera, this.#frame.clientWidth);
    const { sight, scale } = this.#shown;
    const [left, top, side] = sight;
    const { k, x, y } = this.camera;
    const { style } = $("#knot");
    style.width = style.height = `${side * scale}px`;
    style.transform = `translate(${x + left * k}px, ${y + top * k}px) scale(${k / scale})`;
  }
}
