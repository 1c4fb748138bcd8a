"""A shortest path, mended by an A* that learns from each search and stops where it meets the plan.

Each cell has a *bound*: the end is at least that many steps away. Neighbours' bounds differ by
exactly one, so each step leads *down* or *up*. That lets the search go in *layers*, with no heap.
The first is all that lies downhill of the solver, and each step up begins the next, which is two
steps longer. When a layer meets the plan, the bounds in those before it are raised to match.

Ties decide the game: the lowest bound goes first, then the cell with the lowest number.
"""

from collections.abc import Container
from functools import cache

from clew.maze.grid import Cell, index, strides

Entry = tuple[int, int, int]
"""A way into a layer: a cell's bound, the cell, and the cell before it."""


class Planner:
    def __init__(self, exits: bytearray, size: int, end: Cell) -> None:
        self.exits = exits
        self.around = highest_first(size)
        self.bounds = open_field_steps(size, end)
        self.plan = [index(end, size)]
        """Backwards, so that plan[n] is n steps from the end."""
        self.stuck: set[int] = set()
        """Cells from which no way leads down to the end. That holds until their bounds rise."""
        self.before: dict[int, int] = {}
        """For each cell that this search has reached, the one that it came from."""

    def is_planned(self, cell: int) -> bool:
        return self.bounds[cell] < len(self.plan) and self.plan[self.bounds[cell]] == cell

    def mend(self, here: int) -> None:
        """Make the plan reach to the solver's cell."""
        self.before = {}
        entries = [(self.bounds[here], here, here)]
        too_short: list[list[int]] = []
        while entries:
            layer, put_off = self.descend(entries, self.stuck)
            if layer and self.is_planned(layer[-1]):
                path = self.way_back(layer[-1], here)
                self.plan[self.bounds[path[0]] :] = path
                self.stuck.update(set(layer).difference(path))
                self.raise_bounds(too_short)
                return
            # Stuck cells cannot end a search, but the next layer may lie beyond them.
            layer += self.descend(put_off, ())[0]
            too_short.append(layer)
            entries = self.steps_up(layer)
        raise ValueError("No path leads to the end.")

    def descend(self, entries: list[Entry], avoid: Container[int]) -> tuple[list[int], list[Entry]]:
        """Go downhill, depth first, as far as the plan. Gives the cells, and the entries avoided."""
        exits, around, bounds, before = self.exits, self.around, self.bounds, self.before
        plan, planned = self.plan, len(self.plan)
        cells: list[int] = []
        avoided: list[Entry] = []
        for _, first, source in entries:
            if first in before:
                continue
            before[first] = source
            stack = [first]
            while stack:
                cell = stack.pop()
                bound = bounds[cell]
                if cell in avoid:
                    avoided.append((bound, cell, before.pop(cell)))
                    continue
                cells.append(cell)
                if bound < planned and plan[bound] == cell:
                    return cells, avoided
                for stride in around[exits[cell]]:
                    if bounds[ahead := cell + stride] < bound and ahead not in before:
                        before[ahead] = cell
                        stack.append(ahead)
        return cells, avoided

    def steps_up(self, layer: list[int]) -> list[Entry]:
        exits, around, bounds, before = self.exits, self.around, self.bounds, self.before
        return sorted(
            [
                (bounds[cell + stride], cell + stride, cell)
                for cell in layer
                for stride in around[exits[cell]]
                if cell + stride not in before
            ]
        )

    def way_back(self, cell: int, here: int) -> list[int]:
        path, before = [cell], self.before
        while cell != here:
            path.append(cell := before[cell])
        return path

    def raise_bounds(self, layers: list[list[int]]) -> None:
        bounds, rise = self.bounds, 0
        for layer in reversed(layers):
            rise += 2
            self.stuck.difference_update(layer)
            for cell in layer:
                bounds[cell] += rise


@cache
def highest_first(size: int) -> list[list[int]]:
    """`strides`, in the order that makes a stack give back the lowest cell first."""
    return [sorted(choices, reverse=True) for choices in strides(size)]


def open_field_steps(size: int, end: Cell) -> list[int]:
    """Rows plus columns from each cell to the end. Slices keep this quick beside a short game."""
    end_row, end_column = end
    counts = list(range(2 * size))
    steps = []
    for row in range(size):
        least = abs(row - end_row)
        steps += counts[least + end_column : least : -1]
        steps += counts[least : least + size - end_column]
    return steps
