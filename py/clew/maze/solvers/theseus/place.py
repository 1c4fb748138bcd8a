"""Measure where a cell lies in a maze, for the cost formulas of the solvers Theseus and Pytheas.

Cells are numbered row by row, and a set of sides is a bit mask, such as `DOWN | LEFT`.
"""

from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Cell
from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart

BORDER_ZONE = 5
"""Cells farther than this from the border all count as equally far."""
NEARBY = 2
"""How many rows and columns from a cell count as near it."""


class Place:
    """Any one cell, known or not, on a solver's map (its *chart*)."""

    def __init__(self, chart: Chart, cell: int) -> None:
        self.chart, self.view, self.cell = chart, chart.view, cell
        self.size = size = chart.view.size
        self.row, self.column = row, column = divmod(cell, size)
        self.rows_to_end = abs(row - self.view.end[0])
        self.columns_to_end = abs(column - self.view.end[1])
        self.to_end = self.rows_to_end + self.columns_to_end
        self.skew = abs(self.rows_to_end - self.columns_to_end)
        below, on_right = size - 1 - row, size - 1 - column
        self.steps_to_border = {UP: row, DOWN: below, LEFT: column, RIGHT: on_right}
        """The number of cells between this one and the border, on each side."""
        self.from_start = manhattan((row, column), self.view.start)
        self.from_border = min(*self.steps_to_border.values(), BORDER_ZONE)
        self.centrality = row * below + column * on_right
        """How central the cell is: 0 in a corner, and nearly size² / 2 in the middle."""

    def sides_towards(self, target: Cell) -> int:
        """Return the sides through which a step would come nearer to the target."""
        rows, columns = target[0] - self.row, target[1] - self.column
        return DOWN * (rows > 0) + UP * (rows < 0) + RIGHT * (columns > 0) + LEFT * (columns < 0)

    @property
    def unknown_cells_nearby(self) -> int:
        """The number of unknown cells nearby from which the end may be reached."""
        joined, size = self.chart.fog.joined, self.size
        left, right = max(0, self.column - NEARBY), min(size, self.column + NEARBY + 1)
        rows = range(max(0, self.row - NEARBY), min(size, self.row + NEARBY + 1))
        return sum(joined.count(True, row * size + left, row * size + right) for row in rows)
