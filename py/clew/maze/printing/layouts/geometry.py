"""Plane geometry for the cells of printed mazes: distances, and joining the sides of polygons.

Results that decide anything are rounded, so that every machine makes the same maze.

y runs down, so a clockwise polygon has a positive area, and its inside is on the right of each side.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, sqrt

from clew.drawing.paths import along, area
from clew.drawing.shapes import Outline, Point

Side = tuple[Point, ...]
"""The points along one side of a cell, clockwise. A neighbour has the same points, reversed."""
Ring = Sequence[Point]
"""The corners of a polygon. The last is joined to the first."""


def oriented(ring: Ring, *, clockwise: bool) -> Outline:
    """Return a ring as an outline that runs the given way, with no corner repeated."""
    corners = list(dict.fromkeys(ring))
    return Outline(corners if (area(ring) > 0) == clockwise else corners[::-1], closed=True)


def middle(side: Side) -> Point:
    """Return the point halfway between a side's ends."""
    return along(side[0], side[-1], 0.5)


def subdivided(side: Side, step: float) -> Side:
    """Return the same line, with points added so that they are at most `step` apart."""
    points = [side[0]]
    for a, b in pairwise(side):
        count = ceil(span((a, b)) / step)
        points += [*(along(a, b, part / count) for part in range(1, count)), b]
    return tuple(points)


def span(side: Side) -> float:
    """Return the distance between a side's ends."""
    return round(dist(side[0], side[-1]), 6)


def distance(point: Point, line: Sequence[Point]) -> float:
    """Return the distance from a point to the nearest part of a polyline."""
    x, y = point
    least_squared = (line[0][0] - x) ** 2 + (line[0][1] - y) ** 2
    for (ax, ay), (bx, by) in pairwise(line):
        # Project the point onto the segment from a to b. If it falls before a, then a is nearest,
        # and has been measured already. This loop is hot, so it avoids calling `min`.
        dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
        if (dot_product := px * dx + py * dy) > 0:
            share = dot_product / whole if dot_product < (whole := dx * dx + dy * dy) else 1
            if (squared := (px - share * dx) ** 2 + (py - share * dy) ** 2) < least_squared:
                least_squared = squared
    return round(sqrt(least_squared), 6)


def outward(side: Side) -> complex:
    """Return the unit vector, as x + yj, that points out of a cell through this side."""
    return (complex(*side[-1]) - complex(*side[0])) * -1j / span(side)


def chains(sides: Iterable[Side]) -> Iterator[list[Side]]:
    """Sort sides into lists in which each begins where the one before it ends."""
    starting_at: dict[Point, list[Side]] = {}
    for side in sides:
        starting_at.setdefault(side[0], []).append(side)
    for unused in starting_at.values():
        while unused:
            chain = [unused.pop()]
            while following := starting_at.get(chain[-1][-1]):
                chain.append(following.pop())
            yield chain


def concatenated(chain: Sequence[Side]) -> Side:
    """Return consecutive sides as one."""
    return chain[0][0], *(point for side in chain for point in side[1:])


def pen_strokes(sides: Iterable[Side]) -> list[Outline]:
    """Return few long lines that draw these sides, without the points inside straight runs."""
    strokes = []
    for chain in chains(sides):
        points = list(chain[0])
        for side in chain[1:]:
            (ax, ay), (bx, by), (cx, cy) = points[-2], points[-1], side[1]
            if abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) < 1e-9:  # a, b and c are in line.
                points.pop()
            points += side[1:]
        strokes.append(Outline(points))
    return strokes
