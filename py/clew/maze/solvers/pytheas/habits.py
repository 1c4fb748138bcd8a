"""Statistics that the solver Pytheas gathers about a maze: where its walls are, and how it branches.

Pytheas is a bot that walks through a maze which he cannot see in advance. His `Chart` is his map of
what he has seen. `view.open[cell]` is a bit mask of the sides that are known to be open, and
`view.possible[cell]` of those that are not known to be walls. `chart.field[cell]` is the sides that
are not on the maze's border.

Many maze generators have habits. One leaves a whole row free of walls, and in another every branch
grows away from the same side. `forecast.py` uses these statistics to estimate unseen parts.
"""

from collections import Counter
from collections.abc import Iterable

from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, UP, Side, ways
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.maze_kinds import Burrow

VERTICAL, HORIZONTAL = DOWN | UP, RIGHT | LEFT
ACROSS = {DOWN: HORIZONTAL, UP: HORIZONTAL, RIGHT: VERTICAL, LEFT: VERTICAL}
"""For each side, the two sides at right angles to it."""

OVERALL_PRIOR, LINE_PRIOR, BIAS_PRIOR, CERTAINTY_PRIOR = 8, 6, 8, 16
"""How many observations each estimate's starting guess is worth. These were fitted by playing."""

Line = tuple[int, int | None]
"""The vertical steps in one column, or the horizontal steps in one row. None means all of them."""


class Habits:
    """Counts of walls and branches in the explored cells: those whose four sides are all known."""

    def __init__(self, chart: Chart) -> None:
        self.chart, self.burrow = chart, Burrow(chart)
        self._learnt: set[int] = set()
        self._sides: Counter[Line] = Counter()
        self._walls: Counter[Line] = Counter()
        self._branches: Counter[Side] = Counter()  # How many branches point in each direction.
        self.learn(cell for cell, _ in chart.nearest_first())

    def learn(self, cells: Iterable[int]) -> None:
        """Count each of these cells that is explored and has not been counted yet."""
        view = self.chart.view
        for cell in cells:
            if cell not in self._learnt and 0 != view.open[cell] == view.possible[cell]:
                self._learnt.add(cell)
                self._count_walls(cell)
                self._count_branches(cell)

    def _count_walls(self, cell: int) -> None:
        row, column = divmod(cell, self.chart.view.size)
        for axis, number in (
            (VERTICAL, column),
            (HORIZONTAL, row),
            (VERTICAL, None),
            (HORIZONTAL, None),
        ):
            self._sides[axis, number] += (self.chart.field[cell] & axis).bit_count()
            self._walls[axis, number] += (self.chart.walls(cell) & axis).bit_count()

    def _count_branches(self, cell: int) -> None:
        """Count the two signs of the direction in which branches grow. Both of these point down:

        |       A dead end, which is         A - B     Two passages that leave
        A       entered from above.          |   |     a corridor side by side.
        """
        passages, exits = self.chart.view.open, ways(self.chart.view.size)
        if passages[cell].bit_count() == 1 and self.chart.field[cell] == ALL_SIDES:
            self._branches[OPPOSITE[passages[cell]]] += 1
        for side, stride in exits[passages[cell]]:
            if cell + stride in self._learnt:
                shared = passages[cell] & passages[cell + stride] & ACROSS[side]
                self._branches.update(heading for heading, _ in exits[shared])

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
