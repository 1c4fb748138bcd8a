"""Cells, which of them are neighbours, and the outline of each wall."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clew.drawing.paths import box_round
from clew.drawing.shapes import Box, Outline, Point

Side = tuple[Point, ...]
"""A line along one side of a cell, clockwise. Its points are whole, so that two can be matched."""


class Tile(NamedTuple):
    centre: Point
    sides: Sequence[Side]


class Backdrop(NamedTuple):
    """What is printed behind the cells."""

    pale: Sequence[Outline] = ()
    clear: Sequence[Outline] = ()
    """Left white, over the pale."""
    features: Sequence[Outline] = ()
    """Drawn in line, as eyes and accents are."""
    bridges: frozenset[Side] = frozenset()
    """Walls that are drawn thin, so as not to be read as part of a letter."""


NO_BACKDROP = Backdrop()


@dataclass(frozen=True, eq=False)
class Layout:
    tiles: Sequence[Tile]
    pitch: float
    """A cell's width."""
    starts: Sequence[int]
    """The cells in which a way may begin. They open upwards."""
    ends: Sequence[int]
    """Those in which it may end. They open downwards, unless they are not at the border."""
    backdrop: Backdrop = NO_BACKDROP

    @cached_property
    def beyond(self) -> list[list[int | None]]:
        """For each side of each cell, the cell on its other side."""
        owners = {
            (side[-1], side[0]): cell for cell, tile in enumerate(self.tiles) for side in tile.sides
        }
        return [[owners.get((side[0], side[-1])) for side in tile.sides] for tile in self.tiles]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[it for it in cells if it is not None] for cells in self.beyond]

    @cached_property
    def border(self) -> list[Side]:
        return [side for cell in range(len(self.tiles)) for side in self.border_of(cell)]

    @cached_property
    def inner_walls(self) -> dict[tuple[int, int], Side]:
        """By the two cells that each could part, the lower first."""
        return {
            (cell, other): side
            for cell, tile in enumerate(self.tiles)
            for side, other in zip(tile.sides, self.beyond[cell], strict=True)
            if other is not None and cell < other
        }

    @cached_property
    def box(self) -> Box:
        return box_round([*map(Outline, self.border), *self.backdrop.pale, *self.backdrop.features])

    def border_of(self, cell: int) -> list[Side]:
        sides = zip(self.tiles[cell].sides, self.beyond[cell], strict=True)
        return [side for side, other in sides if other is None]


def joined(sides: Iterable[Side]) -> list[Outline]:
    """The same lines in few strokes, with no point in the middle of a straight run."""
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
    """The cells, parted into those that can reach each other."""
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
