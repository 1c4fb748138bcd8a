r"""The middle line of the knot's ribbon: one closed loop of circular arcs. Start at `course`.

The ribbon follows a Sierpiński triangle (see `guide.py`). In each of its triangles of degree 1, it
makes three *bends*. A bend is centred on the midpoint of a side, and bulges towards the opposite
corner. This is one of the three:

            /\
           /  \
          /.--.\
         /'    '\
        /|__+___|\      + is the centre

The circles of consecutive bends touch, and the ribbon passes from one to the next where they do.
Only at the three corners of the whole knot do they overlap instead, and a small half circle joins
them there.

Angles are degrees clockwise from the x axis, and y runs down.
"""

from collections.abc import Iterator, Sequence
from math import dist, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Arc, Point
from clew.knot.ribbon.guide import STEP, Triangle, corner_bearing, guide, third_corner
from clew.knot.ribbon.lines import bearing, towards

RADIUS = STEP / 2 * sqrt(3)
"""The radius of a bend, which is half the height of its triangle."""
CORNER_RADIUS = RADIUS - STEP / 2
"""The radius of the half circle at a corner, which joins two bends with centres `STEP` apart."""


class Bend(NamedTuple):
    """One of the three arcs in a triangle of degree 1, before its two ends are known."""

    centre: Point
    bulge: float
    """The angle towards which it curves out."""
    direction: int
    """1 for clockwise, -1 for anticlockwise."""
    strand: int
    """Which third of the ribbon it is in."""

    def degrees_between(self, start: float, end: float) -> float:
        """Return how far it turns to get from one angle to another, from 0 up to 360."""
        return self.direction * (end - start) % 360


Course = list[tuple[Bend, Arc]]
"""A closed loop of arcs, each with its bend. A corner's half circle has the bend before it."""


def course(degree: int) -> Course:
    """Return the whole knot's course, which goes from corner 1 to 2, to 0, and back to 1."""
    whole = guide(degree)
    return course_through([*bends(whole, 1, 2), *bends(whole, 2, 0), *bends(whole, 0, 1)])


def arcs(degree: int) -> list[Arc]:
    """Return only the arcs of the knot's course."""
    return [arc for _, arc in course(degree)]


def bends(triangle: Triangle, start: int, end: int) -> Iterator[Bend]:
    """Yield the bends by which the ribbon crosses a triangle from corner `start` to corner `end`.

    Above degree 1 it makes a detour by the third corner. From corner 1 to 2, for example, it crosses
    the half-size triangles at corners 1, 0 and 2.
    """
    third = third_corner(start, end)
    if triangle.degree > 1:
        yield from bends(triangle.child(start), start, third)
        yield from bends(triangle.child(third), start, end)
        yield from bends(triangle.child(end), third, end)
    else:
        centre = triangle.midpoint(third)
        direction = 1 if start == (end + 1) % 3 else -1
        yield Bend(centre, corner_bearing(third), direction, triangle.strands[third])


def course_through(loop: Sequence[Bend]) -> Course:
    """Return the arcs that join up a closed loop of bends."""
    found = []
    for index, bend in enumerate(loop):
        previous, following = loop[index - 1], loop[(index + 1) % len(loop)]
        # The arc's two ends point towards the centres of its neighbours.
        start, end = bearing(bend.centre, previous.centre), bearing(bend.centre, following.centre)
        sweep = bend.direction * bend.degrees_between(start, end)
        found.append((bend, Arc(bend.centre, RADIUS, start, sweep)))
        if not are_touching(bend, following):
            halfway = towards(bend.centre, end, STEP / 2)
            found.append((bend, Arc(halfway, CORNER_RADIUS, end, 180 * bend.direction)))
    return found


def are_touching(bend: Bend, other: Bend) -> bool:
    """Whether two bends' circles touch, so that the ribbon can pass from one to the other."""
    return abs(dist(bend.centre, other.centre) - 2 * RADIUS) < 1e-6
