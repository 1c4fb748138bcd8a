import { $ } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** Milliseconds between the bead's steps. */
const PACE = 30;

export function wireFigures() {
  new Figure("#construction", "knot.construction");
  new Figure("#assembly", "knot.assembly");
  const bead = new Figure("#bead", "knot.bead");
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
