"""Track which unknown cells can still lead to the end, and how far the end is through them.

A *solver* is a bot that walks through a maze which it cannot see in advance. It need not explore
any part that the cells it knows have cut off from the end.

*Fog* is the cells into which a solver has seen no opening. It *lifts* from a cell when one is seen.
A fog cell is *joined* if a path through fog alone leads from it to the end, supposing that the fog
hides no walls. The solvers Theseus and Pytheas ignore all other fog.

Fog never returns. So a cell that is cut off stays cut off, no distance ever shrinks, and earlier
results need repair only where the fog has lifted. Cells are numbered row by row.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from clew.maze.grid import Cell, Exits, index, strides
from clew.maze.rules import manhattan


class Fog:
    """The fog that is joined to the end. `field` is the exits of a maze with no inner walls."""

    def __init__(self, size: int, field: Exits, end: Cell) -> None:
        # `field[cell]` is a bit mask of the sides that are not on the border, and `around[mask]`
        # lists what a step through each of those sides adds to a cell's number.
        self.size, self.field, self.around = size, field, strides(size)
        self.end = index(end, size)
        self.joined = bytearray([True]) * size**2
        """For each cell, whether it is fog that is joined to the end."""
        self._at_least = LowerBounds(size, end)
        self._onward = {self.end: self.end}  # The next step, where a shortest way is known.

    def beside(self, cell: int) -> list[int]:
        """Return the neighbours of a cell that are joined fog."""
        joined = self.joined
        return [cell + stride for stride in self.around[self.field[cell]] if joined[cell + stride]]

    def lift(self, cells: Collection[int]) -> None:
        """Remove cells from the fog, and with them any fog that they cut off from the end."""
        lifted = [cell for cell in cells if self.joined[cell]]
        for cell in lifted:
            self.joined[cell] = False
        self._forget_ways_through(lifted)
        if self.joined[self.end]:
            self._drop_cut_off({other for cell in lifted for other in self.beside(cell)})
        else:
            self._keep_only(())

    def steps_from(self, origin: int, limit: int) -> int:
        """Return the fewest steps from a joined cell to the end, or any number over the limit.

        This is an adaptive A* search. It leaves better lower bounds for the next search, and stops
        as soon as it meets a shortest path that is already known.
        """
        at_least, onward = self._at_least, self._onward
        reached: dict[int, tuple[int, int]] = {}  # In how many steps, and from where.
        # Each item is the estimated whole length, the estimated steps left, a cell, and the one
        # before.
        queue = [(at_least[origin], at_least[origin], origin, origin)]
        while True:
            total, left, cell, before = heappop(queue)
            if total > limit or cell in onward:
                break
            if cell not in reached:
                # `total - left` is the number of steps from the origin to this cell.
                reached[cell] = total - left, before
                for ahead in self.beside(cell):
                    if ahead not in reached:
                        bound = at_least[ahead]
                        heappush(queue, (total - left + 1 + bound, bound, ahead, cell))
        # The origin is at least `total` from the end, so a cell that is `steps` from the origin is
        # at least `total - steps` from it.
        for passed, (steps, _) in reached.items():
            at_least[passed] = total - steps
        # If a shortest path was found, follow it back to the origin and remember each step.
        while total <= limit and cell != origin:
            onward[before] = cell
            cell, (_, before) = before, reached[before]
        return total

    def _forget_ways_through(self, cells: list[int]) -> None:
        """Forget every known shortest path that passes through one of these cells."""
        onward = self._onward
        broken = [cell for cell in cells if cell in onward]
        # The list grows as it is read: a cell whose next step is broken is broken too.
        for cell in broken:
            del onward[cell]
            broken += [other for other in self.beside(cell) if onward.get(other) == cell]

    def _drop_cut_off(self, origins: Collection[int]) -> None:
        """Remove the fog that is no longer joined, given the cells beside those that have lifted.

        Lifting cells (#) may split the fog into regions, of which only one has the end (E):

            . . # . . . . .
            . . # . . . . E     If the middle # has just lifted, the origins are the two cells
            . . # . . . . .     beside it. The region on the left is now cut off.

        Searching all the fog after every step would be slow. So a flood fill starts at each origin,
        and they spread at the same rate until at most one is still running. The last is usually
        by far the largest region, and we save the time of filling it.
        """
        # A region is a list of cells, which all of them share, so `is` tells whether two cells are
        # in the same one. `edge` is the cells that the fills reached in their latest step.
        region_of = {cell: [cell] for cell in origins}
        edge = list(origins)
        # Spread for as long as the edge has cells of two or more regions.
        while any(region_of[cell] is not region_of[edge[0]] for cell in edge):
            edge = self._spread(edge, region_of)
        running = region_of[edge[0]] if edge else None
        # If no fill has reached the end, it must be in the region that is still running.
        if (end_region := region_of.get(self.end, running)) is running:
            # The usual case: the finished regions do not have the end, so they are cut off.
            for cell, region in region_of.items():
                self.joined[cell] = region is running
        elif end_region:
            # The end is in a finished region, so all the fog outside that is cut off.
            self._keep_only(end_region)

    def _spread(self, edge: list[int], region_of: dict[int, list[int]]) -> list[int]:
        """Spread each flood by one step, merge the regions that meet, and return the new edge."""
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
    """A lower bound on each cell's steps to the end. It starts as the Manhattan distance."""

    def __init__(self, size: int, end: Cell) -> None:
        self.size, self.end = size, end

    def __missing__(self, cell: int) -> int:
        steps = self[cell] = manhattan(divmod(cell, self.size), self.end)
        return steps
