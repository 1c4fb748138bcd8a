"""Search breadth first from a solver's cell, along the passages that it has seen to be open.

Cells are numbered row by row.
"""

from collections.abc import Iterator

from clew.maze.game import View
from clew.maze.grid import index, strides


class Routes:
    """One search. Loop over `found`, and call `search_beyond` for each cell that is worth passing."""

    def __init__(self, view: View) -> None:
        here = index(view.position, view.size)
        self.passages = view.open
        """For each cell, a bit mask of the sides that are known to be open."""
        self.strides = strides(view.size)
        """For each mask, what a step through each of its sides adds to a cell's number."""
        self.found = [(here, 0)]
        """The search's queue: each cell reached so far, and the steps to it, nearest first."""
        self.came_from = {here: here}

    def search_beyond(self, cell: int, steps: int) -> None:
        """Add a cell's new neighbours to the end of `found`."""
        for stride in self.strides[self.passages[cell]]:
            if cell + stride not in self.came_from:
                self.came_from[cell + stride] = cell
                self.found.append((cell + stride, steps + 1))

    def nearest_first(self) -> Iterator[tuple[int, int]]:
        """Yield every cell that the solver knows a way to, and the number of steps to it."""
        for cell, steps in self.found:
            yield cell, steps
            self.search_beyond(cell, steps)

    def way_to(self, goal: int) -> list[int]:
        """Return the cells to step on, along a shortest path.

        If the goal is the solver's own cell, that is the one step, so that a solver always answers.
        """
        length = next(steps for cell, steps in self.nearest_first() if cell == goal)
        way = [goal]
        while len(way) < length:
            way.append(self.came_from[way[-1]])
        return way[::-1]
