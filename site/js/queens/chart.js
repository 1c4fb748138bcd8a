// The bar chart on the queens page. For the current board, each bar shows the coverage if the
// queens fill one square x. A tick shows the limit that it approaches on larger boards with the
// same n − x.
//
// In the queens puzzle, a board is tiled by n Fibonacci squares, and square x is filled with chess
// queens. The "coverage" is the share of the board that they stand on or attack.
//
// The difference n − x is called the "gap".
import { $, make } from "../shared/dom.js";

/** More labels than this would collide on a phone. */
const MAX_LABELS = 14;

/** @param {Py.TrendBar} bar */
const describe = ({ x, percent, gap, limit, exact_limit }) =>
  `Square ${x.toLocaleString("en")} covers ${percent} %. ` +
  `The limit for a gap of ${gap} is ${exact_limit} of the board, or ${limit}\u00a0%.`;

/**
 * Draw the chart. Clicking a bar calls `choose` with its x.
 * @param {Py.Board} board
 * @param {(x: number) => void} choose
 */
export function showChart({ x, trend }, choose) {
  const [chart, caption] = [$("#trend"), $("#trend-said")];
  const chosen = trend.find((bar) => bar.x === x);
  const defaultCaption = chosen ? describe(chosen) : "Squares smaller than these all cover 0.00 %.";
  const focused = [...chart.children].findIndex((it) => it === document.activeElement);
  const buttons = trend.map((bar, at) => {
    const labelled = trend.length <= MAX_LABELS || at === 0 || at === trend.length - 1;
    const label = make("span", {}, labelled ? bar.x.toLocaleString("en") : "");
    const button = make("button", { type: "button", ariaLabel: describe(bar) }, label);
    button.setAttribute("aria-current", String(bar === chosen));
    button.style.setProperty("--value", `${bar.percent}%`);
    button.style.setProperty("--limit", `${bar.limit}%`);
    button.onclick = () => choose(bar.x);
    button.onpointerenter = button.onfocus = () => (caption.textContent = describe(bar));
    return button;
  });
  chart.replaceChildren(...buttons);
  chart.classList.toggle("crowded", trend.length > MAX_LABELS);
  chart.onpointerleave = () => (caption.textContent = defaultCaption);
  caption.textContent = defaultCaption;
  buttons[focused]?.focus({ preventScroll: true });
}
