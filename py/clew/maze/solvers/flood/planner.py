"""Keep a shortest path to the end up to date as the flood-fill solver discovers walls.

The solver is a bot that walks through a maze which it cannot see in advance. It assumes that every
unseen side of a cell is open, and so needs a new path whenever a wall turns up across the old one.
`exits` has a bit mask of those open sides for each cell. Cells are numbered row by row, and a
*stride* is what a step adds to a cell's number.

This is an adaptive A* search, which stops as soon as it meets what is left of the old path (the
*plan*).

Each cell has a *bound*: the end is at least that many steps away. The bounds of neighbours differ
by exactly one, so every step leads either *down* or *up*. The search can therefore work in *layers*
and needs no heap. The first layer is every cell that is downhill from the solver. One step up
begins the next layer, whose paths are two steps longer. When a layer meets the plan, the bounds in
the earlier layers are raised to match, which speeds up later searches.

For example, the solver is at the top left, and has just found a wall (|) between it and the end, E:

    bounds before      bounds after
      2 | 1   E          4 | 1   E
      3   2   1          3   2   1

The first layer is only the solver's cell, since no open side leads down from it. The second layer
begins with the step up to 3, and runs downhill to the plan. The first layer is then raised by 2.

The order of ties decides the solver's moves, so it must not change: the lowest bound goes first,
and then the lowest cell number.
"""

from collections.abc import Container
from functools import cache

from clew.maze.grid import Cell, index, strides

Entry = tuple[int, int, int]
"""A step into a layer: the cell's bound, the cell, and the cell that the step comes from."""


class Planner:
    """A shortest path to the end through `exits`, to which the caller adds walls."""

    def __init__(self, exits: bytearray, size: int, end: Cell) -> None:
        self.exits = exits
        self.around = descending_strides(size)
        self.bounds = open_field_steps(size, end)
        self.plan = [index(end, size)]
        """The path, stored backwards, so that plan[n] is n steps from the end."""
        self.stuck: set[int] = set()
        """Cells with no downhill path to the end. That stays true until their bounds are raised."""
        self.came_from: dict[int, int] = {}
        """For each cell that this search has reached, the one that it came from."""

    def is_planned(self, cell: int) -> bool:
        return self.bounds[cell] < len(self.plan) and self.plan[self.bounds[cell]] == cell

    def repair(self, here: int) -> None:
        """Change the plan so that it is a shortest path from the solver's cell."""
        self.came_from = {}
        entries = [(self.bounds[here], here, here)]
        # The layers that did not meet the plan, which shows that their bounds are too low.
        too_short: list[list[int]] = []
        while entries:
            layer, avoided = self.descend(entries, self.stuck)
            if layer and self.is_planned(layer[-1]):
                # Keep the plan from the end to the cell that we met, and replace the rest.
                path = self.way_back(layer[-1], here)
                self.plan[self.bounds[path[0]] :] = path
                # The other cells of this layer were searched in vain, so skip them next time.
                self.stuck.update(set(layer).difference(path))
                self.raise_bounds(too_short)
                return
            # Stuck cells cannot end a search, but the next layer may lie beyond them.
            layer += self.descend(avoided, ())[0]
            too_short.append(layer)
            entries = self.steps_up(layer)
        raise ValueError("No path leads to the end.")

    def descend(self, entries: list[Entry], avoid: Container[int]) -> tuple[list[int], list[Entry]]:
        """Search downhill and depth first from each entry, and stop on meeting the plan.

        Return the cells visited, and the entries that were skipped because their cell is in `avoid`.
        """
        exits, around, bounds, came_from = self.exits, self.around, self.bounds, self.came_from
        plan, planned = self.plan, len(self.plan)
        cells: list[int] = []
        avoided: list[Entry] = []
        for _, first, source in entries:
            if first in came_from:
                continue
            came_from[first] = source
            stack = [first]
            while stack:
                cell = stack.pop()
                bound = bounds[cell]
                if cell in avoid:
                    # Take it out of `came_from` again, so that a later descent can enter it.
                    avoided.append((bound, cell, came_from.pop(cell)))
                    continue
                cells.append(cell)
                if bound < planned and plan[bound] == cell:  # `is_planned`, inlined for speed.
                    return cells, avoided
                for stride in around[exits[cell]]:
                    if bounds[ahead := cell + stride] < bound and ahead not in came_from:
                        came_from[ahead] = cell
                        stack.append(ahead)
        return cells, avoided

    def steps_up(self, layer: list[int]) -> list[Entry]:
        """Return every step from a layer to a cell that has not been reached, in the order to try."""
        exits, around, bounds, came_from = self.exits, self.around, self.bounds, self.came_from
        entries = [
            (bounds[cell + stride], cell + stride, cell)
            for cell in layer
            for stride in around[exits[cell]]
            if cell + stride not in came_from
        ]
        return sorted(entries)

    def way_back(self, cell: int, here: int) -> list[int]:
        """Return the path by which the search reached a cell, from that cell back to `here`."""
        path, came_from = [cell], self.came_from
        while cell != here:
            path.append(cell := came_from[cell])
        return path

    def raise_bounds(self, layers: list[list[int]]) -> None:
        """Raise the bounds in the layers that failed: by 2 in the last, 4 in the one before, etc."""
        bounds, rise = self.bounds, 0
        for layer in reversed(layers):
            rise += 2
            self.stuck.difference_update(layer)
            for cell in layer:
                bounds[cell] += rise


@cache
def descending_strides(size: int) -> list[list[int]]:
    """Return `strides` in the order that makes a stack pop the lowest cell first."""
    return [sorted(choices, reverse=True) for choices in strides(size)]


def open_field_steps(size: int, end: Cell) -> list[int]:
    """Return the Manhattan distance from every cell to the end.

    It copies slices, since a loop over the cells would take longer than a short game does.
    """
    end_row, end_column = end
    counts = list(range(2 * size))
    steps = []
    for row in range(size):
        least = abs(row - end_row)
        # Along a row, the distance counts down as far as the end's column, and then up again.
        steps += counts[least + end_column : least : -1]
        steps += counts[least : least + size - end_column]
    return steps
