"""A solver's chart: the cells it knows a way to, and a tally of what it has seen.

A cell is *charted* once a side of it is seen to be open, and the rest are *fog*. A *lead* is a
charted cell with a side still unseen. All that a chart says follows from the view alone: it is kept
from step to step only to save working it out again.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import add, sub
from typing import NamedTuple

from clew.maze.game import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, index, open_field, strides, ways
from clew.maze.solvers.theseus.fog import Fog

FAR = 10**9


class Tally(NamedTuple):
    """What has been seen, of one cell or of all. Each wall and passage has two faces."""

    wall_faces: int = 0
    passage_faces: int = 0
    charted: int = 0
    explored: int = 0
    forks: int = 0
    dead_ends: int = 0
    corners: int = 0
    """Explored cells at which two inner walls meet."""

    @property
    def loops(self) -> int:
        return self.passage_faces // 2 - (self.charted - 1)


class Chart:
    def __init__(self, view: View) -> None:
        self.view = view
        self.field = open_field(view.size)
        self.around = strides(view.size)
        self.end = index(view.end, view.size)
        self.fog = Fog(view.size, self.field, view.end)
        self.leads: list[int] = []
        """Every cell that is a lead or was one."""
        self._hopes: list[int] = []  # The same, less some that have proved useless.
        self.seen = Tally()
        self._tallies: dict[int, Tally] = {}
        charted = [cell for cell, _ in self.outwards({})]
        self._note({*charted, *(other for cell in charted for other in self.neighbours(cell))})

    @property
    def here(self) -> int:
        return index(self.view.position, self.view.size)

    def is_lead(self, cell: int) -> bool:
        return 0 != self.view.open[cell] != self.view.possible[cell]

    def neighbours(self, cell: int) -> list[int]:
        """The cells beside this one, walls or no walls."""
        return [cell + stride for stride in self.around[self.field[cell]]]

    def walls(self, cell: int) -> int:
        """The sides of a cell that are seen to be inner walls."""
        return self.field[cell] ^ self.view.possible[cell]

    def ways_on(self, cell: int) -> int:
        """The sides of a cell that may open into fog that is joined to the end."""
        choices = ways(self.view.size)[self.view.possible[cell]]
        return sum(side for side, stride in choices if self.fog.joined[cell + stride])

    def cut_off(self) -> list[int]:
        """The fog that is not joined to the end."""
        known = zip(self.view.open, self.fog.joined, strict=True)
        return [
            cell for cell, (passages, joined) in enumerate(known) if not passages and not joined
        ]

    def only_hope(self) -> int | None:
        """The lead with a way on, if there is just one."""
        found: list[int] = []
        while self._hopes and len(found) < 2:
            if self.ways_on(cell := self._hopes.pop()):
                found.append(cell)
        self._hopes += found
        return found[0] if len(found) == 1 else None

    def take_in(self) -> None:
        """Take in what is seen from a lead."""
        self._note([self.here, *self.neighbours(self.here)])

    def _note(self, cells: Iterable[int]) -> None:
        fresh = []
        for cell in cells:
            before, now = self._tallies.get(cell, Tally()), self._tally(cell)
            self.seen = Tally(*map(add, self.seen, map(sub, now, before)))
            self._tallies[cell] = now
            if now.charted and not before.charted:
                fresh.append(cell)
        self.leads += filter(self.is_lead, fresh)
        self._hopes += fresh
        self.fog.lift(fresh)

    def _tally(self, cell: int) -> Tally:
        passages, possible = self.view.open[cell], self.view.possible[cell]
        walls, exits, explored = self.walls(cell), passages.bit_count(), passages == possible
        return Tally(
            wall_faces=walls.bit_count(),
            passage_faces=exits,
            charted=exits > 0,
            explored=explored,
            forks=exits > 2,
            dead_ends=explored and exits == 1,
            corners=explored and bool(walls & (DOWN | UP) and walls & (RIGHT | LEFT)),
        )

    def outwards(
        self, came_from: dict[int, int], within: Callable[[int, int], bool] = lambda *_: True
    ) -> Iterator[tuple[int, int]]:
        """Each charted cell and the steps to it, nearest first, as far as they are `within` reach.

        Notes the ways in `came_from`.
        """
        passages, around, here = self.view.open, self.around, self.here
        came_from[here] = here
        queue = [(here, 0)]
        for cell, steps in queue:
            if within(cell, steps):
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

    def walk_to(self, goal: int) -> Iterator[Cell]:
        """The steps towards a cell, until something new is seen or a step is not taken."""
        for cell in self.way_to(goal):
            is_news = self.is_lead(cell)
            yield divmod(cell, self.view.size)
            if is_news or self.here != cell:
                break
        self.take_in()
