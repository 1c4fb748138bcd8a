"""The cross-sections of the two solids that can be printed: a round rope, and a relief.

                  .--.              .-----.    a flattened dome
        rope     (    )    relief   |     |    on upright walls
                  '--'              |_____|

Each is placed at a `Station`, a point on the ribbon's middle line whose `lift` runs from 0 where the
ribbon passes under to 1 where it passes over. Lengths are pixels of the knot's picture until they are
multiplied by `scale`, which gives millimetres. `half` is half the chosen ribbon's width, and
`HALF_WIDTH` half the default. `rounded` keeps four decimals, so that every computer agrees.
"""

from collections.abc import Callable
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.drawing.stl import Ring
from clew.knot.machines.stations import Station, rounded
from clew.knot.ribbon.widths import RIBBON_WIDTH

HALF_WIDTH = rounded(RIBBON_WIDTH / 2)
ROPE_RISE = 2.5 * HALF_WIDTH
"""The climb from under to over. It leaves a gap of a quarter of the rope at each crossing."""
RELIEF_LOW = 1.25 * HALF_WIDTH
"""The relief's height where it passes under. It rises by `RELIEF_RISE` to pass over."""
RELIEF_RISE = 1.25 * HALF_WIDTH
RELIEF_DOME = 0.5 * HALF_WIDTH
"""How far the top falls towards its edges. Less than the rise, so that a crossing shows a step."""


def unit_circle(sides: int) -> list[Point]:
    """Return the corners of a regular polygon as (right, up), clockwise from the left."""
    angles = (2 * pi * corner / sides for corner in range(sides))
    return [(rounded(-cos(angle)), rounded(sin(angle))) for angle in angles]


def rope_section(station: Station, circle: list[Point], scale: float, half: float) -> Ring:
    """Return a circle that leans with the slope, so that the rope stays round as it climbs."""
    (x, y), (dx, dy), lift, slope = station
    # The circle is square to the rope. In it, "right" is the level direction (dy, -dx). "Up" tilts
    # backwards on a climb: one radius that way rises by `upright` and moves back by `back`.
    z = half + ROPE_RISE * lift
    climb = ROPE_RISE * slope
    upright = half / sqrt(1 + climb * climb)
    back = upright * climb
    return [
        (
            scale * (x + right * half * dy - up * back * dx),
            scale * (y - right * half * dx - up * back * dy),
            scale * (z + up * upright),
        )
        for right, up in circle
    ]


def relief_section(station: Station, circle: list[Point], scale: float, half: float) -> Ring:
    """Return two upright walls under a flattened dome, so that nothing overhangs."""
    (x, y), (dx, dy), lift, _ = station
    wall = RELIEF_LOW + RELIEF_RISE * lift - RELIEF_DOME
    dome = [(right, wall + up * RELIEF_DOME) for right, up in circle if up >= 0]
    return [
        (scale * (x + right * half * dy), scale * (y - right * half * dx), scale * z)
        for right, z in [(-1, 0), *dome, (1, 0)]
    ]


class Form(NamedTuple):
    """The shape of one style of solid: its cross-section, its height and its least thickness."""

    section: Callable[[Station, list[Point], float, float], Ring]
    height: float
    thinnest: float


FORMS = {
    "rope": Form(rope_section, height=2 * HALF_WIDTH + ROPE_RISE, thinnest=2 * HALF_WIDTH),
    "relief": Form(relief_section, height=RELIEF_LOW + RELIEF_RISE, thinnest=RELIEF_LOW),
}
