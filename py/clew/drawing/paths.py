"""Curves written as text, in a small part of SVG's language, and read as lines of points."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau

from clew.drawing.shapes import Box, Outline, Point

PIECES = 8
"""The straight lines that stand for one curve."""


def outlines_in(text: str) -> list[Outline]:
    """M, L, H, V, Q, C and Z are as in SVG. `O x y rx ry` is an ellipse."""
    found: list[Outline] = []
    points: list[Point] = []
    for command, written in re.findall("([A-Z])([^A-Z]*)", text):
        numbers = [float(it) for it in written.split()]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=False))
        match command:
            case "M":
                found.append(Outline(points := pairs))
            case "L":
                points += pairs
            case "H":
                points.append((numbers[0], points[-1][1]))
            case "V":
                points.append((points[-1][0], numbers[0]))
            case "Q" | "C":
                points += [
                    on_curve([points[-1], *pairs], it / PIECES) for it in range(1, PIECES + 1)
                ]
            case "Z":
                found[-1] = Outline(points, closed=True)
            case "O":
                found.append(Outline(list(on_ellipse(*numbers)), closed=True))
    return found


def on_curve(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x + share * (to_x - x), y + share * (to_y - y))
            for (x, y), (to_x, to_y) in pairwise(controls)
        ]
    return controls[0]


def on_ellipse(x: float, y: float, across: float, down: float) -> Iterator[Point]:
    for piece in range(3 * PIECES):
        angle = tau * piece / (3 * PIECES)
        yield round(x + across * cos(angle), 3), round(y + down * sin(angle), 3)


def points_of(outline: Outline) -> list[Point]:
    return [it for it in outline.parts if isinstance(it, tuple)]


def moved(outlines: Sequence[Outline], scale: float, by: Point = (0, 0)) -> list[Outline]:
    """Scaled about the origin, and then moved."""
    return [
        Outline([(scale * x + by[0], scale * y + by[1]) for x, y in points_of(it)], it.closed)
        for it in outlines
    ]


def box_round(outlines: Sequence[Outline]) -> Box:
    xs, ys = zip(*(point for it in outlines for point in points_of(it)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def spans(outlines: Sequence[Outline], y: float) -> list[tuple[float, float]]:
    """The stretches of a level line that are inside an odd number of the outlines."""
    crossings = sorted(
        x + (y - from_y) * (to_x - x) / (to_y - from_y)
        for points in map(points_of, outlines)
        for (x, from_y), (to_x, to_y) in pairwise([*points, points[0]])
        if (from_y <= y) != (to_y <= y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))
