"""A `Layout`: the cells of a printed maze as polygons, before any passages are carved.

Cells are numbered by their position in `tiles`. A `Side` is the points along one side of a cell,
clockwise, so the neighbouring cell has the same points in reverse.

    +-door-+------+     A *gate* is a side that two cells share, and that a passage may open.
    |      :      |     A *door* is a side on the outer wall that may be opened, as the start
    |  0  gate  1 |     or the end.
    +------+------+
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clew.drawing.paths import bounding_box
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.geometry import Side, span


class Tile(NamedTuple):
    """The shape of one cell."""

    centre: Point
    gates: Mapping[int, Side]
    """The gate to each neighbour. Their order affects which maze a seed gives."""
    border: Sequence[Side]
    """Its sides on the outer wall."""


@dataclass(frozen=True, eq=False)
class Layout:
    """The cells of a maze. The fields that have defaults are used only by shapes and names."""

    tiles: Sequence[Tile]
    pitch: float
    """A cell's width."""
    starts: Mapping[int, Side]
    """The cells where the maze may start, each with its door."""
    ends: Mapping[int, Side | None]
    """The cells where it may end. One that is not on the outer wall has no door."""
    fixed_walls: Sequence[Side] = ()
    """The inner walls that are too short to be gates."""
    details: Sequence[Outline] = ()
    """Lines outside the cells, such as a cat's whiskers or a letter's accent."""
    neck: float | None = None
    """The width of the narrowest place inside any irregular cell, or None if all are regular."""
    rails: frozenset[Side] = frozenset()
    """The walls of the bridges between letters. They are drawn thin, so that the letters stand out."""

    @cached_property
    def gates(self) -> dict[tuple[int, int], Side]:
        """The gate between each pair of neighbours, whose lower number comes first."""
        tiles = enumerate(self.tiles)
        return {(a, b): side for a, tile in tiles for b, side in tile.gates.items() if a < b}

    @cached_property
    def border(self) -> list[Side]:
        """The sides that make up the outer wall."""
        return [side for tile in self.tiles for side in tile.border]

    @cached_property
    def box(self) -> Box:
        return bounding_box([*map(Outline, self.border), *self.details])

    @cached_property
    def narrowest(self) -> float:
        """The width of the narrowest passage that a maze may have, between the middles of its walls."""
        doors = filter(None, [*self.starts.values(), *self.ends.values()])
        return min(self.pitch, self.neck or self.pitch, *map(span, [*self.gates.values(), *doors]))


def tiles_of(sides_by_centre: Mapping[Point, Sequence[Side]]) -> list[Tile]:
    """Return the tiles for these cells. Every side that two of them share is a gate."""
    cells = enumerate(sides_by_centre.values())
    cell_beyond = {side[::-1]: cell for cell, sides in cells for side in sides}
    tiles = []
    for centre, sides in sides_by_centre.items():
        gates = {cell_beyond[side]: side for side in sides if side in cell_beyond}
        tiles.append(Tile(centre, gates, [side for side in sides if side not in cell_beyond]))
    return tiles
