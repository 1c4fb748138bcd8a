"""Flood fill: takes a shortest path as if unseen walls were not there, and plans again at a wall.

The micromouse standard. Flooding the whole maze at every wall would take hours in a large one, so
each search is an A* that learns from the last, and stops where it meets the old plan.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell, index, strides
from clew.maze.marks import CellMark
from clew.maze.paths import UNREACHED, distances
from clew.maze.rules import manhattan

REMEMBERS = True  # Of paths that are equally short, it keeps to the one it is on.


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    size = view.size
    at_least = [manhattan(divmod(cell, size), view.end) for cell in range(size * size)]
    plan = [index(view.end, size)]  # Backwards, so that plan[n] is n steps from the end.
    while True:
        if divmod(plan[-1], size) not in view.choices:
            mend(plan, view, at_least)
        yield divmod(plan.pop(), size)


def thoughts(view: View) -> list[CellMark]:
    """Each number is the steps to the end, if there is no wall but those seen so far."""
    steps = distances(view.possible, view.size, [index(view.end, view.size)])
    return [CellMark(cell, str(count)) for cell, count in enumerate(steps) if count != UNREACHED]


def mend(plan: list[int], view: View, at_least: list[int]) -> None:
    """Join the solver's cell to the plan, and raise the bounds on each cell's steps to the end."""
    around, possible = strides(view.size), view.possible
    here = index(view.position, view.size)
    reached: dict[int, tuple[int, int]] = {}  # In how many steps, and from where.
    queue = [(at_least[here], at_least[here], here, here)]
    while True:
        total, left, cell, before = heappop(queue)
        if cell in reached:
            continue
        if left < len(plan) and plan[left] == cell:
            break
        reached[cell] = total - left, before
        for stride in around[possible[cell]]:
            if (ahead := cell + stride) not in reached:
                heappush(queue, (total - left + 1 + at_least[ahead], at_least[ahead], ahead, cell))
    for cell, (steps, _) in reached.items():
        at_least[cell] = total - steps
    del plan[left + 1 :]
    while before != here:
        plan.append(before)
        _, before = reached[before]
