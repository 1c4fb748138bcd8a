// The table of pairings. A long list of bots runs down it, and a few at a time stand across.
import { $, $$, arrowOf, make, tableRow } from "../../shared/dom.js";

/** As many as fit on a phone. */
const COLUMNS = 7;

/** @param {string[]} head */
export const tableHead = (head) =>
  make("thead", {}, make("tr", {}, ...head.map((it) => make("th", { scope: "col" }, titled(it)))));

/** A name, which may be cut short. @param {string} text */
const titled = (text) => make("span", { title: text }, text);

/** Three figures are enough for a map. @param {number | null} score */
const shortScore = (score) =>
  score === null ? "–" : score.toFixed(score >= 100 ? 0 : score >= 10 ? 1 : 2);

export class HeatMap {
  #table = $("#heat");
  #menu = $("#heat-columns", HTMLSelectElement);
  /** The buttons on show, row by row. @type {HTMLElement[][]} */
  #buttons = [];
  /** The row and column of the pairing that is being watched. */
  #marked = [-1, -1];

  /** @param {Py.Standings} standings @param {(architect: string, solver: string) => void} choose */
  constructor(standings, choose) {
    const { architects, solvers } = standings;
    this.standings = standings;
    this.choose = choose;
    this.isTurned = solvers.length > Math.max(COLUMNS, architects.length);
    const [down, across] = this.#turn(architects, solvers);
    this.down = down;
    this.across = across;
    const [, role] = this.#turn("Architects", "Solvers");
    const count = this.across.length;
    this.#menu.replaceChildren();
    for (let at = 0; at < count; at += COLUMNS) {
      const last = Math.min(at + COLUMNS, count);
      const span = last > at + 1 ? `${at + 1} to ${last}` : last;
      this.#menu.add(new Option(`${role}: ${span} of ${count}`));
    }
    this.#menu.hidden = count <= COLUMNS;
    this.#menu.onchange = () => this.#fill();
    this.#fill();
  }

  /** @param {string} architect @param {string} solver */
  mark(architect, solver) {
    const [down, across] = this.#turn(architect, solver);
    const row = this.down.findIndex((it) => it.name === down);
    const column = this.across.findIndex((it) => it.name === across);
    if (row < 0 || column < 0) return;
    this.#marked = [row, column];
    const part = Math.floor(column / COLUMNS);
    if (part !== this.#menu.selectedIndex) {
      this.#menu.selectedIndex = part;
      this.#fill();
    }
    this.#press();
    this.#scrollTo(this.#buttons[row][column % COLUMNS]);
  }

  /** From an architect's and a solver's to a row's and a column's, or back. @template T @param {T} a @param {T} b */
  #turn(a, b) {
    return this.isTurned ? [b, a] : [a, b];
  }

  get #firstColumn() {
    return this.#menu.selectedIndex * COLUMNS;
  }

  #fill() {
    const first = this.#firstColumn;
    const shown = this.across.slice(first, first + COLUMNS);
    this.#buttons = this.down.map((_, row) => shown.map((_, at) => this.#button(row, first + at)));
    const rows = this.down.map((it, row) => tableRow([titled(it.label), ...this.#buttons[row]]));
    const [role] = this.#turn("Architect", "Solver");
    const head = tableHead([role, ...shown.map((it) => it.label)]);
    this.#table.replaceChildren(head, make("tbody", {}, ...rows));
    this.#press();
  }

  /** @param {number} row @param {number} column */
  #button(row, column) {
    const [a, s] = this.#turn(row, column);
    const [architect, solver] = [this.standings.architects[a], this.standings.solvers[s]];
    const { score, heat } = this.standings.pairings[a][s];
    const text = shortScore(score);
    const ariaLabel = `${text}: ${architect.label} against ${solver.label}`;
    const button = make("button", { type: "button", ariaLabel, ariaPressed: "false" }, text);
    button.tabIndex = -1;
    button.style.setProperty("--heat", String(heat));
    button.onclick = () => this.choose(architect.name, solver.name);
    button.onkeydown = (event) => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.stopPropagation();
      const next = this.#buttons[row + arrow[1]]?.[(column % COLUMNS) + arrow[0]];
      if (next) this.#stopAt(next).focus();
    };
    return button;
  }

  #press() {
    for (const it of $$("[aria-pressed=true]", this.#table)) it.ariaPressed = "false";
    const [row, column] = this.#marked;
    const pressed = this.#buttons[row]?.[column - this.#firstColumn];
    if (pressed) pressed.ariaPressed = "true";
    this.#stopAt(pressed ?? this.#buttons[0][0]);
  }

  /** The Tab key stops once in the table, and the arrows go on from there. @param {HTMLElement} button */
  #stopAt(button) {
    for (const it of $$('[tabindex="0"]', this.#table)) it.tabIndex = -1;
    button.tabIndex = 0;
    return button;
  }

  /** Scroll the table alone: `scrollIntoView` would move the page too. @param {HTMLElement} button */
  #scrollTo(button) {
    const frame = /** @type {HTMLElement} */ (this.#table.parentElement);
    const [inner, outer] = [button.getBoundingClientRect(), frame.getBoundingClientRect()];
    const top = outer.top + $("#heat thead").offsetHeight;
    if (inner.top < top || inner.bottom > outer.bottom)
      frame.scrollTop += inner.top - (top + outer.bottom) / 2;
  }
}
