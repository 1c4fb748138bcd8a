// The figures in which a character of the five lines and its wall light up together.
import { $, $$, svgPoint } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";

/** @param {string} selector */
export function wireLegend(selector) {
  const characters = $$(`${selector} pre span`);
  const figure = new Figure(selector, "designer.explain", ({ character }) => {
    characters.forEach((span, at) => span.classList.toggle("lit", at === character));
    $(`${selector} input`, HTMLInputElement).valueAsNumber = character;
  });
  characters.forEach((span, character) => {
    span.onpointerenter = () => figure.set({ character });
  });
  figure.picture.onpointerdown = figure.picture.onpointermove = (event) =>
    figure.ask({ ...figure.values, at: svgPoint(event, figure.picture) });
}
