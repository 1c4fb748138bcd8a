"""Measure a *lead*: a cell that a solver knows a way to, and that has sides which it has not seen.

The solvers Theseus and Pytheas weight these measurements to choose which lead to explore next.

        wall
       +----+
    S ->  L  ?      This lead, L, has one known passage, on its left. Its unseen sides (?) are its
       +  ? +       *ways on*, if the end may be reached through the unknown cells beyond them.

Cells are numbered row by row, and a set of sides is a bit mask, such as `DOWN | RIGHT`.
"""

from clew.maze.grid import MASKS, OPPOSITE, SIDES
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.place import Place

REVERSED = [sum(OPPOSITE[side] for side in SIDES if mask & side) for mask in MASKS]
"""For each mask, the opposites of its sides."""


class Lead(Place):
    """One lead on a solver's map (its *chart*)."""

    def __init__(self, chart: Chart, cell: int) -> None:
        super().__init__(chart, cell)
        self.passages = passages = chart.view.open[cell]
        """The sides that are known to be open."""
        self.ways_on = ways_on = chart.ways_on(cell)
        self.towards_end = self.sides_towards(self.view.end)
        headings = REVERSED[passages]  # The directions in which a solver would arrive.

        # Each of these counts some of the lead's sides.
        self.walls = chart.walls(cell).bit_count()
        self.passages_towards_start = (passages & self.sides_towards(self.view.start)).bit_count()
        self.passages_heading_for_end = (headings & self.towards_end).bit_count()
        self.unseen_sides_towards_end = (ways_on & self.towards_end).bit_count()
        self.unseen_sides_straight_on = (ways_on & headings).bit_count()

    def beyond(self, sides: int) -> list[int]:
        """Return the cells on the other side of these sides."""
        return [self.cell + stride for stride in self.chart.strides[sides]]

    def detour(self, limit: int) -> int:
        """Return the extra steps to the end for going round known cells, or `limit + 1` if more."""
        # The fewest steps from any cell beyond a way on. It starts as just too many.
        fewest = self.to_end + limit
        for cell in self.beyond(self.ways_on):
            # The search is slow, so stop it once it cannot beat the best so far.
            fewest = min(fewest, self.chart.distances.steps_from(cell, limit=fewest - 1))
        steps_from_lead = 1 + fewest
        return steps_from_lead - self.to_end

    @property
    def unseen_sides_facing_known_cells(self) -> int:
        unseen = self.view.possible[self.cell] & ~self.passages  # Neither a wall nor a passage.
        return sum(self.view.open[cell] > 0 for cell in self.beyond(unseen))

    @property
    def known_cells_two_steps_on(self) -> int:
        """How many times a cell beyond a way on touches a known cell other than the lead."""
        touched = (cell for fog in self.beyond(self.ways_on) for cell in self.chart.neighbours(fog))
        return sum(cell != self.cell and self.view.open[cell] > 0 for cell in touched)
