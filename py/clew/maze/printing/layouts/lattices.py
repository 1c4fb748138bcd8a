"""Square and hexagonal grids, which turn a list of (row, column) cells into a `Layout`."""

from collections.abc import Sequence
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.maze.grid import Cell
from clew.maze.printing.layouts.layout import Layout, Tile


class Lattice(NamedTuple):
    """An endless grid of identical cells, `pitch` apart in rows that are `row_step` apart."""

    pitch: int
    row_step: int
    shift: int
    """How far the odd rows are moved to the right."""
    sides: Sequence[tuple[Point, Point]]
    """A cell's sides, relative to its centre. Their order affects which maze a seed gives."""

    def centre(self, cell: Cell) -> Point:
        row, column = cell
        return self.pitch * column + self.shift * (row % 2), self.row_step * row

    def layout(self, cells: Sequence[Cell]) -> Layout:
        """Return the layout of these sorted cells.

        It starts in the top row and ends in the bottom row.
        """
        tiles = [
            Tile((x, y), [((x + a, y + b), (x + c, y + d)) for (a, b), (c, d) in self.sides])
            for x, y in map(self.centre, cells)
        ]
        starts = [at for at, (row, _) in enumerate(cells) if row == cells[0][0]]
        ends = [at for at, (row, _) in enumerate(cells) if row == cells[-1][0]]
        return Layout(tiles, self.pitch, starts, ends)

    def block(self, size: int) -> Layout:
        """Return a roughly square layout.

        Shifted rows are one cell shorter, to keep it symmetrical.
        """
        rows = range(round(size * self.pitch / self.row_step) | 1 if self.shift else size)
        short = [size - 1 if self.shift and row % 2 else size for row in rows]
        return self.layout([(row, column) for row in rows for column in range(short[row])])


# fmt: off
SQUARES = Lattice(20, 20, 0, [
    ((10, 10), (-10, 10)), ((-10, -10), (10, -10)), ((10, -10), (10, 10)), ((-10, 10), (-10, -10)),
])
HEXAGONS = Lattice(28, 24, 14, [
    ((0, -16), (14, -8)), ((14, -8), (14, 8)), ((14, 8), (0, 16)),
    ((0, 16), (-14, 8)), ((-14, 8), (-14, -8)), ((-14, -8), (0, -16)),
])
# fmt: on
