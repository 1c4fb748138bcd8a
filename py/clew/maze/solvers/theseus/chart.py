"""The map that the solvers Theseus and Pytheas keep of what they have seen of a maze.

A cell is *charted* once one of its sides is seen to be open. All other cells are *fog*. A charted
cell is *explored* if all four of its sides are known, and is a *lead* otherwise.

Cells are numbered row by row. `view.open[cell]` is a bit mask of the sides that are known to be
open, and `view.possible[cell]` of those that are not known to be walls. Everything in a chart
follows from the current view. It is kept between steps only to save computing it again.
"""

from collections.abc import Iterable, Iterator

from clew.maze.game import View
from clew.maze.grid import Cell, index, open_field, sides_and_strides, strides
from clew.maze.solvers.theseus.counts import Counts, count_cell
from clew.maze.solvers.theseus.distances import Distances
from clew.maze.solvers.theseus.fog import Fog
from clew.maze.solvers.theseus.routes import Routes


class Chart:
    """What a solver knows of the maze. Call `update` after it moves, or move it with `walk_to`."""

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
        """The steps to the end through that fog."""
        self.leads: list[int] = []
        """Every cell that was a lead when it was charted. Some have been explored since."""
        self._leads_not_ruled_out: list[int] = []
        """The same, without those that `obvious_goal` has found to be useless."""
        self.seen = Counts()
        """Totals of the walls, forks, dead ends and so on, over all cells."""
        self._counts: dict[int, Counts] = {}  # Each cell's share of those totals.
        charted = [cell for cell, _ in Routes(view).nearest_first()]
        self._absorb({*charted, *(other for cell in charted for other in self.neighbours(cell))})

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
        # Pop leads until two have a way on, and put those back. The others are dropped for
        # good, since a cell never regains a way on. So this rarely has to look at many.
        found: list[int] = []
        while self._leads_not_ruled_out and len(found) < 2:
            if self.ways_on(cell := self._leads_not_ruled_out.pop()):
                found.append(cell)
        self._leads_not_ruled_out += found
        return found[0] if len(found) == 1 else None

    def update(self) -> None:
        """Add what the solver sees from its current cell."""
        self._absorb([self.here, *self.neighbours(self.here)])

    def _absorb(self, cells: Iterable[int]) -> None:
        """Bring the chart up to date with the view, for cells that may have changed."""
        newly_charted = [cell for cell in cells if self._recount(cell)]
        new_leads = [cell for cell in newly_charted if self.is_lead(cell)]
        self.leads += new_leads
        self._leads_not_ruled_out += new_leads
        self.fog.lift(newly_charted)
        self.distances.forget_paths_through(newly_charted)

    def _recount(self, cell: int) -> bool:
        """Update one cell's share of `seen`. Return whether the cell has just become charted."""
        old = self._counts.get(cell, Counts())
        new = count_cell(self.view.open[cell], self.walls(cell), explored=self.is_explored(cell))
        self._counts[cell] = new
        self.seen = self.seen.changed(old, new)
        return new.charted > old.charted

    def walk_to(self, goal: int) -> Iterator[Cell]:
        """Yield steps towards a cell. Stop early if something new is seen, or a step is not taken."""
        for cell in Routes(self.view).way_to(goal):
            shows_more = self.is_lead(cell)
            yield divmod(cell, self.view.size)
            if shows_more or self.here != cell:
                break
        self.update()
