import { $ } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** Milliseconds between the bead's steps. */
const PACE = 30;

export function wireFigures() {
  new Figure("#radius", "knot_essay.radius");
  new Figure("#loops", "knot_essay.loops");
  new Figure("#weaving", "knot_essay.weave");
  const bead = new Figure("#bead", "knot_essay.bead");
  const [slider, travel] = [$("#bead input", HTMLInputElement), $("#bead button")];
  let timer = 0;
  const advance = () => {
    slider.valueAsNumber = (slider.valueAsNumber + 0.02) % Number(slider.max);
    bead.set({ place: slider.valueAsNumber });
  };
  /** @param {boolean} moving */
  const move = (moving) => {
    clearInterval(timer);
    travel.ariaPressed = String(moving);
    timer = moving ? window.setInterval(advance, PACE) : 0;
  };
  travel.onclick = () => move(!timer);
  slider.onpointerdown = () => move(false);
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting || move(false)).observe(
    bead.element,
  );
}
