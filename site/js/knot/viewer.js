// The knot, to pan and zoom. A gesture moves the picture that is there; Python then draws afresh
// what has come into sight, as finely as the new scale needs.
import { latest } from "../python/client.js";
import { $, answerIs, arrowOf } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { Zoom } from "../shared/zoom.js";

/** How far a picture reaches past each edge of the frame, as a share of the frame. */
const SPARE = 0.3;
/** Pixels to the unit at which one crossing fills a phone. */
const CLOSEST = 16;
/** Milliseconds between fresh pictures during a gesture. */
const BREATH = 140;

/** @typedef {Py.Args<"knot.picture">} Sight */

export class Viewer {
  #frame = $("#viewer");
  #layer = $("#knot");
  #camera = { k: 1, x: 0, y: 0 };
  /** @type {Py.Knot | null} */
  #knot = null;
  /** @type {Py.KnotChoices | null} */
  #choices = null;
  /** What the picture in the layer shows. @type {Sight | null} */
  #shown = null;
  #timer = 0;
  #drawnAt = 0;
  #zoom = new Zoom(
    this.#frame,
    (camera) => this.#moved(camera),
    (event) => this.#accepts(event),
  );
  #ask = latest("knot.picture", (svg, sight) => this.#paint(svg, sight), report);

  constructor() {
    $("#zoom-in").onclick = () => this.#zoom.by(2);
    $("#zoom-out").onclick = () => this.#zoom.by(1 / 2);
    $("#fit").onclick = () => this.#fit();
    $("#actual").onclick = () => this.#actualSize();
    this.#frame.addEventListener("keydown", (event) => {
      if (event.key === "0") this.#fit();
      if (event.key === "1") this.#actualSize();
      const pan = arrowOf(event)?.map((way) => (-60 * way) / this.#camera.k);
      if (pan) this.#zoom.pan(pan[0], pan[1]);
    });
    let width = this.#frame.clientWidth;
    new ResizeObserver(() => {
      if (width !== this.#frame.clientWidth) this.#resize(this.#frame.clientWidth / width);
      width = this.#frame.clientWidth;
    }).observe(this.#frame);
  }

  /** Take over the picture that came with the page. @param {Py.KnotChoices} choices @param {Py.Knot} knot */
  adopt(choices, knot) {
    this.#shown = { choices, sight: knot.fitted, scale: this.#frame.clientWidth / knot.fitted[2] };
    this.show(choices, knot);
  }

  /** The view stays where it is while only the colours change. @param {Py.KnotChoices} choices @param {Py.Knot} knot */
  show(choices, knot) {
    const sameKnot = String(knot.fitted) === String(this.#knot?.fitted);
    this.#knot = knot;
    this.#choices = choices;
    if (!sameKnot) this.#fit();
    this.#redraw();
  }

  /** Stop drawing a knot that is no longer the one asked for. */
  pause() {
    this.#choices = null;
    this.#ask(null);
  }

  get #fittedScale() {
    return this.#frame.clientWidth / (this.#knot?.fitted[2] ?? 1);
  }

  #fit() {
    if (!this.#knot) return;
    const [k, [left, top]] = [this.#fittedScale, this.#knot.fitted];
    this.#zoom.limit(this.#knot.fitted, Math.min(k, 1), CLOSEST);
    this.#zoom.set({ k, x: -left * k, y: -top * k });
  }

  /** Keep the same part of the knot in the frame. @param {number} factor How much wider that now is. */
  #resize(factor) {
    const { k, x, y } = this.#camera;
    this.#fit();
    this.#zoom.set({ k: k * factor, x: x * factor, y: y * factor });
  }

  /** The middle of a gasket is empty, so from the whole knot this goes to its top. */
  #actualSize() {
    if (!this.#knot) return;
    const { fitted, apex } = this.#knot;
    const room = this.#frame.clientWidth;
    if (this.#camera.k > 1.01 * this.#fittedScale || fitted[2] < room) this.#zoom.to(1);
    else this.#zoom.set({ k: 1, x: room / 2 - apex[0], y: 20 - apex[1] });
  }

  /** One finger on the whole knot scrolls the page, since there is nowhere to pan. @param {any} event */
  #accepts(event) {
    return (
      !event.button && (event.touches?.length !== 1 || this.#frame.classList.contains("close"))
    );
  }

  /** @param {import("../shared/zoom.js").Camera} camera */
  #moved(camera) {
    this.#camera = camera;
    this.#frame.classList.toggle("close", camera.k > 1.01 * this.#fittedScale);
    const percent = 100 * camera.k;
    $("#scale").textContent = `${percent < 10 ? percent.toPrecision(2) : Math.round(percent)} %`;
    this.#place();
    if (performance.now() - this.#drawnAt > BREATH && !this.#stillServes()) this.#redraw(true);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#redraw(), BREATH);
  }

  /** Whether the picture in the layer fills the frame, at about the right scale. */
  #stillServes() {
    if (!this.#shown) return false;
    const { sight, scale } = this.#shown;
    const { k, x, y } = this.#camera;
    const slack = sight[2] - this.#frame.clientWidth / k;
    const margins = [-x / k - sight[0], -y / k - sight[1]];
    return k < 2 * scale && margins.every((it) => it > 0.1 * slack && it < 0.9 * slack);
  }

  /** @param {boolean} moving */
  #redraw(moving = false) {
    clearTimeout(this.#timer);
    if (!this.#choices) return;
    this.#drawnAt = performance.now();
    const { k, x, y } = this.#camera;
    const side = this.#frame.clientWidth / k;
    const reach = side * (1 + 2 * SPARE);
    /** @type {Sight["sight"]} */
    const sight = [-x / k - SPARE * side, -y / k - SPARE * side, reach, reach];
    this.#ask({ choices: this.#choices, sight, scale: k, moving });
  }

  /** @param {string} svg @param {Sight} sight */
  #paint(svg, sight) {
    this.#layer.innerHTML = svg;
    this.#shown = sight;
    this.#place();
    answerIs("fresh");
  }

  #place() {
    if (!this.#shown) return;
    const { sight, scale } = this.#shown;
    const { k, x, y } = this.#camera;
    const { style } = this.#layer;
    style.width = style.height = `${sight[2] * scale}px`;
    style.transform = `translate(${x + sight[0] * k}px, ${y + sight[1] * k}px) scale(${k / scale})`;
  }
}
