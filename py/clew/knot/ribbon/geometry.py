"""The rules of the knot: its guide triangle, its arcs and its crossings, in the image's pixels.

Corners are numbered clockwise from the top. Side i lies opposite corner i, and strand i runs
between the two ends of side i.
"""

from collections.abc import Iterable, Iterator
from math import acos, atan2, cos, degrees, isqrt, radians, sin, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Arc, Box, Point

STEP = 64
"""The side of the guide's smallest triangles. Arcs that cross have centres this far apart."""
RADIUS = 32 * sqrt(3)
CORNER_RADIUS = RADIUS - STEP / 2
RIBBON_WIDTH = 8 * sqrt(3)
BORDER_WIDTH = 2 * sqrt(3)

CORNERS = range(3)
Strands = tuple[int, int, int]


def side(degree: int) -> int:
    """The image's width and height: 128·2^degree / √3, rounded up."""
    return isqrt((2 * STEP << degree) ** 2 // 3) + 1


def towards(point: Point, angle: float, distance: float) -> Point:
    return point[0] + distance * cos(radians(angle)), point[1] + distance * sin(radians(angle))


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def corner_bearing(corner: int) -> float:
    return 120 * corner - 90


class Triangle(NamedTuple):
    """The guide, or an upright triangle in it. One of degree 1 is a unit."""

    centre: Point
    degree: int
    strands: Strands = (0, 1, 2)
    """Which strand of the whole knot runs between the ends of each side."""

    @property
    def width(self) -> int:
        return STEP << self.degree

    @property
    def inradius(self) -> float:
        return self.width / sqrt(12)

    @property
    def box(self) -> Box:
        x, y = self.centre
        return Box(x - self.width / 2, y - 2 * self.inradius, self.width, 3 * self.inradius)

    def corner(self, i: int) -> Point:
        return towards(self.centre, corner_bearing(i), 2 * self.inradius)

    def midpoint(self, i: int) -> Point:
        return towards(self.centre, corner_bearing(i), -self.inradius)

    def part(self, i: int) -> "Triangle":
        """The triangle of half the size at corner i."""
        centre = towards(self.centre, corner_bearing(i), self.inradius)
        return Triangle(centre, self.degree - 1, exchanged(self.strands, i))

    @property
    def parts(self) -> list["Triangle"]:
        return [self.part(i) for i in CORNERS]


def exchanged(strands: Strands, corner: int) -> Strands:
    """The two strands that leave a corner each set off along the other's side."""
    a, b, c = strands
    return ((a, c, b), (c, b, a), (b, a, c))[corner]


def guide(degree: int) -> Triangle:
    middle = side(degree) / 2
    return Triangle((middle, middle), degree)


class Bend(NamedTuple):
    """The ribbon's way round one arc centre."""

    centre: Point
    bulge: float
    """The bearing of the unit's third corner."""
    sense: int
    """1 for clockwise, -1 for anticlockwise."""


def bends(triangle: Triangle, start: int, end: int) -> Iterator[Bend]:
    """A strand goes from one corner to another by way of the third corner's part."""
    third = 3 - start - end
    if triangle.degree == 1:
        sense = 1 if start == (end + 1) % 3 else -1
        yield Bend(triangle.midpoint(third), corner_bearing(third), sense)
    else:
        yield from bends(triangle.part(start), start, third)
        yield from bends(triangle.part(third), start, end)
        yield from bends(triangle.part(end), third, end)


def course(degree: int) -> Iterator[tuple[int, Bend, Arc]]:
    """Each arc in the order of travel, with its strand and the bend that it makes or follows."""
    strands = [list(bends(guide(degree), (i + 1) % 3, (i + 2) % 3)) for i in CORNERS]
    for i, strand in enumerate(strands):
        before, after = strands[i - 1][-1], strands[(i + 1) % 3][0]
        stops = [bend.centre for bend in (before, *strand, after)]
        for last, bend, following in zip(stops, strand, stops[2:], strict=False):
            yield i, bend, unit_arc(last, bend, following)
        yield i, strand[-1], corner_arc(strand[-1], after.centre)


def unit_arc(last: Point, bend: Bend, following: Point) -> Arc:
    """An arc begins and ends on the lines to the arc centres before and after its own."""
    start, end = bearing(bend.centre, last), bearing(bend.centre, following)
    return Arc(bend.centre, RADIUS, start, bend.sense * (bend.sense * (end - start) % 360))


def corner_arc(bend: Bend, following: Point) -> Arc:
    start = bearing(bend.centre, following)
    return Arc(towards(bend.centre, start, STEP / 2), CORNER_RADIUS, start, 180 * bend.sense)


def arcs(degree: int) -> list[Arc]:
    """The middle line of the ribbon, once round."""
    return [arc for _, _, arc in course(degree)]


class Passage(NamedTuple):
    """One of the ribbon's two ways through a crossing."""

    at: Point
    place: float
    """How many arcs lie behind it, the share of its own included."""
    strand: int
    across: Point
    """The centre of the arc that it crosses."""
    over: bool


def meetings(bend: Bend) -> list[tuple[float, float, bool]]:
    """Where a bend's circle may be crossed, in the order of travel.

    Each is the bearing of the crossing, that of the other arc's centre, and whether this arc lies
    over. The middle two are with the unit's other arcs; the outer two, with a neighbouring unit's.
    """
    spread = degrees(acos(STEP / 2 / RADIUS))
    clockwise = (
        (-150, spread, True),
        (30, -spread, False),
        (-30, spread, True),
        (150, -spread, False),
    )
    found = [(bend.bulge + other + off, bend.bulge + other, over) for other, off, over in clockwise]
    return found[:: bend.sense]


def passages(degree: int, mirror: bool = False) -> Iterator[Passage]:
    """Every crossing twice, in the order of travel."""
    return passages_along(course(degree), mirror)


def passages_along(way: Iterable[tuple[int, Bend, Arc]], mirror: bool = False) -> Iterator[Passage]:
    for index, (strand, bend, arc) in enumerate(way):
        if arc.radius == CORNER_RADIUS:
            continue
        for angle, other, over in meetings(bend):
            share = bend.sense * (angle - arc.start) % 360 / abs(arc.sweep)
            if share < 1:
                across = towards(arc.centre, other, STEP)
                yield Passage(arc.point(share), index + share, strand, across, over != mirror)


class Crossing(NamedTuple):
    over: Passage
    under: Passage


def crossings(degree: int, mirror: bool = False) -> list[Crossing]:
    """The crossings, in the order in which the ribbon passes over them."""

    def spot(passage: Passage) -> Point:
        return round(passage.at[0], 2), round(passage.at[1], 2)

    every = list(passages(degree, mirror))
    below = {spot(passage): passage for passage in every if not passage.over}
    return [Crossing(passage, below[spot(passage)]) for passage in every if passage.over]
