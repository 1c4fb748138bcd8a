"""Flood fill: takes a shortest path as if unseen walls were not there, and plans again at a wall.

A *solver* is a bot that walks from the start of a square maze to its end, and sees only the walls
of the cells that it has stood on. `view` is what it has seen so far, and `dice` is its seeded
source of random choices.

This is the standard method of micromouse robots. Searching the whole maze again at every wall would
take hours in a large one. So `planner.py` repairs the old path, and `pockets.py` closes off dead
ends so that they are not searched twice.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell, index, set_wall, ways
from clew.maze.marks import CellMark
from clew.maze.paths import UNREACHED, distances
from clew.maze.solvers.flood.planner import Planner
from clew.maze.solvers.flood.pockets import Pockets

REMEMBERS = True  # If several paths are equally short, it stays on the one that it was following.


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    while True:
        yield from follow_plan(view)


def follow_plan(view: View) -> Iterator[Cell]:
    """Yield steps along the planned path, and repair it whenever a wall is found across it.

    This returns if a step was not taken, as when a program is given the same view twice.
    """
    # `exits` has a bit mask for each cell, of the sides that are not known to be walls. The plan is
    # a list of cell numbers, stored backwards, so its last item is the solver's cell.
    size, exits = view.size, bytearray(view.possible)
    planner = Planner(exits, size, view.end)
    pockets = Pockets(exits, size, planner.is_planned)
    plan, here = planner.plan, index(view.position, size)
    planner.repair(here)
    while True:
        behind, here = plan.pop(), plan[-1]
        yield divmod(here, size)
        if index(view.position, size) != here:
            return
        pockets.leave(behind, here)
        # These are the sides of this cell that we had assumed open, and now see to be walls.
        if walls := ways(size)[exits[here] & ~view.possible[here]]:
            for side, _ in walls:
                set_wall(exits, size, here, side, built=True)
            if divmod(plan[-2], size) not in view.choices:
                plan.pop()
                planner.repair(here)
            # Do this after the repair: the new path shows which side of a door is a dead end.
            for side, _ in walls:
                pockets.add_wall(here, side)


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Each number is the steps to the end, if there is no wall but those seen so far."""
    steps = distances(view.possible, view.size, [index(view.end, view.size)])
    return [CellMark(cell, str(count)) for cell, count in enumerate(steps) if count != UNREACHED]
