// Coverage against x: a bar for each square, with a tick at its limit.
import { $, make } from "../shared/dom.js";

/** More labels than this would collide on a phone. */
const MOST_LABELS = 14;

/** @param {Py.TrendBar} bar */
const describe = ({ x, percent, gap, limit, exact_limit }) =>
  `Square ${x.toLocaleString("en")} covers ${percent} %. ` +
  `The limit for a gap of ${gap} is ${exact_limit} of the board, or ${limit}\u00a0%.`;

/** @param {Py.Board} board @param {(x: number) => void} choose */
export function showChart({ x, trend }, choose) {
  const [chart, caption] = [$("#trend"), $("#trend-said")];
  const chosen = trend.find((bar) => bar.x === x);
  const usual = chosen ? describe(chosen) : "Squares further in than these all read 0.00 %.";
  const focused = [...chart.children].findIndex((it) => it === document.activeElement);
  const buttons = trend.map((bar, at) => {
    const labelled = trend.length <= MOST_LABELS || at === 0 || at === trend.length - 1;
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
  chart.classList.toggle("crowded", trend.length > MOST_LABELS);
  chart.onpointerleave = () => (caption.textContent = usual);
  caption.textContent = usual;
  buttons[focused]?.focus({ preventScroll: true });
}
