// The coloured table on the queens page, with a row for each n and a column for each x. Each cell
// is a button that shows the coverage and opens that board. table.js fetches the data.
//
// In the queens puzzle, a board is tiled by n Fibonacci squares, and square x is filled with chess
// queens. The "coverage" is the share of the board that they stand on or attack.
import { $, arrowOf, make, tableRow } from "../shared/dom.js";

/** @typedef {{n: number, x: number, percent: string}} Pair */

/** @param {number} number */
const formatNumber = (number) => number.toLocaleString("en");
/** @param {Pair} pair */
const describe = ({ n, x, percent }) =>
  `n = ${formatNumber(n)}, x = ${formatNumber(x)}: ${percent} %`;

export class CoverageMap {
  #table = $("#map");
  /** @type {(Pair & {button: HTMLButtonElement})[]} */
  #cells = [];
  /** @type {Pair | null} */
  #chosen = null;

  /** @param {(pair: {n: number, x: number}) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.#table.onpointerleave = () => this.#setCaption(this.#chosen);
  }

  /**
   * Build the table.
   * @param {Py.CoverageMap} map
   */
  show({ columns, rows }) {
    this.#cells = [];
    const headings = columns.map((x) => make("th", { scope: "col" }, formatNumber(x)));
    const lines = rows.map(({ n, cells }) =>
      tableRow([formatNumber(n), ...cells.map((cell) => this.#button(n, cell))]),
    );
    const corner = make("th", { scope: "col" }, make("var", {}, "n"), " \\ ", make("var", {}, "x"));
    this.#table.replaceChildren(
      make("thead", {}, make("tr", {}, corner, ...headings)),
      make("tbody", {}, ...lines),
    );
    this.mark(this.#chosen);
  }

  /**
   * Highlight the pair whose board is on show.
   * @param {Pair | null} chosen
   */
  mark(chosen) {
    this.#chosen = chosen;
    const current = chosen && this.#find(chosen.n, chosen.x);
    for (const { button } of this.#cells) button.ariaCurrent = button === current ? "true" : null;
    const focused = this.#cells.find(({ button }) => button === document.activeElement);
    this.#setTabStop(focused?.button ?? current ?? this.#cells[0]?.button);
    this.#setCaption(chosen);
  }

  /**
   * @param {number} n
   * @param {Py.MapCell} cell
   */
  #button(n, { x, percent, label }) {
    const pair = { n, x, percent };
    const button = make("button", { type: "button", ariaLabel: describe(pair) }, label);
    button.style.setProperty("--value", `${percent}%`);
    button.onclick = () => this.choose({ n, x });
    button.onpointerenter = () => this.#setCaption(pair);
    button.onfocus = () => {
      this.#setTabStop(button);
      this.#setCaption(pair);
    };
    button.onkeydown = (event) => {
      const arrow = arrowOf(event);
      if (arrow) this.#find(n + arrow[1], x + arrow[0])?.focus();
    };
    this.#cells.push({ ...pair, button });
    return button;
  }

  /**
   * @param {number} n
   * @param {number} x
   */
  #find(n, x) {
    return this.#cells.find((cell) => cell.n === n && cell.x === x)?.button;
  }

  /**
   * Make one button the table's only stop for the Tab key. The arrow keys reach the others.
   * @param {HTMLButtonElement | undefined} stop
   */
  #setTabStop(stop) {
    for (const { button } of this.#cells) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {Pair | null} pair */
  #setCaption(pair) {
    $("#map-said").textContent = pair ? describe(pair) : "";
  }
}
