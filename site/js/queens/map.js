// The table as a map: a row for each n, a column for each x, and a button for each pair.
import { $, arrowOf, make } from "../shared/dom.js";

/** @typedef {{n: number, x: number, percent: string}} Pair */

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");
/** @param {Pair} pair */
const describe = ({ n, x, percent }) => `n = ${grouped(n)}, x = ${grouped(x)}: ${percent} %`;

export class CoverageMap {
  #table = $("#map");
  /** @type {(Pair & {button: HTMLButtonElement})[]} */
  #cells = [];
  /** @type {Pair | null} */
  #chosen = null;

  /** @param {(pair: {n: number, x: number}) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.#table.onpointerleave = () => this.#say(this.#chosen);
  }

  /** @param {Py.CoverageMap} map */
  show({ columns, rows }) {
    this.#cells = [];
    const headings = columns.map((x) => make("th", { scope: "col" }, grouped(x)));
    const lines = rows.map(({ n, cells }) => {
      const pairs = cells.map((cell) => make("td", {}, this.#button(n, cell)));
      return make("tr", {}, make("th", { scope: "row" }, grouped(n)), ...pairs);
    });
    const corner = make("th", { scope: "col" }, make("var", {}, "n"), " \\ ", make("var", {}, "x"));
    this.#table.replaceChildren(
      make("thead", {}, make("tr", {}, corner, ...headings)),
      make("tbody", {}, ...lines),
    );
    this.mark(this.#chosen);
  }

  /** Pick out the pair whose board is on show. @param {Pair | null} chosen */
  mark(chosen) {
    this.#chosen = chosen;
    const current = chosen && this.#find(chosen.n, chosen.x);
    for (const { button } of this.#cells) button.ariaCurrent = button === current ? "true" : null;
    const focused = this.#cells.find(({ button }) => button === document.activeElement);
    this.#tabTo(focused?.button ?? current ?? this.#cells[0]?.button);
    this.#say(chosen);
  }

  /** @param {number} n @param {Py.MapCell} cell */
  #button(n, { x, percent, label }) {
    const pair = { n, x, percent };
    const button = make("button", { type: "button", ariaLabel: describe(pair) }, label);
    button.style.setProperty("--value", `${percent}%`);
    button.onclick = () => this.choose({ n, x });
    button.onpointerenter = () => this.#say(pair);
    button.onfocus = () => {
      this.#tabTo(button);
      this.#say(pair);
    };
    button.onkeydown = (event) => {
      const arrow = arrowOf(event);
      if (arrow) this.#find(n + arrow[1], x + arrow[0])?.focus();
    };
    this.#cells.push({ ...pair, button });
    return button;
  }

  /** @param {number} n @param {number} x */
  #find(n, x) {
    return this.#cells.find((cell) => cell.n === n && cell.x === x)?.button;
  }

  /** The whole map is one stop for the Tab key. @param {HTMLButtonElement | undefined} stop */
  #tabTo(stop) {
    for (const { button } of this.#cells) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {Pair | null} pair */
  #say(pair) {
    $("#map-said").textContent = pair ? describe(pair) : "";
  }
}
