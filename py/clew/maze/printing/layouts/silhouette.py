"""A `Silhouette`: a shape that a maze is to fill, such as a heart or the letters of a name."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import dist

from clew.drawing.paths import bounding_box, points_of, spans
from clew.drawing.shapes import Outline, Point
from clew.maze.printing.layouts.crossings import Crossing, Edge, crossings_of, stretch
from clew.maze.printing.layouts.geometry import Side, chains


class Silhouette:
    """One connected shape. Its outline runs clockwise, and the outlines of its holes do not."""

    def __init__(self, outlines: Sequence[Outline]) -> None:
        self.rings = [points_of(outline) for outline in outlines]
        self.box = bounding_box(outlines)
        self.xs_at = cache(lambda y: [x for ends in spans(outlines, y) for x in ends])
        """Returns where the horizontal line at y crosses the outlines, from left to right."""

    def contains(self, point: Point) -> bool:
        """Whether a point is inside, which it is if an odd number of crossings are to its left."""
        x, y = point
        return bisect(self.xs_at(y), x) % 2 == 1

    def clip(self, polygon: Sequence[Side], nearby: Sequence[Edge]) -> Iterator[list[Side]]:
        """Yield the sides of each part of a clockwise polygon that is inside the silhouette.

        `nearby` must include every edge of the silhouette that crosses the polygon.

            +------a - - +      Here the outline crosses a square at a and b. We keep the parts
            |#####/      :      of the square's sides that are inside. The one on top now stops
            |####/       :      at a, so we close the gap with the outline from a to the next
            +---b- - - - +      crossing, which is b.
        """
        kept: list[Side] = []
        crossings: list[Crossing] = []
        for start, end in polygon:
            found = [*crossings_of((start, end), nearby)]
            cuts = sorted((crossing.point for crossing in found), key=lambda cut: dist(start, cut))
            parts = [*pairwise([start, *cuts, end])]  # These are inside and outside by turns.
            kept += parts[0::2] if self.contains(start) else parts[1::2]
            crossings += found
        stops = {side[-1] for side in kept}
        gaps = [stretch(cut, next_after(cut, crossings)) for cut in crossings if cut.point in stops]
        return chains([*kept, *gaps])


def next_after(first: Crossing, crossings: Sequence[Crossing]) -> Crossing:
    """Return the crossing that comes next along the same outline."""
    others = (other for other in crossings if other.ring is first.ring and other is not first)
    return min(others, key=lambda other: (other.position - first.position) % len(first.ring))
