"""A `Layout`: the cells of a printed maze as polygons, from which neighbours and walls are derived.

Cells are numbered by their position in `tiles`. Two cells are neighbours if they share a side.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clew.drawing.paths import bounding_box
from clew.drawing.shapes import Box, Outline, Point

Side = tuple[Point, ...]
"""The points along one side of a cell, clockwise. They are integers, so shared sides match exactly."""


class Tile(NamedTuple):
    """The shape of one cell."""

    centre: Point
    sides: Sequence[Side]


class Backdrop(NamedTuple):
    """Decoration that is printed with the cells."""

    pale: Sequence[Outline] = ()
    """Areas that are shaded grey."""
    clear: Sequence[Outline] = ()
    """Areas that are painted white over the grey."""
    features: Sequence[Outline] = ()
    """Lines such as eyes and accents."""
    bridges: frozenset[Side] = frozenset()
    """Walls that are drawn thin, so that they do not look like part of a letter."""


NO_BACKDROP = Backdrop()


@dataclass(frozen=True, eq=False)
class Layout:
    """The cells of a maze, before any passages are carved."""

    tiles: Sequence[Tile]
    pitch: float
    """A cell's width."""
    starts: Sequence[int]
    """The cells where the maze may start. Their door is at the top."""
    ends: Sequence[int]
    """The cells where it may end. Their door is at the bottom, if they are on the outer wall."""
    backdrop: Backdrop = NO_BACKDROP

    @cached_property
    def beyond(self) -> list[list[int | None]]:
        """For each side of each cell, the cell on its other side, or None at the outer wall."""
        owners = {
            (side[-1], side[0]): cell for cell, tile in enumerate(self.tiles) for side in tile.sides
        }
        return [[owners.get((side[0], side[-1])) for side in tile.sides] for tile in self.tiles]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[it for it in cells if it is not None] for cells in self.beyond]

    @cached_property
    def border(self) -> list[Side]:
        """The sides that make up the outer wall."""
        return [side for cell in range(len(self.tiles)) for side in self.border_of(cell)]

    @cached_property
    def inner_walls(self) -> dict[tuple[int, int], Side]:
        """The side between each two neighbours, by their numbers with the lower first."""
        return {
            (cell, other): side
            for cell, tile in enumerate(self.tiles)
            for side, other in zip(tile.sides, self.beyond[cell], strict=True)
            if other is not None and cell < other
        }

    @cached_property
    def box(self) -> Box:
        pale, _, features, _ = self.backdrop
        return bounding_box([*map(Outline, self.border), *pale, *features])

    def border_of(self, cell: int) -> list[Side]:
        """Return a cell's sides on the outer wall."""
        sides = zip(self.tiles[cell].sides, self.beyond[cell], strict=True)
        return [side for side, other in sides if other is None]


def joined(sides: Iterable[Side]) -> list[Outline]:
    """Join sides end to end into long outlines, and drop the points inside straight runs."""
    from_point: dict[Point, list[Side]] = {}
    for side in sides:
        from_point.setdefault(side[0], []).append(side)
    strokes = []
    for first, unused in from_point.items():
        while unused:
            points = [first]
            while onward := from_point.get(points[-1]):
                side = onward.pop()
                if len(points) > 1 and is_straight(points[-2], points[-1], side[1]):
                    points.pop()
                points += side[1:]
            strokes.append(Outline(points))
    return strokes


def is_straight(a: Point, b: Point, c: Point) -> bool:
    return (b[0] - a[0]) * (c[1] - b[1]) == (b[1] - a[1]) * (c[0] - b[0])


def pieces(neighbours: Sequence[Sequence[int]]) -> list[list[int]]:
    """Return the connected components: the groups of cells that can reach each other."""
    found: list[list[int]] = []
    seen: set[int] = set()
    for first in range(len(neighbours)):
        if first not in seen:
            found.append(piece := [first])
            seen.add(first)
            for cell in piece:
                piece += (fresh := [it for it in neighbours[cell] if it not in seen])
                seen.update(fresh)
    return found
