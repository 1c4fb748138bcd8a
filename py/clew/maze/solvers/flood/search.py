"""The two moves of the flood-fill planner's search: go downhill, and take one step up.

Each cell has a *bound*, which is a lower bound on its steps to the end. A step to a lower bound is
*downhill*. The cells that one descent reaches are a *layer*. The search is looking for any cell of
the *plan*, the old path to the end, in which plan[n] is the cell whose bound is n.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. The order of
ties decides the solver's moves, so it must not change: the lowest bound goes first, and then the
lowest cell number.
"""

from collections.abc import Container
from typing import NamedTuple

Entry = tuple[int, int, int]
"""A step into a layer: the cell's bound, the cell, and the cell that the step comes from."""


class Search(NamedTuple):
    """One search, which never visits a cell twice."""

    exits: bytearray
    strides: list[list[int]]
    """For each mask, what a step through each of its sides adds to a cell's number, largest first.

    In that order, a stack pops the lowest cell first.
    """
    bounds: list[int]
    plan: list[int]
    came_from: dict[int, int]
    """For each cell that the search has reached, the one that it came from."""

    def descend(self, entries: list[Entry], skip: Container[int]) -> tuple[list[int], list[Entry]]:
        """Search downhill and depth first from each entry, and stop on meeting the plan.

        Return the cells visited, in order, and the steps not taken because they led into `skip`.
        """
        # Local names make this loop much faster.
        exits, strides, bounds, came_from = self.exits, self.strides, self.bounds, self.came_from
        plan, plan_length = self.plan, len(self.plan)
        visited: list[int] = []
        skipped: list[Entry] = []
        for _, first, source in entries:
            if first in came_from:
                continue
            came_from[first] = source
            stack = [first]
            while stack:
                cell = stack.pop()
                bound = bounds[cell]
                if cell in skip:
                    # It counts as not reached, so that a later descent can enter it.
                    skipped.append((bound, cell, came_from.pop(cell)))
                    continue
                visited.append(cell)
                if bound < plan_length and plan[bound] == cell:
                    return visited, skipped
                for stride in strides[exits[cell]]:
                    if bounds[ahead := cell + stride] < bound and ahead not in came_from:
                        came_from[ahead] = cell
                        stack.append(ahead)
        return visited, skipped

    def steps_up(self, layer: list[int]) -> list[Entry]:
        """Return every step from a layer to a cell that has not been reached, in the order to try."""
        exits, strides, bounds, came_from = self.exits, self.strides, self.bounds, self.came_from
        return sorted(
            (bounds[cell + stride], cell + stride, cell)
            for cell in layer
            for stride in strides[exits[cell]]
            if cell + stride not in came_from
        )

    def way_back(self, cell: int, origin: int) -> list[int]:
        """Return the path by which the search reached a cell, from that cell back to the origin."""
        path = [cell]
        while cell != origin:
            path.append(cell := self.came_from[cell])
        return path
