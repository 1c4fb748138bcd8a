"""Square and hexagonal grids, and the plain mazes' layouts that are made from them.

Coordinates are whole numbers, so that two neighbours have exactly the same side.
"""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from clew.drawing.shapes import Box, Point
from clew.maze.printing.layouts import geometry, layout

PITCH = 20
"""The width of a square cell."""


class Lattice(NamedTuple):
    """An endless grid of identical cells, `pitch` apart in rows that are `row_step` apart."""

    pitch: int
    row_step: int
    shift: int
    """How far the odd rows are moved to the right."""
    half_height: int
    """No part of a cell is further than this above, below or beside its centre."""
    sides: Sequence[tuple[Point, Point]]
    """A cell's sides, relative to its centre. Their order affects which maze a seed gives."""

    def sides_around(self, centre: Point) -> list[geometry.Side]:
        x, y = centre
        return [((x + a, y + b), (x + c, y + d)) for (a, b), (c, d) in self.sides]

    def centres_in(self, box: Box) -> Iterator[Point]:
        """Yield the centres of the cells in a box, in reading order."""
        left, top, width, height = box
        for row in range(ceil(top / self.row_step), floor((top + height) / self.row_step) + 1):
            shift = self.shift * (row % 2)
            first = shift + self.pitch * ceil((left - shift) / self.pitch)
            for x in range(first, floor(left + width) + 1, self.pitch):
                yield x, self.row_step * row

    def block(self, size: int) -> layout.Layout:
        """Return a roughly square layout, `size` cells wide, which leads from its top to its bottom."""
        # Hexagons get an odd number of rows (`| 1`), so that neither the first nor the last is shifted.
        rows = round(size * self.pitch / self.row_step) | 1 if self.shift else size
        centres = self.centres_in(Box(0, 0, self.pitch * (size - 1), self.row_step * (rows - 1)))
        tiles = layout.tiles_of({centre: self.sides_around(centre) for centre in centres})
        top_row, bottom_row = range(size), range(len(tiles) - size, len(tiles))
        starts = {cell: min(tiles[cell].border, key=middle_y) for cell in top_row}
        ends = {cell: max(tiles[cell].border, key=middle_y) for cell in bottom_row}
        return layout.Layout(tiles, self.pitch, starts, ends)


# fmt: off
SQUARES = Lattice(pitch=PITCH, row_step=PITCH, shift=0, half_height=10, sides=[
    ((10, 10), (-10, 10)), ((-10, -10), (10, -10)), ((10, -10), (10, 10)), ((-10, 10), (-10, -10)),
])
HEXAGONS = Lattice(pitch=28, row_step=24, shift=14, half_height=16, sides=[
    ((0, -16), (14, -8)), ((14, -8), (14, 8)), ((14, 8), (0, 16)),
    ((0, 16), (-14, 8)), ((-14, 8), (-14, -8)), ((-14, -8), (0, -16)),
])
# fmt: on


def middle_y(side: geometry.Side) -> float:
    return geometry.middle(side)[1]


def snapped(length: float) -> int:
    """Round a length up to a whole number of square cells."""
    return PITCH * ceil(length / PITCH)
