// The corner whose size is dragged, as templates/figures/corner.html lays it out.
import { $, $$, svgPoint } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** In cells. A finger further from the dot than this is scrolling the page. */
const REACH = 1.3;

export function wireCorner() {
  const figure = new Figure("#corner", "queens_essay.corner", ({ terms }) => {
    for (const it of $$("[data-term]")) it.textContent = String(terms[it.dataset.term ?? ""]);
  });
  const { picture } = figure;
  const cell = Number($("#corner .terms").dataset.cell);
  const [w, h] = ["w", "h"].map((it) => $(`#corner [name=${it}]`, HTMLInputElement));
  let isHeld = false;
  /** @param {PointerEvent} event */
  const cellsAt = (event) => svgPoint(event, picture).map((it) => it / cell);

  picture.onpointerdown = (event) => {
    const [x, y] = cellsAt(event);
    const isAtDot = Math.hypot(x - w.valueAsNumber, y - h.valueAsNumber) < REACH;
    isHeld = isAtDot || event.pointerType === "mouse";
    if (isHeld) picture.setPointerCapture(event.pointerId);
  };
  picture.onpointermove = (event) => {
    if (!isHeld) return;
    [w.valueAsNumber, h.valueAsNumber] = cellsAt(event).map(Math.round);
    const size = { w: w.valueAsNumber, h: h.valueAsNumber };
    if (size.w !== figure.values.w || size.h !== figure.values.h) figure.set(size);
  };
  picture.onlostpointercapture = () => (isHeld = false);
  picture.addEventListener("touchmove", (it) => isHeld && it.preventDefault(), { passive: false });
}
