// The interactive figures in the essay below the knot. Python draws each one. This file starts
// them, and animates the "bead": an arrow that travels along the ribbon.
//
// The knot is one closed ribbon, woven in the shape of a fractal triangle. A `Figure` takes an
// element and the name of a Python call, which redraws the picture whenever one of the element's
// inputs changes.
import { $ } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** Milliseconds between the bead's steps. */
const STEP_MS = 30;
/** How far the slider moves in each step. */
const STEP_LENGTH = 0.02;

new Figure("#pascal", "knot_essay.twists");
new Figure("#radius", "knot_essay.radius");
new Figure("#loops", "knot_essay.loops");
new Figure("#weaving", "knot_essay.weave");

const bead = new Figure("#bead", "knot_essay.bead");
const [slider, playButton] = [$("#bead input", HTMLInputElement), $("#bead button")];
let timer = 0;

const advance = () => {
  slider.valueAsNumber = (slider.valueAsNumber + STEP_LENGTH) % Number(slider.max);
  bead.set({ place: slider.valueAsNumber });
};

/** @param {boolean} moving */
const setMoving = (moving) => {
  clearInterval(timer);
  playButton.ariaPressed = String(moving);
  timer = moving ? window.setInterval(advance, STEP_MS) : 0;
};

playButton.onclick = () => setMoving(!timer);
slider.onpointerdown = () => setMoving(false);
// Stop when the figure is scrolled out of view.
const watcher = new IntersectionObserver(([entry]) => entry.isIntersecting || setMoving(false));
watcher.observe(bead.element);
