"""Flood fill: takes a shortest path as if unseen walls were not there, and plans again at a wall.

This is the standard method of micromouse robots. Searching the whole maze again at every wall would
take hours in a large one, so a `Planner` keeps the shortest path, and repairs it when a wall turns up
across it.

The planner's map is `exits`. For each cell, numbered row by row, it has a bit mask of the sides
that are taken to be open. Walls are added to it, and never removed.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell, index, set_wall, sides_and_strides
from clew.maze.marks import CellMark
from clew.maze.paths import UNREACHED, distances
from clew.maze.solvers.flood.planner import Planner


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    while True:
        yield from follow_plan(view)


def follow_plan(view: View) -> Iterator[Cell]:
    """Yield steps along the planned path.

    This returns if the solver is not where the last step led, so that `solve` can plan afresh.
    """
    size = view.size
    exits = bytearray(view.possible)  # The sides that are not known to be walls.
    planner = Planner(exits, size, start=index(view.position, size), end=index(view.end, size))
    while True:
        here = planner.advance()
        yield divmod(here, size)
        if index(view.position, size) != here:
            return
        # The sides of this cell that were taken to be open, and are now seen to be walls.
        if new_walls := sides_and_strides(size)[exits[here] & ~view.possible[here]]:
            for side, _ in new_walls:
                set_wall(exits, size, here, side, built=True)
            if divmod(planner.next_cell, size) not in view.choices:
                planner.replan()


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Each number is the steps to the end, if there is no wall but those seen so far."""
    steps = distances(view.possible, view.size, [index(view.end, view.size)])
    return [CellMark(cell, str(count)) for cell, count in enumerate(steps) if count != UNREACHED]
