"""Plane geometry for layouts: distances, and joining the sides of polygons.

A *layout* is the cells of a printed maze, each as a polygon. Results that decide anything are
rounded, so that every machine makes the same maze.

y runs down, so a clockwise polygon has a positive area, and its inside is on the right of each side.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, floor, sqrt
from typing import NamedTuple

from clew.drawing.paths import along, area
from clew.drawing.shapes import Outline, Point

Side = tuple[Point, ...]
"""The points along one side of a cell, clockwise. A neighbour has the same points, reversed."""
Ring = Sequence[Point]
"""The corners of a polygon. The last is joined to the first."""


class Crossing(NamedTuple):
    """A point on a ring."""

    position: float
    """The index of the corner before it, plus the fraction of the way to the next."""
    point: Point


def wound(ring: Ring, *, clockwise: bool) -> Outline:
    """Return a ring as an outline that runs the given way, with no corner repeated."""
    corners = list(dict.fromkeys(ring))
    return Outline(corners if (area(ring) > 0) == clockwise else corners[::-1], closed=True)


def between(ring: Ring, first: Crossing, last: Crossing) -> Side:
    """Return the part of a ring that leads from one point to another."""
    end = last.position + (0 if last.position > first.position else len(ring))
    corners = (ring[it % len(ring)] for it in range(floor(first.position) + 1, floor(end) + 1))
    return first.point, *corners, last.point


def middle(side: Side) -> Point:
    """Return the point halfway between a side's ends."""
    return along(side[0], side[-1], 0.5)


def subdivided(side: Side, step: float) -> Side:
    """Return the same line, with points added so that they are at most `step` apart."""
    points = [side[0]]
    for a, b in pairwise(side):
        count = ceil(span((a, b)) / step)
        points += [*(along(a, b, it / count) for it in range(1, count)), b]
    return tuple(points)


def span(side: Side) -> float:
    """Return the distance between a side's ends, rounded so that all machines agree."""
    return round(dist(side[0], side[-1]), 6)


def distance(point: Point, line: Sequence[Point]) -> float:
    """Return the distance from a point to the nearest part of a polyline."""
    x, y = point
    least = (line[0][0] - x) ** 2 + (line[0][1] - y) ** 2
    for (ax, ay), (bx, by) in pairwise(line):
        dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
        if (reach := px * dx + py * dy) > 0:
            fraction = min(1, reach / (dx * dx + dy * dy))
            least = min(least, (px - fraction * dx) ** 2 + (py - fraction * dy) ** 2)
    return round(sqrt(least), 6)


def outward(side: Side) -> complex:
    """Return the unit vector that points out of a cell through this side."""
    return (complex(*side[-1]) - complex(*side[0])) * -1j / span(side)


def chains(sides: Iterable[Side]) -> Iterator[list[Side]]:
    """Sort sides into lists in which each begins where the one before it ends."""
    from_point: dict[Point, list[Side]] = {}
    for side in sides:
        from_point.setdefault(side[0], []).append(side)
    for unused in from_point.values():
        while unused:
            chain = [unused.pop()]
            while onward := from_point.get(chain[-1][-1]):
                chain.append(onward.pop())
            yield chain


def merged(chain: Sequence[Side]) -> Side:
    """Return consecutive sides as one."""
    return chain[0][0], *(point for side in chain for point in side[1:])


def joined(sides: Iterable[Side]) -> list[Outline]:
    """Join sides end to end into long outlines, and drop the points inside straight runs."""
    strokes = []
    for chain in chains(sides):
        points = list(chain[0])
        for side in chain[1:]:
            (ax, ay), (bx, by), (cx, cy) = points[-2], points[-1], side[1]
            if abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) < 1e-9:
                points.pop()
            points += side[1:]
        strokes.append(Outline(points))
    return strokes
