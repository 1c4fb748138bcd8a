// The knot page's flat preview, which can be panned and zoomed.
//
// The page draws a Sierpiński knot: one ribbon, woven over and under itself in the shape of a
// fractal triangle.
//
// A gesture at once moves the SVG that is already there. Python then redraws the visible part, with
// as much detail as the new scale needs. Until Python has loaded, one prepared picture of the whole
// knot is used for every view.
//
// Positions are in the knot's own units. A camera {k, x, y} has k pixels to the unit, and puts the
// origin at pixel (x, y). A `sight` is a square of the knot: [left, top, width, height].
//
// For example, during a pinch, `Zoom` calls `#onCameraMove` with each new camera. `#positionLayers`
// stretches the old picture to match, and `#redraw` asks for a new one when the gesture pauses or
// the old one no longer serves. `#paint` shows the answer. `latest` wraps a call to Python so that
// only the newest answer is used, and passing it null drops the pending one.
//
// `knot` is Python's description of the knot: `sheet` is the paper's rectangle, and `fitted` is the
// sight that shows all of it. `choices` are the options in the page's form.
import { pythonLoaded, isPythonLoaded, latest } from "../shared/python/client.js";
import { $, setAnswerState, arrowOf } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { Zoom } from "../shared/zoom.js";

/** How far a picture reaches past each edge of the frame, as a share of the frame. */
const OVERSCAN = 0.3;
/** The closest zoom, in pixels to the unit. One crossing then fills a phone's screen. */
const MAX_SCALE = 16;
/** Milliseconds between fresh pictures during a gesture. */
const REDRAW_MS = 140;
/** Pixels that an arrow key pans by. */
const KEY_PAN = 60;

/** @typedef {Py.Args<"knot.picture">} PictureRequest */

export class Viewer {
  #frame = $("#viewer");
  #layer = $("#knot");
  #camera = { k: 1, x: 0, y: 0 };
  /** @type {Py.Knot | null} */
  #knot = null;
  /** @type {Py.KnotChoices | null} */
  #choices = null;
  /**
   * The request that gave the picture on show.
   * @type {PictureRequest | null}
   */
  #shown = null;
  /**
   * A place on the ribbon near the middle of the frame.
   * @type {[number, number]}
   */
  #focus = [0, 0];
  /** The width of the frame for which the camera is set. */
  #width = this.#frame.clientWidth;
  #timer = 0;
  #drawnAt = 0;
  #zoom = new Zoom(
    this.#frame,
    (camera) => this.#onCameraMove(camera),
    (event) => this.#acceptsGesture(event),
    (factor) => this.zoom(factor),
  );
  #ask = latest("knot.picture", (picture, request) => this.#paint(picture, request), report);
  #askWhole = latest(
    "knot.picture",
    (picture, request) => this.#paint(picture, { ...request, scale: this.#fittedScale }),
    report,
  );

  /** @param {() => void} onPainted Called each time that a picture has been shown. */
  constructor(onPainted) {
    this.onPainted = onPainted;
    $("#actual").onclick = () => this.#actualSize();
    this.#frame.addEventListener("keydown", (event) => {
      if (event.key === "0") this.fit();
      if (event.key === "1") this.#actualSize();
      const pan = arrowOf(event)?.map((way) => (-KEY_PAN * way) / this.#camera.k);
      if (pan) this.#zoom.pan(pan[0], pan[1]);
    });
    new ResizeObserver(() => this.#followWidth()).observe(this.#frame);
    pythonLoaded.then(() => this.#redraw());
  }

  /**
   * Take over the picture that came with the page.
   * @param {Py.KnotChoices} choices
   * @param {Py.Knot} knot
   */
  adopt(choices, knot) {
    this.#shown = { choices, sight: knot.fitted, scale: this.#frame.clientWidth / knot.fitted[2] };
  }

  /**
   * Show a knot. The view is kept if only its colours have changed.
   * @param {Py.KnotChoices} choices
   * @param {Py.Knot} knot
   */
  show(choices, knot) {
    const sameKnot =
      String(knot.sheet) === String(this.#knot?.sheet) && knot.actual_scale === this.#actualScale;
    this.#knot = knot;
    this.#choices = choices;
    $("#sheet").style.background = knot.paper ?? "";
    $("#sheet").classList.toggle("dark", knot.is_dark);
    if (sameKnot) this.#followWidth();
    else this.fit();
    this.#positionLayers();
    if (isPythonLoaded) this.#redraw();
    else if (this.#shown?.choices !== choices)
      this.#askWhole({ choices, sight: knot.fitted, scale: knot.first_scale });
  }

  /** Stop drawing a knot that is no longer the one asked for. */
  pause() {
    this.#choices = null;
    this.#ask(null);
    this.#askWhole(null);
  }

  /** The scale at which the whole knot just fits the frame. */
  get #fittedScale() {
    return this.#frame.clientWidth / (this.#knot?.fitted[2] ?? 1);
  }

  /** The scale at which the knot has the size of the downloaded file. */
  get #actualScale() {
    return this.#knot?.actual_scale ?? 1;
  }

  /** Show the whole knot. */
  fit() {
    this.#width = this.#frame.clientWidth;
    if (!this.#knot) return;
    const [k, [left, top]] = [this.#fittedScale, this.#knot.fitted];
    this.#focus = this.#knot.focus;
    const scales = [k, this.#actualScale];
    this.#zoom.limit(this.#knot.fitted, Math.min(...scales), Math.max(...scales, MAX_SCALE));
    this.#zoom.set({ k, x: -left * k, y: -top * k });
  }

  /**
   * Keep the same part of the knot in view when the frame is resized. A hidden frame has no width.
   */
  #followWidth() {
    const factor = this.#frame.clientWidth / this.#width;
    if (!factor || factor === 1) return;
    const [{ k, x, y }, focus] = [this.#camera, this.#focus];
    this.fit();
    this.#focus = focus;
    this.#zoom.set({ k: k * factor, x: x * factor, y: y * factor });
  }

  /**
   * Zoom by a factor. Zooming in centres on the ribbon, because the knot's middle is a hole.
   * @param {number} factor
   */
  zoom(factor) {
    if (factor > 1) this.#zoom.centreOn(this.#focus, this.#camera.k * factor);
    else this.#zoom.by(factor);
  }

  #actualSize() {
    this.#zoom.centreOn(this.#focus, this.#actualScale);
  }

  /**
   * Return whether an event should move the knot. If all of it is in view, one finger scrolls the
   * page.
   * @param {any} event
   */
  #acceptsGesture(event) {
    return (
      !event.button && (event.touches?.length !== 1 || this.#frame.classList.contains("close"))
    );
  }

  /** @param {import("../shared/zoom.js").Camera} camera */
  #onCameraMove(camera) {
    this.#camera = camera;
    this.#frame.classList.toggle("close", camera.k > 1.01 * this.#fittedScale);
    const percent = (100 * camera.k) / this.#actualScale;
    const digits = percent < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
    $("#scale").textContent = `${percent.toLocaleString("en-GB", digits)} %`;
    this.#positionLayers();
    if (performance.now() - this.#drawnAt > REDRAW_MS && !this.#isPictureUsable())
      this.#redraw({ moving: true });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#redraw(), REDRAW_MS);
  }

  /** Return whether the picture on show still covers the frame, at about the right scale. */
  #isPictureUsable() {
    if (!this.#shown) return false;
    const { sight, scale } = this.#shown;
    const { k, x, y } = this.#camera;
    // `slack` is how much wider the picture is than the view, and `margins` is how much of that
    // lies to the left and above. Ask for a new picture before the view reaches any edge of this
    // one.
    const slack = sight[2] - this.#frame.clientWidth / k;
    const margins = [-x / k - sight[0], -y / k - sight[1]];
    return k < 2 * scale && margins.every((it) => it > 0.1 * slack && it < 0.9 * slack);
  }

  /** Ask Python for the part in view. While the view is `moving`, a rougher picture will do. */
  #redraw({ moving = false } = {}) {
    clearTimeout(this.#timer);
    if (!this.#choices || !isPythonLoaded) return;
    this.#askWhole(null);
    this.#drawnAt = performance.now();
    const { k, x, y } = this.#camera;
    // The view is a square of this side, in the knot's units. Add OVERSCAN on all four sides.
    const side = this.#frame.clientWidth / k;
    const reach = side * (1 + 2 * OVERSCAN);
    /** @type {PictureRequest["sight"]} */
    const sight = [-x / k - OVERSCAN * side, -y / k - OVERSCAN * side, reach, reach];
    this.#ask({ choices: this.#choices, sight, scale: k, moving });
  }

  /**
   * @param {Py.KnotPicture} picture
   * @param {PictureRequest} request
   */
  #paint({ svg, is_thickened, focus }, request) {
    $("#thickened").hidden = !is_thickened;
    this.#focus = focus;
    this.#layer.innerHTML = svg;
    this.#shown = request;
    this.#positionLayers();
    setAnswerState("fresh");
    this.onPainted();
  }

  /** Place the paper and the picture where the camera puts them. */
  #positionLayers() {
    if (!this.#shown || !this.#knot) return;
    const { sight, scale } = this.#shown;
    const { k, x, y } = this.#camera;
    const [left, top, width, height] = this.#knot.sheet.map((it) => it * k);
    const room = this.#frame.clientWidth;
    // Place the paper by its distances from the frame's top, right, bottom and left. Zoomed in, it
    // would be millions of pixels wide, which browsers cannot lay out, so cut it just outside.
    const gaps = [y + top, room - x - left - width, room - y - top - height, x + left];
    $("#sheet").style.inset = gaps.map((gap) => `${Math.max(gap, -10)}px`).join(" ");
    const { style } = this.#layer;
    // The picture keeps the size at which it was drawn, and a transform moves and scales it.
    style.width = style.height = `${sight[2] * scale}px`;
    style.transform = `translate(${x + sight[0] * k}px, ${y + sight[1] * k}px) scale(${k / scale})`;
  }
}
