"""The fog that is joined to the end, and how far it is through it.

Fog only ever lifts. So a cell that is cut off stays cut off, and no distance ever shrinks: what was
worked out before needs mending only where the fog has lifted.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from clew.maze.grid import Cell, Exits, index, strides
from clew.maze.rules import manhattan


class Fog:
    def __init__(self, size: int, field: Exits, end: Cell) -> None:
        self.size, self.field, self.around = size, field, strides(size)
        self.end = index(end, size)
        self.joined = bytearray([True]) * size**2
        """For each cell, whether it is fog from which fog alone leads to the end."""
        self._at_least = LowerBounds(size, end)
        self._onward = {self.end: self.end}  # The next step, where a shortest way is known.

    def beside(self, cell: int) -> list[int]:
        joined = self.joined
        return [cell + stride for stride in self.around[self.field[cell]] if joined[cell + stride]]

    def lift(self, cells: Collection[int]) -> None:
        lifted = [cell for cell in cells if self.joined[cell]]
        for cell in lifted:
            self.joined[cell] = False
        self._forget_ways_through(lifted)
        if self.joined[self.end]:
            self._drop_cut_off({other for cell in lifted for other in self.beside(cell)})
        else:
            self._keep_only(())

    def steps_from(self, origin: int, limit: int) -> int:
        """The fewest steps to the end from a cell joined to it, or some number over the limit.

        This is an A* that learns from the last, and stops where it meets a way already known.
        """
        at_least, onward = self._at_least, self._onward
        reached: dict[int, tuple[int, int]] = {}  # In how many steps, and from where.
        queue = [(at_least[origin], at_least[origin], origin, origin)]
        while True:
            total, left, cell, before = heappop(queue)
            if total > limit or cell in onward:
                break
            if cell not in reached:
                reached[cell] = total - left, before
                for ahead in self.beside(cell):
                    if ahead not in reached:
                        bound = at_least[ahead]
                        heappush(queue, (total - left + 1 + bound, bound, ahead, cell))
        for passed, (steps, _) in reached.items():
            at_least[passed] = total - steps
        while total <= limit and cell != origin:
            onward[before] = cell
            cell, (_, before) = before, reached[before]
        return total

    def _forget_ways_through(self, cells: list[int]) -> None:
        onward = self._onward
        broken = [cell for cell in cells if cell in onward]
        for cell in broken:
            del onward[cell]
            broken += [other for other in self.beside(cell) if onward.get(other) == cell]

    def _drop_cut_off(self, shore: Collection[int]) -> None:
        """Flood from each cell beside the fog that has lifted, to see whether they still meet.

        The floods spread in step, and stop when only one is left running. That one is usually by
        far the largest, and holds the end unless another does.
        """
        region_of = {cell: [cell] for cell in shore}
        edge = list(shore)
        while any(region_of[cell] is not region_of[edge[0]] for cell in edge):
            edge = self._spread(edge, region_of)
        running = region_of[edge[0]] if edge else None
        if (home := region_of.get(self.end, running)) is running:
            for cell, region in region_of.items():
                self.joined[cell] = region is running
        elif home:
            self._keep_only(home)

    def _spread(self, edge: list[int], region_of: dict[int, list[int]]) -> list[int]:
        """Flood one step further, merge the regions that meet, and give the new edge."""
        further = []
        for cell in edge:
            for other in self.beside(cell):
                region = region_of[cell]
                if other not in region_of:
                    region_of[other] = region
                    region.append(other)
                    further.append(other)
                elif region_of[other] is not region:
                    smaller, larger = sorted((region, region_of[other]), key=len)
                    larger += smaller
                    region_of.update(dict.fromkeys(smaller, larger))
        return further

    def _keep_only(self, cells: Collection[int]) -> None:
        self.joined = bytearray(self.size**2)
        for cell in cells:
            self.joined[cell] = True


class LowerBounds(dict[int, int]):
    """For each cell, the fewest steps that it can be from the end: at first, rows plus columns."""

    def __init__(self, size: int, end: Cell) -> None:
        self.size, self.end = size, end

    def __missing__(self, cell: int) -> int:
        steps = self[cell] = manhattan(divmod(cell, self.size), self.end)
        return steps
