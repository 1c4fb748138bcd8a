// A figure on the queens page: a rectangular corner of the board, with the diagonal band that the
// queens cover in it. The reader resizes it by dragging a dot or with sliders. Python draws it and
// supplies the terms of the formula below it. The HTML is in templates/figures/corner.html.
import { $, $$, svgPoint } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** How near the dot a finger must land to drag it, in cells. Elsewhere it scrolls the page. */
const GRAB_RADIUS = 1.3;

const figure = new Figure("#corner", "queens_essay.corner", ({ terms }) => {
  for (const it of $$("[data-term]")) it.textContent = String(terms[it.dataset.term ?? ""]);
});
const { picture } = figure;
const cell = Number($("#corner .terms").dataset.cell);
const [w, h] = ["w", "h"].map((it) => $(`#corner [name=${it}]`, HTMLInputElement));
let isDragging = false;
/** @param {PointerEvent} event */
const cellsAt = (event) => svgPoint(event, picture).map((it) => it / cell);

picture.onpointerdown = (event) => {
  const [x, y] = cellsAt(event);
  const isAtDot = Math.hypot(x - w.valueAsNumber, y - h.valueAsNumber) < GRAB_RADIUS;
  isDragging = isAtDot || event.pointerType === "mouse";
  if (isDragging) picture.setPointerCapture(event.pointerId);
};
picture.onpointermove = (event) => {
  if (!isDragging) return;
  [w.valueAsNumber, h.valueAsNumber] = cellsAt(event).map(Math.round);
  const size = { w: w.valueAsNumber, h: h.valueAsNumber };
  if (size.w !== figure.values.w || size.h !== figure.values.h) figure.set(size);
};
picture.onlostpointercapture = () => (isDragging = false);
picture.addEventListener("touchmove", (event) => isDragging && event.preventDefault());
