// A person's tab on a page that plays mazes, wired as the page wires it.
import { Daily } from "../../../site/js/maze/models/daily.js";
import { GameInPlay } from "../../../site/js/maze/models/game-in-play.js";
import { python } from "./python.js";
import { fileOf, load } from "./shelf.js";

export const MONDAY = "2026-12-21";
/** Monday's daily, as free play offers it. */
export const SAME_MAZE = { architect: "daedalus", size: "9", seed: "20261221" };
export const WAYS = { U: "up", D: "down", L: "left", R: "right" };

const solutions = new Map();

/** The moves of the shortest path, from a maze's five lines and from nothing of Clew's. */
export function solution(maze) {
  if (solutions.has(maze)) return solutions.get(maze);
  const [size, start, end, below, right] = maze.split("\n");
  const n = Number(size);
  const routes = new Map([[start, ""]]);
  for (const [cell, route] of routes) {
    const [r, c] = cell.split(" ").map(Number);
    const reach = (move, row, column, wall) =>
      wall === "0" &&
      !routes.has(`${row} ${column}`) &&
      routes.set(`${row} ${column}`, route + move);
    reach("D", r + 1, c, below[r * n + c]);
    reach("U", r - 1, c, r > 0 && below[(r - 1) * n + c]);
    reach("R", r, c + 1, c < n - 1 && right[r * (n - 1) + c]);
    reach("L", r, c - 1, c > 0 && right[r * (n - 1) + c - 1]);
  }
  solutions.set(maze, routes.get(end));
  return routes.get(end);
}

const BACK = { U: "D", D: "U", L: "R", R: "L" };

/** The moves that lead from where a game stands to the end, in a maze with no loop. */
export function onward(maze, moves) {
  const taut = (path, move) => (path.at(-1) === BACK[move] ? path.slice(0, -1) : path + move);
  const back = [...moves].reverse().map((move) => BACK[move]);
  return [...back, ...solution(maze)].reduce(taut, "");
}

export class Player {
  isOnScreen = true;

  constructor(page) {
    this.page = page;
    this.browser = page.browser;
    this.play = new GameInPlay(page.deps);
  }

  static async onDaily(page, date = null, series = "quick") {
    const player = new Player(page).withDaily(series);
    await player.daily.open(date);
    return player.settled();
  }

  static async inMaze(page, call = "maze.generate", args = SAME_MAZE) {
    const player = new Player(page);
    player.play.open(await python(call, args));
    return player.settled();
  }

  withDaily(series = "quick") {
    this.daily = new Daily(this.page.deps, this.play, series);
    return this;
  }

  get state() {
    return this.play.state;
  }

  get days() {
    return this.daily.state.days;
  }

  async settled() {
    await this.browser.settle();
    return this;
  }

  step(moves) {
    for (const move of moves) this.play.act({ kind: "step", way: WAYS[move] });
    return this.settled();
  }

  /** Go towards the end: all the way, so many steps, or if that is negative, to so many short of it. */
  advance(steps = Infinity) {
    return this.step(onward(this.state.puzzle.maze, this.state.progress.moves).slice(0, steps));
  }

  hint() {
    this.play.act({ kind: "hint" });
    return this.settled();
  }

  /** Press "give-up", "restart" or "toggle-first-game". */
  press(kind) {
    if (kind === "toggle-first-game") this.play.send({ kind });
    else this.play.act({ kind });
    return this.settled();
  }

  show(isOnScreen) {
    this.isOnScreen = isOnScreen;
    this.play.send({ kind: "visibility", isOnScreen });
    if (isOnScreen) this.daily?.refresh();
    return this.settled();
  }

  /** Merge in the records of a shelf file. */
  async load(records) {
    const message = await load(this.page, fileOf(records));
    await this.settled();
    return message;
  }
}
