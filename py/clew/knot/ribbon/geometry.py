"""The knot's definition: the arcs of the ribbon's middle line, and where they cross.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *challenge* is the Code Golf challenge that the knot comes from, which fixes the
sizes in its default picture.

Lengths are pixels of the challenge's picture, y runs down, and angles (bearings) are degrees
clockwise from the x axis. These terms are used throughout the package:
- The *guide* is the Sierpiński triangle that the ribbon follows. A triangle of degree n has three
  *parts* of degree n - 1, one at each corner.
- A *unit* is a triangle of degree 1. The ribbon makes three arcs in each unit, centred on the
  midpoints of its sides. Three small *corner arcs* close it at the guide's corners.
- Corners are numbered 0 to 2, clockwise from the top, and side i is opposite corner i.
- A *strand* is a third of the ribbon. Strand i runs between the two ends of side i.
- A *place* is a position along the ribbon, counted in arcs: 2.5 is halfway along the third arc.
- A *passage* is one of the ribbon's two trips through a crossing, over or under.
"""

from collections.abc import Iterable, Iterator
from math import acos, atan2, cos, degrees, isqrt, radians, sin, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Arc, Box, Point

STEP = 64
"""The side of the guide's smallest triangles. Arcs that cross have centres this far apart."""
RADIUS = 32 * sqrt(3)
"""The radius of a unit's arcs. This and the two widths are set by the challenge."""
CORNER_RADIUS = RADIUS - STEP / 2
RIBBON_WIDTH = 8 * sqrt(3)
BORDER_WIDTH = 2 * sqrt(3)
"""The width of the inked line along each edge of the ribbon."""

CORNERS = range(3)
Strands = tuple[int, int, int]


class Widths(NamedTuple):
    """The width of the whole ribbon, and of each border within it."""

    ribbon: float = RIBBON_WIDTH
    border: float = BORDER_WIDTH

    @staticmethod
    def times(multiple: float) -> "Widths":
        """Return the widths of a ribbon that is a multiple of the challenge's.

        A narrow ribbon keeps its proportions, so that its middle stays open. A wide one's borders
        grow more slowly, but enough that they still meet inside the corner loops at 2 times.
        """
        return Widths(multiple * RIBBON_WIDTH, min(multiple, sqrt(multiple)) * BORDER_WIDTH)

    @property
    def mid_border(self) -> float:
        """The distance from the ribbon's middle line to the middle of a border."""
        return (self.ribbon - self.border) / 2


CHALLENGE = Widths()


def side(degree: int) -> int:
    """Return the picture's width and height: 128·2^degree / √3, rounded up."""
    return isqrt((2 * STEP << degree) ** 2 // 3) + 1


def towards(point: Point, angle: float, distance: float) -> Point:
    """Return the point at this angle and distance from another."""
    return point[0] + distance * cos(radians(angle)), point[1] + distance * sin(radians(angle))


def bearing(start: Point, end: Point) -> float:
    """Return the direction from one point to another."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def corner_bearing(corner: int) -> float:
    """Return the direction from a triangle's centre to one of its corners."""
    return 120 * corner - 90


class Triangle(NamedTuple):
    """The guide, or one of the upright triangles inside it."""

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
        """Return the midpoint of side i."""
        return towards(self.centre, corner_bearing(i), -self.inradius)

    def part(self, i: int) -> "Triangle":
        """Return the triangle of half the size at corner i."""
        centre = towards(self.centre, corner_bearing(i), self.inradius)
        return Triangle(centre, self.degree - 1, exchanged(self.strands, i))

    @property
    def parts(self) -> list["Triangle"]:
        return [self.part(i) for i in CORNERS]


def exchanged(strands: Strands, corner: int) -> Strands:
    """Return the strands of the part at this corner, where the two that meet there swap sides."""
    a, b, c = strands
    return ((a, c, b), (c, b, a), (b, a, c))[corner]


def guide(degree: int) -> Triangle:
    """Return the whole knot's triangle, centred in the picture."""
    middle = side(degree) / 2
    return Triangle((middle, middle), degree)


class Bend(NamedTuple):
    """One arc of a unit, before its two ends are known."""

    centre: Point
    bulge: float
    """The direction in which it curves out: towards the unit's opposite corner."""
    sense: int
    """1 for clockwise, -1 for anticlockwise."""


def bends(triangle: Triangle, start: int, end: int) -> Iterator[Bend]:
    """Yield a strand's bends, in order from corner `start` to corner `end`.

    In a unit, a strand is one bend. In a larger triangle it is three strands of the degree below,
    and makes a detour through the third corner's part: from corner 1 to 2, it crosses parts 1, 0, 2.
    """
    third = 3 - start - end
    if triangle.degree == 1:
        sense = 1 if start == (end + 1) % 3 else -1
        yield Bend(triangle.midpoint(third), corner_bearing(third), sense)
    else:
        yield from bends(triangle.part(start), start, third)
        yield from bends(triangle.part(third), start, end)
        yield from bends(triangle.part(end), third, end)


def course(degree: int) -> Iterator[tuple[int, Bend, Arc]]:
    """Yield (strand, bend, arc) for each arc in order. A corner arc repeats the bend before it."""
    strands = [list(bends(guide(degree), (i + 1) % 3, (i + 2) % 3)) for i in CORNERS]
    for i, strand in enumerate(strands):
        # An arc's ends depend on its two neighbours, which at a strand's ends are in other strands.
        before, after = strands[i - 1][-1], strands[(i + 1) % 3][0]
        stops = [bend.centre for bend in (before, *strand, after)]
        for last, bend, following in zip(stops, strand, stops[2:], strict=False):
            yield i, bend, unit_arc(last, bend, following)
        yield i, strand[-1], corner_arc(strand[-1], after.centre)


def unit_arc(last: Point, bend: Bend, following: Point) -> Arc:
    """Return a bend's arc. Its ends point towards the centres of the last and the following arcs."""
    start, end = bearing(bend.centre, last), bearing(bend.centre, following)
    # The sweep goes from start to end in the bend's sense, so it is negative if anticlockwise.
    return Arc(bend.centre, RADIUS, start, bend.sense * (bend.sense * (end - start) % 360))


def corner_arc(bend: Bend, following: Point) -> Arc:
    """Return the small half circle that turns the ribbon round at a corner of the guide."""
    start = bearing(bend.centre, following)
    return Arc(towards(bend.centre, start, STEP / 2), CORNER_RADIUS, start, 180 * bend.sense)


def arcs(degree: int) -> list[Arc]:
    """Return the ribbon's middle line, as one closed loop of arcs."""
    return [arc for _, _, arc in course(degree)]


class Passage(NamedTuple):
    """One of the ribbon's two trips through a crossing."""

    at: Point
    place: float
    """How far along the ribbon it is, counted in arcs."""
    strand: int
    across: Point
    """The centre of the arc that it crosses."""
    over: bool


def possible_crossings(bend: Bend) -> list[tuple[float, float, bool]]:
    """Return the four points at which a bend's circle may be crossed, in the order of travel.

    Each is the bearing of the crossing, the bearing of the other arc's centre, and whether this arc
    goes over. The middle two are with arcs of the same unit, and the outer two with a neighbour's.
    """
    # Two circles of `RADIUS` whose centres are `STEP` apart meet at this angle to either side of
    # the line between their centres.
    spread = degrees(acos(STEP / 2 / RADIUS))
    # Each other centre's direction, relative to the bulge, and whether this arc goes over there.
    clockwise = (-150, True), (30, False), (-30, True), (150, False)
    others = [(bend.bulge + angle, over) for angle, over in clockwise]
    found = [(other + (spread if over else -spread), other, over) for other, over in others]
    return found[:: bend.sense]


def passages(degree: int, mirror: bool = False) -> Iterator[Passage]:
    """Yield the knot's passages in the order of travel, so each crossing comes twice."""
    return passages_along(course(degree), mirror)


def passages_along(way: Iterable[tuple[int, Bend, Arc]], mirror: bool = False) -> Iterator[Passage]:
    """Yield the passages of any loop of arcs, given in the form that `course` yields."""
    for index, (strand, bend, arc) in enumerate(way):
        if arc.radius == CORNER_RADIUS:
            continue
        for angle, other, over in possible_crossings(bend):
            # The fraction of the arc at which the point lies. From 1 up, the arc ends before it.
            share = bend.sense * (angle - arc.start) % 360 / abs(arc.sweep)
            if share < 1:
                across = towards(arc.centre, other, STEP)
                yield Passage(arc.point(share), index + share, strand, across, over != mirror)


class Crossing(NamedTuple):
    over: Passage
    under: Passage


def crossings(degree: int, mirror: bool = False) -> list[Crossing]:
    """Return the crossings, in the order in which the ribbon passes over them."""

    def spot(passage: Passage) -> Point:
        return round(passage.at[0], 2), round(passage.at[1], 2)

    every = list(passages(degree, mirror))
    below = {spot(passage): passage for passage in every if not passage.over}
    return [Crossing(passage, below[spot(passage)]) for passage in every if passage.over]
