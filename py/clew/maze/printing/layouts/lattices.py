"""Square and hexagonal grids, and the plain layouts that are made from them.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved. Each cell is
a `Tile`, and a `Side` is the points along one of its edges. Coordinates are whole numbers, so that
two neighbours have exactly the same side.
"""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.maze.grid import Cell
from clew.maze.printing.layouts.geometry import Side, middle
from clew.maze.printing.layouts.layout import Layout, tiles_of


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

    def sides_around(self, centre: Point) -> list[Side]:
        x, y = centre
        return [((x + a, y + b), (x + c, y + d)) for (a, b), (c, d) in self.sides]

    def centres_in(self, left: float, top: float, right: float, bottom: float) -> Iterator[Point]:
        """Yield the centres of the cells in a rectangle."""
        for row in range(ceil(top / self.row_step), floor(bottom / self.row_step) + 1):
            x, y = self.centre((row, 0))
            for column in range(ceil((left - x) / self.pitch), floor((right - x) / self.pitch) + 1):
                yield x + column * self.pitch, y

    def block(self, size: int) -> Layout:
        """Return a roughly square layout, which starts in the top row and ends in the bottom row.

        Shifted rows are one cell shorter, to keep it symmetrical.
        """
        # A hexagonal block has an odd number of rows (`| 1`), so that its first and last are full.
        rows = range(round(size * self.pitch / self.row_step) | 1 if self.shift else size)
        short = [size - 1 if self.shift and row % 2 else size for row in rows]
        centres = [self.centre((row, column)) for row in rows for column in range(short[row])]
        tiles = tiles_of([(it, self.sides_around(it)) for it in centres])
        # The doors: the top side of each cell in the first row, and the bottom side of each in the last.
        starts = {it: min(tiles[it].border, key=lambda side: middle(side)[1]) for it in range(size)}
        ends = {
            it: max(tiles[it].border, key=lambda side: middle(side)[1])
            for it in range(len(tiles))[-size:]
        }
        return Layout(tiles, self.pitch, starts, ends)


# fmt: off
SQUARES = Lattice(20, 20, 0, [
    ((10, 10), (-10, 10)), ((-10, -10), (10, -10)), ((10, -10), (10, 10)), ((-10, 10), (-10, -10)),
])
HEXAGONS = Lattice(28, 24, 14, [
    ((0, -16), (14, -8)), ((14, -8), (14, 8)), ((14, 8), (0, 16)),
    ((0, 16), (-14, 8)), ((-14, 8), (-14, -8)), ((-14, -8), (0, -16)),
])
# fmt: on
