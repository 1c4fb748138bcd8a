// A tournament's heat map: a table with a button for each pairing of an architect and a solver,
// coloured by its score. Architects are normally the rows. If there are many more solvers, the
// table is transposed. A menu pages through the columns.
//
// An "architect" is a bot that builds mazes, and a "solver" is one that walks through them. The
// score is the architect's mean against that solver. Pressing a button chooses that pairing's games
// to watch.
import { $, $$, arrowOf, make, makeButton, tableRow } from "../../shared/dom.js";

/** How many columns are shown at once. This many fit on a phone. */
const COLUMNS = 7;

/**
 * Create a table's row of column headings.
 * @param {string[]} head
 */
export const tableHead = (head) =>
  make("thead", {}, make("tr", {}, ...head.map((it) => make("th", { scope: "col" }, titled(it)))));

/**
 * Wrap a name so that its tooltip shows it in full, even if it is cut short.
 * @param {string} text
 */
const titled = (text) => make("span", { title: text }, text);

/**
 * Format a score to three figures.
 * @param {number | null} score
 */
const shortScore = (score) =>
  score === null ? "–" : score.toFixed(score >= 100 ? 0 : score >= 10 ? 1 : 2);

export class HeatMap {
  #table = $("#heat");
  #menu = $("#heat-columns", HTMLSelectElement);
  /**
   * The buttons on show, row by row.
   * @type {HTMLElement[][]}
   */
  #buttons = [];
  /** The row and column of the pairing that is being watched. */
  #marked = [-1, -1];

  /**
   * @param {Py.Standings} standings
   * @param {(architect: string, solver: string) => void} choose Called when the visitor presses a
   *   pairing.
   */
  constructor(standings, choose) {
    const { architects, solvers } = standings;
    this.standings = standings;
    this.choose = choose;
    this.isTransposed = solvers.length > Math.max(COLUMNS, architects.length);
    this.rows = this.isTransposed ? solvers : architects;
    this.columns = this.isTransposed ? architects : solvers;
    const role = this.isTransposed ? "Architects" : "Solvers";
    const count = this.columns.length;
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

  /**
   * Highlight a pairing, and bring it into view.
   * @param {string} architect
   * @param {string} solver
   */
  mark(architect, solver) {
    const [rowName, columnName] = this.#orient(architect, solver);
    const row = this.rows.findIndex((it) => it.name === rowName);
    const column = this.columns.findIndex((it) => it.name === columnName);
    if (row < 0 || column < 0) return;
    this.#marked = [row, column];
    const page = Math.floor(column / COLUMNS);
    if (page !== this.#menu.selectedIndex) {
      this.#menu.selectedIndex = page;
      this.#fill();
    }
    this.#showMarked();
    this.#scrollTo(this.#buttons[row][column % COLUMNS]);
  }

  /**
   * Convert an [architect, solver] pair to [row, column], or back.
   * @template T
   * @param {T} a
   * @param {T} b
   */
  #orient = (a, b) => (this.isTransposed ? [b, a] : [a, b]);

  get #firstColumn() {
    return this.#menu.selectedIndex * COLUMNS;
  }

  /** Build the table for the columns that the menu selects. */
  #fill() {
    const first = this.#firstColumn;
    const shown = this.columns.slice(first, first + COLUMNS);
    this.#buttons = this.rows.map((_, row) => shown.map((_, at) => this.#button(row, first + at)));
    const rows = this.rows.map((it, row) => tableRow([titled(it.label), ...this.#buttons[row]]));
    const [role] = this.#orient("Architect", "Solver");
    const head = tableHead([role, ...shown.map((it) => it.label)]);
    this.#table.replaceChildren(head, make("tbody", {}, ...rows));
    this.#showMarked();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #button(row, column) {
    const [a, s] = this.#orient(row, column);
    const [architect, solver] = [this.standings.architects[a], this.standings.solvers[s]];
    const { score, heat } = this.standings.pairings[a][s];
    const text = shortScore(score);
    const ariaLabel = `${text}: ${architect.label} against ${solver.label}`;
    const choose = () => this.choose(architect.name, solver.name);
    const button = makeButton(text, choose, { ariaLabel, ariaPressed: "false", tabIndex: -1 });
    button.style.setProperty("--value", `${100 * heat}%`);
    button.onkeydown = (event) => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.stopPropagation();
      const [right, down] = arrow;
      const next = this.#buttons[row + down]?.[(column % COLUMNS) + right];
      if (next) this.#setTabStop(next).focus();
    };
    return button;
  }

  #showMarked() {
    for (const it of $$("[aria-pressed=true]", this.#table)) it.ariaPressed = "false";
    const [row, column] = this.#marked;
    const pressed = this.#buttons[row]?.[column - this.#firstColumn];
    if (pressed) pressed.ariaPressed = "true";
    this.#setTabStop(pressed ?? this.#buttons[0][0]);
  }

  /**
   * Make a button the table's only stop for the Tab key. The arrow keys move on from there.
   * @param {HTMLElement} button
   */
  #setTabStop(button) {
    for (const it of $$('[tabindex="0"]', this.#table)) it.tabIndex = -1;
    button.tabIndex = 0;
    return button;
  }

  /**
   * Scroll the table alone: `scrollIntoView` would move the page too.
   * @param {HTMLElement} button
   */
  #scrollTo(button) {
    const frame = /** @type {HTMLElement} */ (this.#table.parentElement);
    const [inner, outer] = [button.getBoundingClientRect(), frame.getBoundingClientRect()];
    const top = outer.top + $("#heat thead").offsetHeight;
    if (inner.top < top || inner.bottom > outer.bottom)
      frame.scrollTop += inner.top - (top + outer.bottom) / 2;
  }
}
