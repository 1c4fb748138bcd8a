"""Functions for lines that are made of circular arcs.

A *place* is a position along a line, counted in arcs: 2.5 is halfway along the third arc. Angles
are degrees clockwise from the x axis, and y runs down. An arc's `direction` is 1 if it runs clockwise,
and otherwise -1.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import atan2, ceil, cos, degrees, floor, hypot, radians, sin

from clew.drawing.shapes import Arc, Box, Point

Line = Sequence[Arc]
"""Arcs joined end to end."""


def towards(point: Point, angle: float, distance: float) -> Point:
    """Return the point at this angle and distance from another."""
    return point[0] + distance * cos(radians(angle)), point[1] + distance * sin(radians(angle))


def bearing(start: Point, end: Point) -> float:
    """Return the angle of the direction from one point to another."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def heading(arc: Arc, share: float) -> Point:
    """Return the direction of travel at a fraction of the way along an arc, as a unit vector."""
    angle = radians(arc.start + share * arc.sweep)
    return -arc.direction * sin(angle), arc.direction * cos(angle)


def fraction_along(arc: Arc, point: Point) -> float:
    """Return how far along an arc a point is, seen from its centre: 0 at its start, 1 at its end.

    It is never negative, since a point before the start counts as most of a full turn after it.
    """
    turned = bearing(arc.centre, point) - arc.start
    return (turned if arc.sweep > 0 else -turned) % 360 / abs(arc.sweep)


def is_in_sector(arc: Arc, point: Point) -> bool:
    """Whether a point is between an arc's two ends, seen from its centre."""
    return fraction_along(arc, point) <= 1


def point_at(closed_line: Line, place: float) -> Point:
    """Return the point at this place on a closed line."""
    return closed_line[floor(place) % len(closed_line)].point(place % 1)


def between(closed_line: Line, start: float, end: float) -> Line:
    """Return the part of a closed line between two places. It may wrap past the line's end."""

    def trimmed(index: int) -> Arc:
        arc = closed_line[index % len(closed_line)]
        first, last = max(start - index, 0), min(end - index, 1)
        angle = arc.start + first * arc.sweep
        return Arc(arc.centre, arc.radius, angle, (last - first) * arc.sweep)

    return [trimmed(index) for index in range(floor(start), ceil(end))]


def beside(line: Line, offset: float) -> Line:
    """Return the parallel line at this distance to the left. A negative offset is to the right."""
    return [replace(arc, radius=arc.radius + arc.direction * offset) for arc in line]


def on_both_sides(line: Line, offset: float) -> tuple[Line, Line]:
    """Return the parallel lines at this distance to the left and to the right."""
    return beside(line, offset), beside(line, -offset)


def backwards(line: Line) -> Line:
    """Return the same line, travelled from its end to its start."""
    return [Arc(arc.centre, arc.radius, arc.start + arc.sweep, -arc.sweep) for arc in line[::-1]]


def moved(line: Line, offset: Point, turn: float = 0) -> Line:
    """Return the line rotated by `turn` degrees about the origin, and then moved by `offset`."""

    def centre(arc: Arc) -> Point:
        return towards(offset, bearing((0, 0), arc.centre) + turn, hypot(*arc.centre))

    return [Arc(centre(arc), arc.radius, arc.start + turn, arc.sweep) for arc in line]


def line_bounds(lines: Iterable[Line]) -> Box:
    """Return the smallest box that holds these lines."""
    return Box.around(point for line in lines for arc in line for point in extremes(arc))


def extremes(arc: Arc) -> list[Point]:
    """Return an arc's ends, and any points where it is furthest up, down, left or right."""
    low, high = sorted((arc.start, arc.start + arc.sweep))
    right_angles = range(90 * ceil(low / 90), ceil(high), 90)
    return [towards(arc.centre, angle, arc.radius) for angle in (low, *right_angles, high)]
