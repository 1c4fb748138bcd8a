"""A Tally judged from its maze and its numbers alone, with none of the reasoning that made it."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import prod
from typing import NamedTuple

import networkx
from ortools.sat.python import cp_model

from clew.maze import Maze
from clew.maze.grid import SIDES, Cell, beside, index


class Fork(NamedTuple):
    maze: Maze
    thread: list[Cell]
    openings: list[Cell]
    """The right one is first."""

    def left_in(self, axis: int, line: int) -> int:
        ahead = self.maze.shortest_path()[len(self.thread) : -1]
        return sum(cell[axis] == line for cell in ahead)

    def fog(self) -> "networkx.Graph[Cell]":
        grid: networkx.Graph[Cell] = networkx.grid_2d_graph(self.maze.size, self.maze.size)
        grid.remove_nodes_from(self.thread)
        return grid

    def patch(self, cell: Cell) -> set[Cell]:
        return set(networkx.node_connected_component(self.fog(), cell))

    def distance(self, cell: Cell) -> int:
        return sum(abs(a - b) for a, b in zip(cell, self.maze.end, strict=True))

    def is_straight_on(self, cell: Cell) -> bool:
        return len(self.thread) > 1 and any(
            a == b for a, b in zip(cell, self.thread[-2], strict=True)
        )

    def left_at(self, cell: Cell) -> list[int]:
        return [self.left_in(axis, line) for axis, line in enumerate(cell)]


Habit = Callable[[Fork, Cell], float]
HABITS: dict[str, Habit] = {
    "bigger patch": lambda fork, cell: len(fork.patch(cell)),
    "towards E": lambda fork, cell: -fork.distance(cell),
    "away from E": Fork.distance,
    "straight on": Fork.is_straight_on,
    "more left": lambda fork, cell: sum(fork.left_at(cell)),
}


def forks_of(maze: Maze) -> Iterator[Fork]:
    way = maze.shortest_path()
    for at, (here, onward) in enumerate(pairwise(way)):
        around = (beside(here, side) for side in SIDES if maze.exits[index(here, maze.size)] & side)
        if others := [cell for cell in around if cell not in way]:
            yield Fork(maze, way[: at + 1], [onward, *others])


def chance(fork: Fork, habit: Habit) -> float:
    """That the habit is right. Between equals it tosses a coin."""
    right, *others = (habit(fork, cell) for cell in fork.openings)
    return 0 if max(others) > right else 1 / (1 + others.count(right))


def lazy(fork: Fork, cell: Cell) -> float:
    """Keeps out of pockets and full lines, and otherwise goes where more is left."""
    is_ruled_out = fork.maze.end not in fork.patch(cell) or 0 in fork.left_at(cell)
    return -1 if is_ruled_out else sum(fork.left_at(cell))


def chance_of_a_lazy_win(maze: Maze) -> float:
    return prod(chance(fork, lazy) for fork in forks_of(maze))


def is_possible(fork: Fork, opening: Cell) -> bool:
    """Whether some path goes on through the fog to the end, and makes every number come out."""
    fog, end, model = fork.fog(), fork.maze.end, cp_model.CpModel()
    number = {cell: at for at, cell in enumerate(fog)}
    unused = {cell: model.new_bool_var("") for cell in fog}
    arcs = [(number[a], number[b], model.new_bool_var("")) for a in fog for b in fog[a]]
    arcs += [(number[cell], number[cell], it) for cell, it in unused.items()]
    # The path is a circuit, once an arc leads from its end back to its first cell.
    model.add_circuit([*arcs, (number[end], number[opening], True)])
    for axis in (0, 1):
        for line in range(fork.maze.size):
            used = [1 - unused[cell] for cell in fog if cell[axis] == line and cell != end]
            model.add(sum(used) == fork.left_in(axis, line))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = False
    return solver.solve(model) != cp_model.INFEASIBLE


def is_decided(fork: Fork) -> bool:
    return [cell for cell in fork.openings if is_possible(fork, cell)] == fork.openings[:1]
