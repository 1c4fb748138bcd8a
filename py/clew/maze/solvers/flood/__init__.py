"""Flood fill: takes a shortest path as if unseen walls were not there, and plans again at a wall.

This is the standard method of micromouse robots. Searching the whole maze again at every wall would
take hours in a large one, so it has two helpers:

- `Planner` keeps the shortest path, and repairs it when a wall turns up across it.
- `Pockets` walls off the dead ends that known walls enclose, so that they are not searched twice.

Both work on one map, `exits`. For each cell, numbered row by row, it has a bit mask of the sides
that are taken to be open. Walls are added to it, and never removed.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import SIDES, Cell, index, set_wall
from clew.maze.marks import CellMark
from clew.maze.paths import UNREACHED, distances
from clew.maze.solvers.flood.planner import Planner
from clew.maze.solvers.flood.pockets import Pockets


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    while True:
        yield from follow_plan(view)


def follow_plan(view: View) -> Iterator[Cell]:
    """Yield steps along the planned path.

    This returns if a step was not taken, as when a program is given the same view twice.
    """
    size = view.size
    exits = bytearray(view.possible)  # The sides that are not known to be walls.
    here = index(view.position, size)
    planner = Planner(exits, size, here, index(view.end, size))
    pockets = Pockets(exits, size, planner.is_planned)
    while True:
        behind, here = here, planner.advance()
        yield divmod(here, size)
        if index(view.position, size) != here:
            return
        pockets.close_behind(behind, here)
        if new_walls := exits[here] & ~view.possible[here]:
            sides = [side for side in SIDES if side & new_walls]
            for side in sides:
                set_wall(exits, size, here, side, built=True)
            if divmod(planner.next_cell, size) not in view.choices:
                planner.replan()
            # This comes after planning, since the new path shows which regions are dead ends.
            for side in sides:
                pockets.add_wall(here, side)


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Each number is the steps to the end, if there is no wall but those seen so far."""
    steps = distances(view.possible, view.size, [index(view.end, view.size)])
    return [CellMark(cell, str(count)) for cell, count in enumerate(steps) if count != UNREACHED]
