"""A solver's chart: the cells it knows a way to, and how far it is through the fog to the end.

A cell is *charted* once a side of it is seen to be open, and the rest are *fog*. A *lead* is a
charted cell with a side still unseen. All that a chart says follows from the view alone: it is kept
from step to step only to save working it out again.
"""

from collections.abc import Iterator

from clew.maze.game import View
from clew.maze.grid import index, open_field, strides

FAR = 10**9


class Chart:
    def __init__(self, view: View) -> None:
        self.view = view
        self.field = open_field(view.size)
        self.around = strides(view.size)
        self.end = index(view.end, view.size)
        self.leads = [cell for cell in range(view.size**2) if self.is_lead(cell)]
        """Every lead, among cells that were leads once."""
        self._rings = [[self.end]]  # The cells at each distance from the end, as far as was needed.
        self._ring_of = [FAR] * view.size**2
        self._ring_of[self.end] = 0
        self._cut_off: set[int] = set()

    @property
    def here(self) -> int:
        return index(self.view.position, self.view.size)

    def is_lead(self, cell: int) -> bool:
        return 0 != self.view.open[cell] != self.view.possible[cell]

    def neighbours(self, cell: int) -> list[int]:
        """The cells beside this one, walls or no walls."""
        return [cell + stride for stride in self.around[self.field[cell]]]

    def fog_beside(self, cell: int) -> list[int]:
        return [other for other in self.neighbours(cell) if not self.view.open[other]]

    def take_in(self) -> None:
        """Take in what is seen from a lead. Rings nearer to the end than all of it still hold."""
        onward = [index(cell, self.view.size) for cell in self.view.choices]
        self.leads += filter(self.is_lead, onward)
        nearest = min(self._ring_of[cell] for cell in (self.here, *onward))
        while len(self._rings) > max(nearest, 1):
            for cell in self._rings.pop():
                self._ring_of[cell] = FAR

    def through_fog(self, cell: int, limit: int = FAR) -> int | None:
        """The fewest steps from a cell to the end through fog alone, if the limit allows them."""
        if cell in self._cut_off:
            return None
        while self._ring_of[cell] == FAR and len(self._rings) <= limit:
            if not self._rings[-1]:
                self._cut_off.add(cell)  # For good, since fog only ever lifts.
                break
            self._spread()
        steps = self._ring_of[cell]
        return steps if steps < FAR and steps <= limit else None

    def _spread(self) -> None:
        charted, possible, around = self.view.open, self.view.possible, self.around
        ring, ring_of, steps = [], self._ring_of, len(self._rings)
        for cell in self._rings[-1]:
            if not charted[cell]:
                for stride in around[possible[cell]]:
                    if ring_of[cell + stride] > steps:
                        ring_of[cell + stride] = steps
                        ring.append(cell + stride)
        self._rings.append(ring)

    def outwards(self, came_from: dict[int, int]) -> Iterator[tuple[int, int]]:
        """Each charted cell and the steps to it, nearest first. Notes the ways in `came_from`."""
        passages, around, here = self.view.open, self.around, self.here
        came_from[here] = here
        queue = [(here, 0)]
        for cell, steps in queue:
            yield cell, steps
            for stride in around[passages[cell]]:
                if cell + stride not in came_from:
                    came_from[cell + stride] = cell
                    queue.append((cell + stride, steps + 1))

    def way_to(self, goal: int) -> list[int]:
        """The cells to step on, along a shortest way that is known to be open."""
        came_from: dict[int, int] = {}
        steps = next(steps for cell, steps in self.outwards(came_from) if cell == goal)
        way = [goal]
        while len(way) < steps:
            way.append(came_from[way[-1]])
        return way[::-1]
