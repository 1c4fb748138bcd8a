r"""Finds where the knot's ribbon crosses itself, and which part goes over.

The ribbon is a closed loop of circular arcs (see `course.py`). It goes through each crossing twice,
once over and once under, and each of those trips is a *passage*.

Each arc can be crossed by four others. Here it is centred on +, and bulges upwards. The arc centred
on A crosses it at a, and so on. A short arc ends before it reaches a or d.

          C           B                  angle from the bulge     this arc
            b .---. c                    centre     crossing      goes
          /           \              A    -150°       -95°        over
         |      +      |             B      30°       -25°        under
         a             d             C     -30°        25°        over
                                     D     150°        95°        under
          A           D
"""

from collections.abc import Iterator
from math import acos, degrees
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.knot.ribbon import guide, lines
from clew.knot.ribbon.course import CORNER_RADIUS, RADIUS, Course, course

SPREAD = degrees(acos(guide.STEP / 2 / RADIUS))
"""About 55°. Crossing arcs have centres `STEP` apart, and meet this far from the line between."""
CROSSED_BY = (-150, SPREAD, True), (30, -SPREAD, False), (-30, SPREAD, True), (150, -SPREAD, False)
"""The table above: the other centre's angle, the crossing's angle from that, and whether over."""


class Passage(NamedTuple):
    """One of the ribbon's two trips through a crossing."""

    at: Point
    place: float
    """How far along the ribbon it is, counted in arcs: 2.5 is halfway along the third."""
    strand: int
    """Which third of the ribbon it is in."""
    other_centre: Point
    """The centre of the arc that it crosses."""
    over: bool


class Crossing(NamedTuple):
    over: Passage
    under: Passage


def crossings(degree: int, mirror: bool = False) -> list[Crossing]:
    """Return the crossings, in the order in which the ribbon passes over them."""

    def rounded_point(passage: Passage) -> Point:
        return round(passage.at[0], 2), round(passage.at[1], 2)

    every = list(passages(degree, mirror))
    under_at = {rounded_point(passage): passage for passage in every if not passage.over}
    return [Crossing(upper, under_at[rounded_point(upper)]) for upper in every if upper.over]


def passages(degree: int, mirror: bool = False) -> Iterator[Passage]:
    """Yield the knot's passages in the order of travel. `mirror` swaps over and under."""
    return passages_along(course(degree), mirror)


def passages_along(loop: Course, mirror: bool = False) -> Iterator[Passage]:
    """Yield the passages of any closed loop of ribbon."""
    for index, (bend, arc) in enumerate(loop):
        if arc.radius == CORNER_RADIUS:  # Nothing crosses the small arc at a corner of the knot.
            continue
        in_travel_order = CROSSED_BY if arc.sweep > 0 else reversed(CROSSED_BY)
        for centre_angle, spread, over in in_travel_order:
            to_centre = bend.bulge + centre_angle
            share = bend.degrees_between(arc.start, to_centre + spread) / abs(arc.sweep)
            if share < 1:
                centre = lines.towards(arc.centre, to_centre, guide.STEP)
                yield Passage(arc.point(share), index + share, bend.strand, centre, over != mirror)


def crossing_sign(ribbon: lines.Line, crossing: Crossing) -> int:
    """Return +1 if the lower ribbon passes from right to left under the upper one, or else -1."""
    over_x, over_y = lines.heading(ribbon[int(crossing.over.place)], crossing.over.place % 1)
    under_x, under_y = lines.heading(ribbon[int(crossing.under.place)], crossing.under.place % 1)
    return 1 if over_x * under_y < over_y * under_x else -1
