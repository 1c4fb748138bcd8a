"""The map that the solvers Theseus and Pytheas keep of what they have seen of a maze.

A cell is *charted* once one of its sides is seen to be open. All other cells are *fog*. A charted
cell is *explored* if all four of its sides are known, and is a *lead* otherwise.

Cells are numbered row by row. `view.open[cell]` is a bit mask of the sides that are known to be
open, and `view.possible[cell]` of those that are not known to be walls. Everything in a chart
follows from the current view. It is kept between steps only to save computing it again.
"""

from collections.abc import Container, Iterable, Iterator
from operator import add, sub
from typing import NamedTuple

from clew.maze.game import View
from clew.maze.grid import LEFT_RIGHT, UP_DOWN, Cell, index, open_field, sides_and_strides, strides
from clew.maze.solvers.theseus.distances import Distances
from clew.maze.solvers.theseus.fog import Fog


class Counts(NamedTuple):
    """Counts of what has been seen, in one cell or in all of them.

    A wall or a passage is counted twice, as a side of each of the cells beside it.
    """

    wall_sides: int = 0
    open_sides: int = 0
    charted: int = 0
    explored: int = 0
    forks: int = 0
    dead_ends: int = 0
    corners: int = 0
    """Explored cells at which two inner walls meet."""

    @property
    def loops(self) -> int:
        """The number of passages beyond those that a tree of the charted cells would have."""
        return self.open_sides // 2 - (self.charted - 1)


class Chart:
    """What a solver knows of the maze, with the searches that it needs."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.inner_sides = open_field(view.size)
        """For each cell, the sides that are not on the maze's border."""
        self.strides = strides(view.size)
        """For each mask, what a step through each of its sides adds to a cell's number."""
        self.end = index(view.end, view.size)
        self.fog = Fog(view.size, self.inner_sides, self.end)
        """The fog from which the end may still be reached."""
        self.distances = Distances(view.size, self.fog)
        self.leads: list[int] = []
        """Every cell that was a lead when it was charted. Some have been explored since."""
        self._candidates: list[int] = []  # Includes every lead that may still reach the end.
        self.seen = Counts()
        self._counts: dict[int, Counts] = {}
        charted = [cell for cell, _ in self.nearest_first()]
        self._recount({*charted, *(other for cell in charted for other in self.neighbours(cell))})

    @property
    def here(self) -> int:
        return index(self.view.position, self.view.size)

    def is_lead(self, cell: int) -> bool:
        return self.view.open[cell] > 0 and self.view.open[cell] != self.view.possible[cell]

    def is_explored(self, cell: int) -> bool:
        return self.view.open[cell] > 0 and self.view.open[cell] == self.view.possible[cell]

    def neighbours(self, cell: int) -> list[int]:
        """Return the cells beside this one, whether or not there is a wall between."""
        return [cell + stride for stride in self.strides[self.inner_sides[cell]]]

    def walls(self, cell: int) -> int:
        """Return the sides of a cell that are known to be walls, apart from the border."""
        return self.inner_sides[cell] ^ self.view.possible[cell]

    def ways_on(self, cell: int) -> int:
        """Return the sides of a cell that may open into fog from which the end can be reached."""
        choices = sides_and_strides(self.view.size)[self.view.possible[cell]]
        return sum(side for side, stride in choices if self.fog.joined[cell + stride])

    def cut_off(self) -> list[int]:
        """Return the fog cells that charted cells separate from the end."""
        known = zip(self.view.open, self.fog.joined, strict=True)
        return [cell for cell, (passages, joined) in enumerate(known) if not (passages or joined)]

    def obvious_goal(self) -> int | None:
        """Return the end if it is charted, or else the only lead that may reach it.

        Return None if there are several such leads to choose from.
        """
        if self.view.open[self.end]:
            return self.end
        # Pop candidates until two have a way on, and put those back. The others are dropped for
        # good, since a cell never regains a way on. So this rarely has to look at many.
        found: list[int] = []
        while self._candidates and len(found) < 2:
            if self.ways_on(cell := self._candidates.pop()):
                found.append(cell)
        self._candidates += found
        return found[0] if len(found) == 1 else None

    def update(self) -> None:
        """Add what the solver sees from its current cell."""
        self._recount([self.here, *self.neighbours(self.here)])

    def _recount(self, cells: Iterable[int]) -> None:
        """Bring the counts, the leads and the fog up to date for cells that may have changed."""
        newly_charted = []
        for cell in cells:
            before, now = self._counts.get(cell, Counts()), self._count(cell)
            # Add the change in this cell's counts to the totals, field by field.
            self.seen = Counts(*map(add, self.seen, map(sub, now, before)))
            self._counts[cell] = now
            if now.charted and not before.charted:
                newly_charted.append(cell)
        self.leads += filter(self.is_lead, newly_charted)
        self._candidates += newly_charted
        self.fog.lift(newly_charted)
        self.distances.forget_paths_through(newly_charted)

    def _count(self, cell: int) -> Counts:
        passages, possible = self.view.open[cell], self.view.possible[cell]
        walls, exits, explored = self.walls(cell), passages.bit_count(), passages == possible
        return Counts(
            wall_sides=walls.bit_count(),
            open_sides=exits,
            charted=exits > 0,
            explored=explored,
            forks=exits > 2,
            dead_ends=explored and exits == 1,
            corners=explored and bool(walls & UP_DOWN and walls & LEFT_RIGHT),
        )

    def nearest_first(
        self, not_through: Container[int] = (), came_from: dict[int, int] | None = None
    ) -> Iterator[tuple[int, int]]:
        """Yield each charted cell and the number of steps to it, by breadth-first search.

        To stop the search from going past a cell that it has just yielded, add that to `not_through`.
        If `came_from` is given, it is filled with the cell from which each cell was reached.
        """
        passages, strides, here = self.view.open, self.strides, self.here
        came_from = {} if came_from is None else came_from
        came_from[here] = here
        queue = [(here, 0)]
        for cell, steps in queue:
            yield cell, steps
            if cell not in not_through:
                for stride in strides[passages[cell]]:
                    if cell + stride not in came_from:
                        came_from[cell + stride] = cell
                        queue.append((cell + stride, steps + 1))

    def way_to(self, goal: int) -> list[int]:
        """Return the cells to step on, along a shortest path that is known to be open.

        If the goal is the current cell, that is the one step, so that a solver always answers.
        """
        came_from: dict[int, int] = {}
        steps = next(far for cell, far in self.nearest_first(came_from=came_from) if cell == goal)
        way = [goal]
        while len(way) < steps:
            way.append(came_from[way[-1]])
        return way[::-1]

    def walk_to(self, goal: int) -> Iterator[Cell]:
        """Yield steps towards a cell. Stop early if something new is seen, or a step is not taken."""
        for cell in self.way_to(goal):
            shows_more = self.is_lead(cell)
            yield divmod(cell, self.view.size)
            if shows_more or self.here != cell:
                break
        self.update()
