"""What the explored cells say of the maze: where its walls are likely, and which way it branches."""

from collections import Counter
from collections.abc import Iterable

from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, UP, Side, ways
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.maze_kinds import Burrow

UPRIGHT, LEVEL = DOWN | UP, RIGHT | LEFT
ACROSS = {DOWN: LEVEL, UP: LEVEL, RIGHT: UPRIGHT, LEFT: UPRIGHT}

Line = tuple[int, int | None]
"""The upright steps in one column, or the level steps in one row. With no number, in all of them."""


class Habits:
    def __init__(self, chart: Chart) -> None:
        self.chart, self.burrow = chart, Burrow(chart)
        self._learnt: set[int] = set()
        self._sides: Counter[Line] = Counter()
        self._walls: Counter[Line] = Counter()
        self._branches: Counter[Side] = Counter()  # Dead ends, and pairs of passages, by heading.
        self.learn(cell for cell, _ in chart.outwards({}))

    def learn(self, cells: Iterable[int]) -> None:
        """Count each of these cells that is newly explored."""
        view = self.chart.view
        for cell in cells:
            if cell not in self._learnt and 0 != view.open[cell] == view.possible[cell]:
                self._learnt.add(cell)
                self._count_walls(cell)
                self._count_branches(cell)

    def _count_walls(self, cell: int) -> None:
        row, column = divmod(cell, self.chart.view.size)
        for axis, number in ((UPRIGHT, column), (LEVEL, row), (UPRIGHT, None), (LEVEL, None)):
            self._sides[axis, number] += (self.chart.field[cell] & axis).bit_count()
            self._walls[axis, number] += (self.chart.walls(cell) & axis).bit_count()

    def _count_branches(self, cell: int) -> None:
        passages, exits = self.chart.view.open, ways(self.chart.view.size)
        if passages[cell].bit_count() == 1 and self.chart.field[cell] == ALL_SIDES:
            self._branches[OPPOSITE[passages[cell]]] += 1
        for side, stride in exits[passages[cell]]:
            if cell + stride in self._learnt:
                shared = passages[cell] & passages[cell + stride] & ACROSS[side]
                self._branches.update(heading for heading, _ in exits[shared])

    def wall_chance(self, axis: int, number: int) -> float:
        """Of a step in a row or column. Until much of that is seen, it is taken to be like the rest."""
        usual = (self._walls[axis, None] + 4) / (self._sides[axis, None] + 8)
        return (self._walls[axis, number] + 6 * usual) / (self._sides[axis, number] + 6)

    def slope(self, side: Side) -> float:
        """From -1 to 1, how much more the maze branches away from a side than towards it."""
        towards, away = self._branches[side], self._branches[OPPOSITE[side]]
        return (away - towards) / (away + towards + 8)

    def never_branches(self, side: Side) -> float:
        """From 0 to 1, how sure he is that no corridor has two ways out towards a side."""
        away = self._branches[OPPOSITE[side]]
        return 0 if self._branches[side] else away * away / (away * away + 16)
