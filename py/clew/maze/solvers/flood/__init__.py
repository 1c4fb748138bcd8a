"""Flood fill: takes a shortest path as if unseen walls were not there, and plans again at a wall.

The micromouse standard. Flooding the whole maze at every wall would take hours in a large one, so
`planner.py` mends the plan with a search that learns, and `pockets.py` keeps that out of dead ends.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell, index, set_wall, ways
from clew.maze.marks import CellMark
from clew.maze.paths import UNREACHED, distances
from clew.maze.solvers.flood.planner import Planner
from clew.maze.solvers.flood.pockets import Pockets

REMEMBERS = True  # Of paths that are equally short, it keeps to the one it is on.


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    while True:
        yield from follow_plan(view)


def follow_plan(view: View) -> Iterator[Cell]:
    """Ends if a step is not taken, as when a program is given the same view twice."""
    size, exits = view.size, bytearray(view.possible)
    planner = Planner(exits, size, view.end)
    pockets = Pockets(exits, size, planner.is_planned)
    plan, here = planner.plan, index(view.position, size)
    planner.mend(here)
    while True:
        behind, here = plan.pop(), plan[-1]
        yield divmod(here, size)
        if index(view.position, size) != here:
            return
        pockets.leave(behind, here)
        if walls := ways(size)[exits[here] & ~view.possible[here]]:
            for side, _ in walls:
                set_wall(exits, size, here, side, built=True)
            if divmod(plan[-2], size) not in view.choices:
                plan.pop()
                planner.mend(here)
            # Only a whole plan tells which side of a door is the pocket.
            for side, _ in walls:
                pockets.add_wall(here, side)


def thoughts(view: View) -> list[CellMark]:
    """Each number is the steps to the end, if there is no wall but those seen so far."""
    steps = distances(view.possible, view.size, [index(view.end, view.size)])
    return [CellMark(cell, str(count)) for cell, count in enumerate(steps) if count != UNREACHED]
