"""A `Layout`: the cells of a printed maze as polygons, from which neighbours and walls are derived.

Cells are numbered by their position in `tiles`. A *gate* is a side that two cells share and that a
passage may open. A *door* is a side on the outer wall that may be opened for the start or the end.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clew.drawing.paths import bounding_box
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.geometry import Side, span

Passage = tuple[int, int]
"""Two neighbouring cells, with the lower number first."""


class Tile(NamedTuple):
    """The shape of one cell."""

    centre: Point
    gates: Mapping[int, Side]
    """The gate to each neighbour. Their order affects which maze a seed gives."""
    border: Sequence[Side]
    """Its sides on the outer wall."""


class Neck(NamedTuple):
    """A narrow place, which a pencil has to pass if all of these passages are open."""

    width: float
    passages: Sequence[Passage]


@dataclass(frozen=True, eq=False)
class Layout:
    """The cells of a maze, before any passages are carved."""

    tiles: Sequence[Tile]
    pitch: float
    """A cell's width."""
    starts: Mapping[int, Side]
    """The cells where the maze may start, each with its door."""
    ends: Mapping[int, Side | None]
    """The cells where it may end. One that is not on the outer wall has no door."""
    fixed_walls: Sequence[Side] = ()
    """The inner walls that are too short to be gates."""
    necks: Sequence[Neck] = ()
    """The narrow places inside irregular cells."""
    details: Sequence[Outline] = ()
    """Lines outside the cells, such as whiskers and accents."""
    rails: frozenset[Side] = frozenset()
    """Edges of the outer wall that are drawn thin, so that they do not look like part of a letter."""

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [list(tile.gates) for tile in self.tiles]

    @cached_property
    def gates(self) -> dict[Passage, Side]:
        return {
            (cell, other): side
            for cell, tile in enumerate(self.tiles)
            for other, side in tile.gates.items()
            if cell < other
        }

    @cached_property
    def border(self) -> list[Side]:
        """The sides that make up the outer wall."""
        return [side for tile in self.tiles for side in tile.border]

    @cached_property
    def narrowest(self) -> float:
        """A width that no passage of any maze on this layout is narrower than."""
        sides = filter(None, [*self.gates.values(), *self.starts.values(), *self.ends.values()])
        return min(self.pitch, *map(span, sides), *(it.width for it in self.necks))

    @cached_property
    def box(self) -> Box:
        return bounding_box([*map(Outline, self.border), *self.details])


def tiles_of(cells: Sequence[tuple[Point, Sequence[Side]]]) -> list[Tile]:
    """Return the tiles for cells that are given as (centre, sides). Each shared side is a gate."""
    beyond = {side[::-1]: cell for cell, (_, sides) in enumerate(cells) for side in sides}
    return [
        Tile(
            centre,
            {beyond[it]: it for it in sides if it in beyond},
            [it for it in sides if it not in beyond],
        )
        for centre, sides in cells
    ]
