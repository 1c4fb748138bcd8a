"""The search by which flood fill's planner finds a way from the solver back to its old path.

Each cell has a *bound*: the end is at least that many steps away. A step to a lower bound is
*downhill*. The cells that one descent reaches are a *layer*. The search is looking for any cell of
the *plan*, the old path to the end, in which plan[n] is the cell whose bound is n.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. The order of
ties decides the solver's moves, so it must not change: the lowest bound goes first, and then the
lowest cell number.
"""

from typing import NamedTuple

Step = tuple[int, int]
"""A step into a layer: a cell, and the cell that the step comes from."""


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

    def descend(self, entrances: list[Step], stuck: set[int]) -> tuple[list[int], int | None]:
        """Search downhill and depth first from each entrance in turn.

        Return the cells visited, and the cell at which the search met the plan and stopped, if any.
        No downhill path leads from a cell in `stuck` to the plan, so those are left until last.
        """
        exits, strides, bounds, plan, came_from = self  # Local names make the loop much faster.
        plan_length = len(plan)
        layer: list[int] = []
        postponed: list[Step] = []
        for entrance, source in entrances:
            if entrance in came_from:
                continue
            came_from[entrance] = source
            stack = [entrance]
            while stack:
                cell = stack.pop()
                if cell in stuck:
                    postponed.append((cell, came_from.pop(cell)))  # It counts as not reached yet.
                    continue
                bound = bounds[cell]
                if bound < plan_length and plan[bound] == cell:
                    return layer, cell
                layer.append(cell)
                for stride in strides[exits[cell]]:
                    if bounds[ahead := cell + stride] < bound and ahead not in came_from:
                        came_from[ahead] = cell
                        stack.append(ahead)
        # The plan was not met. The next layer may begin beside the stuck cells, so add them now.
        stuck_part, _ = self.descend(postponed, stuck=set()) if postponed else ([], None)
        return layer + stuck_part, None

    def steps_up(self, layer: list[int]) -> list[Step]:
        """Return the entrances to the next layer: the steps out of this one, lowest bound first."""
        exits, strides, bounds, _, came_from = self
        steps = [
            (bounds[cell + stride], cell + stride, cell)
            for cell in layer
            for stride in strides[exits[cell]]
            if cell + stride not in came_from
        ]
        return [(entrance, source) for _, entrance, source in sorted(steps)]

    def way_back(self, cell: int, origin: int) -> list[int]:
        """Return the path by which the search reached a cell, from that cell back to the origin."""
        path, came_from = [cell], self.came_from
        while cell != origin:
            path.append(cell := came_from[cell])
        return path
