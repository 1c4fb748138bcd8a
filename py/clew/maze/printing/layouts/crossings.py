"""Finds where a straight line crosses a polygon's outline, and the outline between two such places.

    corner 0 +-----------+ corner 1
             |           |
        -----x-----------x-----       The line crosses at positions 3.5 and 1.5. The stretch
             |           |            from the first to the second passes corners 0 and 1.
    corner 3 +-----------+ corner 2

A `Side` is a sequence of points, and a `Ring` is the corners of a polygon.
"""

from collections.abc import Iterable, Iterator
from math import floor
from typing import NamedTuple

from clew.drawing.paths import along, edges
from clew.drawing.shapes import Point
from clew.maze.printing.layouts.geometry import Ring, Side


class Edge(NamedTuple):
    """One straight edge of a polygon."""

    ring: Ring
    """All of the polygon's corners."""
    position: int
    """The index of the edge's first corner."""
    ends: tuple[Point, Point]


class Crossing(NamedTuple):
    """A point on a polygon's outline."""

    ring: Ring
    position: float
    """The index of the corner before it, plus the fraction of the way to the next."""
    point: Point


def edges_of(ring: Ring) -> list[Edge]:
    return [Edge(ring, position, ends) for position, ends in enumerate(edges(ring))]


def crossings_of(segment: Side, candidates: Iterable[Edge]) -> Iterator[Crossing]:
    """Yield the places where a straight segment crosses any of these edges."""
    # The ends are sorted, so that a segment and its reverse give exactly the same points.
    (x, y), (to_x, to_y) = sorted(segment)
    dx, dy = to_x - x, to_y - y
    for ring, position, (a, b) in candidates:
        # Cross products. Their signs differ if a and b are on opposite sides of the segment's line.
        a_side, b_side = dx * (a[1] - y) - dy * (a[0] - x), dx * (b[1] - y) - dy * (b[0] - x)
        if (a_side < 0) != (b_side < 0):
            along_edge = a_side / (a_side - b_side)
            point = along(a, b, along_edge)
            along_segment = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy)
            if 0 < along_segment < 1:
                yield Crossing(ring, position + along_edge, point)


def stretch(first: Crossing, last: Crossing) -> Side:
    """Return the points of a polygon's outline from one crossing forwards to another."""
    ring = first.ring
    end = last.position if last.position > first.position else last.position + len(ring)
    corners = range(floor(first.position) + 1, floor(end) + 1)
    return first.point, *(ring[corner % len(ring)] for corner in corners), last.point
