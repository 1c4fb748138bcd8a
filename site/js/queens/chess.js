// A figure on the queens page: one queen on an ordinary chessboard. The reader moves her by
// pointer, arrow keys or buttons, and Python draws the cells that she covers.
//
// A `Figure` calls Python for a new picture whenever its values, here the row and the column, are
// set.
import { $$, arrowOf, svgPoint } from "../shared/dom.js";
import { Figure } from "../shared/figure.js";
import { allows } from "../shared/needs.js";

/** The index of the last row and column. */
const LAST = 7;
/** A cell's side, in the picture's units. */
const CELL = 40;

const figure = new Figure("#chess", "queens_essay.chess");
const { picture } = figure;
const clamp = (/** @type {number} */ at) => Math.min(Math.max(Math.floor(at), 0), LAST);
/**
 * @param {number} row
 * @param {number} column
 */
const put = (row, column) => figure.set({ row: clamp(row), column: clamp(column) });

Object.assign(picture, { tabIndex: 0, ariaLabel: "Move the queen with the arrow keys." });
picture.setAttribute("role", "application");
/** @param {MouseEvent} event */
const putAt = (event) => {
  const [x, y] = svgPoint(event, picture);
  put(y / CELL, x / CELL);
};
// A touch may turn out to be a scroll, so it only moves the queen when the finger lifts.
picture.onpointerup = (event) => event.button === 0 && putAt(event);
picture.onpointerdown = picture.onpointermove = (event) => {
  if (event.buttons !== 1) return;
  picture.setPointerCapture(event.pointerId); // The picture under the pointer is replaced.
  if (event.pointerType !== "touch") putAt(event);
};
picture.onkeydown = (event) => {
  const arrow = arrowOf(event);
  if (arrow && allows("python")) put(figure.values.row + arrow[1], figure.values.column + arrow[0]);
};
for (const button of $$("button", figure.element))
  button.onclick = () => put(Number(button.dataset.row), Number(button.dataset.column));
