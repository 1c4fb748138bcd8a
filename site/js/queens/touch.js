// Pointer and keyboard input on the queens' board. A click on a square fills it with the queens.
// Hovering over a cell, or a long press, marks it and shows a queen that attacks it. The arrow keys
// change n and x, or with Shift they move the mark.
//
// The board is tiled by n Fibonacci squares, and square x is filled with chess queens.
// `allows("python")` returns whether Python is ready, and tells the visitor if it is not.
import { ask, isPythonLoaded, askLatest } from "../shared/python/client.js";
import { $, arrowOf, svgPoint } from "../shared/dom.js";
import { allows } from "../shared/needs.js";

/** How long a finger must stay down to mark a cell. */
const LONG_PRESS_MS = 350;
/** How far Shift with an arrow key moves the mark, in the picture's units. */
const KEY_STEP = 12;

/** @type {(position: number, length: number) => number} */
const within = (position, length) => Math.min(Math.max(position, 0), length);

/**
 * Listen for input on the board.
 * @param {import("../shared/form.js").Form<Py.Args<"queens.board">>} form
 * @returns {() => void} Removes the mark.
 */
export function setUpBoardInput(form) {
  const [surface, board] = [$("#board-frame"), $("#board")];
  /** @type {[number, number] | null} */
  let mark = null;
  let [timer, isLongPress] = [0, false];

  /** @param {Py.Captioned} found */
  const show = ({ svg, caption }) => {
    $("#attack").innerHTML = svg;
    $("#pointed").textContent = caption;
  };
  const askPoint = askLatest("queens.point", show, () => {}); // The form already shows any error.
  /**
   * Move the mark to a point of the picture, and ask Python what is there. Null removes the mark.
   * @param {[number, number] | null} at
   */
  const point = (at) => {
    mark = at;
    askPoint(at && { ...form.values, at });
    if (!at) show({ svg: "", caption: "" });
  };

  surface.onpointerdown = (event) => {
    isLongPress = false;
    if (event.pointerType === "mouse") return;
    timer = window.setTimeout(() => {
      isLongPress = true;
      if (allows("python")) point(svgPoint(event, board));
    }, LONG_PRESS_MS);
  };
  surface.onpointermove = (event) => {
    if (isPythonLoaded && (isLongPress || event.pointerType === "mouse"))
      point(svgPoint(event, board));
  };
  surface.onpointerup = surface.onpointercancel = () => clearTimeout(timer);
  surface.onpointerleave = (event) => event.pointerType === "mouse" && point(null);
  surface.oncontextmenu = (event) => void (isLongPress && event.preventDefault());
  // After a press, the finger moves the mark and not the page.
  surface.addEventListener("touchmove", (event) => isLongPress && event.preventDefault());
  surface.onclick = async (event) => {
    if (isLongPress || !allows("python")) return;
    const { values, queryString } = form;
    const at = svgPoint(event, board);
    const found = await ask("queens.point", { ...values, at }).catch(() => null);
    // Ignore the answer if the form has changed while Python was finding the square.
    if (found?.square && queryString === form.queryString) form.change({ x: found.square }, event);
  };
  surface.onkeydown = (event) => {
    const arrow = arrowOf(event);
    if (!arrow) return;
    const [dx, dy] = arrow;
    // Left and Right change x. Up and Down change n, with Up increasing it.
    if (!event.shiftKey) return form.steppers.step(dx ? "x" : "n", dx || -dy);
    const { width, height } = $("#board svg", SVGSVGElement).viewBox.baseVal;
    const [x, y] = mark ?? [width / 2, height / 2];
    if (allows("python"))
      point([within(x + KEY_STEP * dx, width), within(y + KEY_STEP * dy, height)]);
  };
  return () => point(null);
}
