from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import quantiles
from time import process_time
from typing import Any

import networkx

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most, faster, race, slower
from clew.maze import Maze, build, solve
from clew.maze.grid import Cell

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
# The frames from a key to the one that paints its step. A repaint is asked for before the count changes.
MOVE = """key => new Promise((done) => {
  const steps = document.querySelector("#steps");
  const before = steps.textContent;
  const wait = (frames) => requestAnimationFrame(() =>
    steps.textContent === before ? wait(frames + 1) : done(frames));
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  wait(1);
})"""


def with_networkx(size: int) -> int:
    """A random spanning tree, and the length of its longest path."""
    grid, dice = networkx.grid_2d_graph(size, size), Random(1)
    networkx.set_edge_attributes(grid, {edge: dice.random() for edge in grid.edges}, "weight")
    tree = networkx.minimum_spanning_tree(grid)
    near = networkx.single_source_shortest_path_length(tree, (0, 0))
    far = networkx.single_source_shortest_path_length(tree, max(near, key=near.__getitem__))
    return max(far.values())


def depth_first(came_from: dict[Cell, Cell], view: Any) -> Cell:
    came_from.setdefault(view.start, view.start)
    choices: list[Cell] = view.choices
    for cell in choices:
        if cell not in came_from:
            came_from[cell] = view.position
            return cell
    return came_from[view.position]


def seconds_per_step(maze: Maze) -> float:
    """Time a whole call of `solve` with a user's function, including the copying of it."""
    began = process_time()
    steps = solve(maze, solver=partial(depth_first, {})).steps
    return (process_time() - began) / steps


def figures() -> Iterator[Figure]:
    for size in (50, 500):
        laps = race(partial(build, size, 1), partial(with_networkx, size))
        yield faster(f"a perfect maze and its longest path, size {size}", laps, "networkx", 10)
    laps = race(partial(build, 500, 1), lambda: [build(50, seed) for seed in range(100)])
    yield slower("250,000 cells at size 500", laps, "at size 50", 2)
    laps = [[seconds_per_step(build(size, seed)) for size in (500, 50)] for seed in range(1, 6)]
    yield slower("a step of a user's function at size 500", laps, "at size 50", 4)

    game = solve(build(50, 1))
    with visiting("maze/?architect=buildfun&size=50&seed=1") as page:
        frames = [page.evaluate(MOVE, KEYS[move]) for move in game.moves[:200]]
    yield at_most(
        "key to paint at size 50, 95th percentile", quantiles(frames, n=20)[-1], 2, "frames"
    )
