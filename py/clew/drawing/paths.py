"""Parses SVG-like path text into polylines, and measures and transforms those.

The maze book writes its outlines, letters and small pictures as path text. The functions here work
on outlines made only of points, and ignore any arcs.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau

from clew.drawing.shapes import Box, Outline, Point

SEGMENTS = 8
"""The number of straight segments that approximate a quadratic curve. A cubic has twice as many."""


def parse_path(text: str) -> list[Outline]:
    """Return a path's outlines. Each starts with M, or is an ellipse written as `O x y rx ry`.

    The letters M, L, H, V, Q, C and Z mean what they do in SVG. But only spaces separate numbers,
    and only M and L can take several points: repeat any other letter.
    """
    parts = re.findall("[MO][^MO]*", text)
    return [Outline(parse_points(part), closed="Z" in part or "O" in part) for part in parts]


def parse_points(text: str) -> list[Point]:
    """Return the corners of one outline."""
    points: list[Point] = []
    for command, written in re.findall("([A-Z])([^A-Z]*)", text):
        numbers = [float(word) for word in written.split()]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=False))
        match command:
            case "M" | "L":
                points += pairs
            case "H":
                points.append((numbers[0], points[-1][1]))
            case "V":
                points.append((points[-1][0], numbers[0]))
            case "Q" | "C":
                controls = [points[-1], *pairs]
                steps = SEGMENTS * (len(pairs) - 1)
                points += [bezier_point(controls, step / steps) for step in range(1, steps + 1)]
            case "O":
                points += on_ellipse(*numbers)
    return points


def bezier_point(controls: list[Point], share: float) -> Point:
    """Return the point at a fraction of the way along a Bézier curve, by de Casteljau's algorithm."""
    while len(controls) > 1:
        controls = [along(a, b, share) for a, b in pairwise(controls)]
    return controls[0]


def on_ellipse(x: float, y: float, radius_x: float, radius_y: float) -> Iterator[Point]:
    """Yield points around an ellipse, given its centre and its two radii."""
    for segment in range(3 * SEGMENTS):
        angle = tau * segment / (3 * SEGMENTS)
        yield round(x + radius_x * cos(angle), 3), round(y + radius_y * sin(angle), 3)


def points_of(outline: Outline) -> list[Point]:
    return [it for it in outline.parts if isinstance(it, tuple)]


def transformed(outlines: Sequence[Outline], scale: float, offset: Point = (0, 0)) -> list[Outline]:
    """Return the outlines scaled about the origin, and then moved by `offset`."""
    dx, dy = offset
    return [
        Outline([(scale * x + dx, scale * y + dy) for x, y in points_of(it)], it.closed)
        for it in outlines
    ]


def bounding_box(outlines: Sequence[Outline]) -> Box:
    return Box.around(point for outline in outlines for point in points_of(outline))


def spans(outlines: Sequence[Outline], y: float) -> list[tuple[float, float]]:
    """Return the x ranges in which the horizontal line at y is inside the outlines (even-odd rule)."""
    crossings = sorted(
        from_x + (y - from_y) * (to_x - from_x) / (to_y - from_y)
        for points in map(points_of, outlines)
        for (from_x, from_y), (to_x, to_y) in edges(points)
        if (from_y <= y) != (to_y <= y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def along(a: Point, b: Point, fraction: float) -> Point:
    """Return the point at a fraction of the way from a to b."""
    return a[0] + fraction * (b[0] - a[0]), a[1] + fraction * (b[1] - a[1])


def edges(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Return the two ends of each edge of a ring, which is the list of a polygon's corners."""
    return pairwise([*ring, ring[0]])


def area(ring: Sequence[Point]) -> float:
    """Return the area, which is negative if the ring runs anticlockwise (with y down)."""
    return round(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in edges(ring)) / 2, 3)


def encloses(ring: Sequence[Point], point: Point) -> bool:
    return any(left < point[0] < right for left, right in spans([Outline(ring)], point[1]))
