"""Statistics that the solver Pytheas gathers about a maze: where its walls are, and how it branches.

Many maze generators have habits. One leaves a whole row free of walls, and in another every branch
grows away from the same side. He uses these statistics to guess at the parts that he has not seen.

`chart` is his map. Cells are numbered row by row, and a set of sides is a bit mask.
"""

from collections import Counter
from collections.abc import Iterable

from clew.maze.grid import ALL_SIDES, LEFT_RIGHT, OPPOSITE, SIDES, UP_DOWN, Side
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.routes import Routes
from clew.maze.solvers.theseus.trunk import Trunk

OVERALL_PRIOR, LINE_PRIOR, BIAS_PRIOR, CERTAINTY_PRIOR = 8, 6, 8, 16
"""How many observations each estimate's starting guess is worth. These were fitted by playing."""
PRIOR_FORKS, PRIOR_CELLS = 2, 10
"""Before he has seen anything, he expects 2 forks in 10 cells."""
CELLS_PER_FORK = 3
"""A maze begins to count as winding when it has less than one fork in this many cells."""

Line = tuple[int, int | None]
"""(UP_DOWN, a column) or (LEFT_RIGHT, a row): the steps along that line. None means every line."""


class Habits:
    """Counts of walls and branches in the *explored* cells: those whose four sides are all known."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.trunk = Trunk(chart)
        """Which cells may be on the main corridor, if the maze was dug depth first."""
        self._counted: set[int] = set()
        self._sides: Counter[Line] = Counter()
        self._walls: Counter[Line] = Counter()
        self._branches: Counter[Side] = Counter()  # How many branches point in each direction.
        self.learn(cell for cell, _ in Routes(chart.view).nearest_first())

    def learn(self, cells: Iterable[int]) -> None:
        """Count each of these cells that is explored and has not been counted yet."""
        for cell in cells:
            if cell not in self._counted and self.chart.is_explored(cell):
                self._counted.add(cell)
                self._count_walls(cell)
                self._count_dead_end(cell)
                self._count_parallel_passages(cell)

    def _count_walls(self, cell: int) -> None:
        row, column = divmod(cell, self.chart.view.size)
        for axis, number in ((UP_DOWN, column), (LEFT_RIGHT, row)):
            for line in ((axis, number), (axis, None)):
                self._sides[line] += (self.chart.inner_sides[cell] & axis).bit_count()
                self._walls[line] += (self.chart.walls(cell) & axis).bit_count()

    def _count_dead_end(self, cell: int) -> None:
        """Count a dead end, away from the border, as a branch. If entered from above, it points down."""
        passages = self.chart.view.open[cell]
        if passages.bit_count() == 1 and self.chart.inner_sides[cell] == ALL_SIDES:
            self._branches[OPPOSITE[passages]] += 1

    def _count_parallel_passages(self, cell: int) -> None:
        """Count two passages that leave a corridor side by side as a branch.

        This cell, A, and its neighbour, B, make a branch that points down:

            A - B
            |   |
        """
        passages = self.chart.view.open
        # Find each B: a *stride* is what a step through a passage adds to a cell's number.
        for axis in (UP_DOWN, LEFT_RIGHT):
            for stride in self.chart.strides[passages[cell] & axis]:
                if cell + stride in self._counted:  # So a pair is counted once, at its second cell.
                    parallel = passages[cell] & passages[cell + stride] & ~axis
                    self._branches.update(heading for heading in SIDES if parallel & heading)

    def wall_chance(self, axis: int, number: int) -> float:
        """Return the probability that a wall blocks a step along one row or column.

        The estimate starts at the rate for the whole maze, which in turn starts at one half.
        """
        walls, sides = self._walls, self._sides
        overall = (walls[axis, None] + OVERALL_PRIOR / 2) / (sides[axis, None] + OVERALL_PRIOR)
        return (walls[axis, number] + LINE_PRIOR * overall) / (sides[axis, number] + LINE_PRIOR)

    def branch_bias(self, side: Side) -> float:
        """Return how much more the maze branches away from a side than towards it, from -1 to 1."""
        towards, away = self._branches[side], self._branches[OPPOSITE[side]]
        return (away - towards) / (away + towards + BIAS_PRIOR)

    def never_branches(self, side: Side) -> float:
        """Return the confidence, from 0 to 1, that no branch in the maze points towards a side."""
        away = self._branches[OPPOSITE[side]]
        return 0 if self._branches[side] else away * away / (away * away + CERTAINTY_PRIOR)

    def winding(self) -> float:
        """Return how much the maze winds. This rises from 0 to 1 as forks become rare."""
        forks, cells = self.chart.seen.forks + PRIOR_FORKS, self.chart.seen.explored + PRIOR_CELLS
        return max(0, 1 - CELLS_PER_FORK * forks / cells)
