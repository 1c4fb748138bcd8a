"""Find how many steps a cell is from the end, through unknown cells (*fog*) alone.

This is A* search, supposing that the fog hides no walls. A solver asks again after every step, so
each search leaves two things to speed up the next:

- Better lower bounds on the distances ("adaptive A*"). Fog only ever shrinks, so they stay true.
- The shortest path that it found. A later search stops as soon as it meets such a path.

Cells are numbered row by row.
"""

from collections.abc import Iterable
from heapq import heappop, heappush

from clew.maze.paths import manhattan_distances
from clew.maze.solvers.theseus.fog import Fog


class Distances:
    """The distances to the end through a solver's fog."""

    def __init__(self, size: int, fog: Fog) -> None:
        self.fog = fog
        self.bounds = manhattan_distances(size, fog.end)
        """For each cell, a lower bound on its steps to the end."""
        self.next_step = {fog.end: fog.end}
        """For each cell on a known shortest path, the next cell. Such a cell's bound is exact."""

    def steps_from(self, origin: int, limit: int) -> int:
        """Return the fewest steps from a fog cell to the end. Past `limit`, it is a lower bound."""
        bounds = self.bounds
        steps_to: dict[int, int] = {}  # From the origin, to each cell that has been expanded.
        came_from: dict[int, int] = {}
        # An item is: the estimated total steps, the cell's bound, the cell, and the one before it.
        queue = [(bounds[origin], bounds[origin], origin, origin)]
        while True:
            total, bound, cell, previous = heappop(queue)
            came_from.setdefault(cell, previous)
            if total > limit or cell in self.next_step:
                break
            if cell not in steps_to:
                steps = steps_to[cell] = total - bound
                for ahead in self.fog.beside(cell):
                    if ahead not in steps_to:
                        heappush(queue, (steps + 1 + bounds[ahead], bounds[ahead], ahead, cell))
        # If the origin is at least 10 from the end, a cell 3 from the origin is at least 7 from it.
        for expanded, steps in steps_to.items():
            bounds[expanded] = total - steps
        if total <= limit:
            self._remember_path(origin, cell, came_from)
        return total

    def _remember_path(self, origin: int, cell: int, came_from: dict[int, int]) -> None:
        """Record the path by which the search went from the origin to a cell on a known path."""
        while cell != origin:
            self.next_step[came_from[cell]] = cell
            cell = came_from[cell]

    def forget_paths_through(self, cells: Iterable[int]) -> None:
        """Forget the known paths that these cells have broken by leaving the fog."""
        broken = [cell for cell in cells if cell in self.next_step]
        # The list grows as it is read: a cell whose next step is broken is broken too.
        for cell in broken:
            del self.next_step[cell]
            broken += [it for it in self.fog.beside(cell) if self.next_step.get(it) == cell]
