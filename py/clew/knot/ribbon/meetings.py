"""Finds the point where an edge of the upper ribbon meets an edge of the lower one, at a crossing.

An edge is a closed line of circular arcs. A *place* is a position along it, counted in arcs. A
`Crossing` has two *passages*, `over` and `under`: the ribbon's two trips through it. Each has a place,
which tells us which arcs to intersect.

There is one special case. At each corner of the knot, the ribbon makes a U-turn across another part of
itself. The U is the upper ribbon at one meeting (m), and the lower at the other:

             .-----.  <- the U's inner edge
            | hole  |
       -----m-------m-----  <- the crossed edge ->  -------------------
            |       |                                      .-*-.
            |       |                                     |     |
          a narrow ribbon                          a wide ribbon: no hole

From about 1.7 times the default width, the hole closes and those edges never meet. Both meetings are
then put at the U's *apex* (*), as if the hole had shrunk to that point. So every crossing still has
all its meetings.
"""

from itertools import product
from math import acos, degrees, dist, floor
from typing import NamedTuple

from clew.drawing.shapes import Arc, Point
from clew.knot.ribbon import crossings, lines

NEARBY = 0.3
"""How far a crossing can reach along the ribbon each way, as a fraction of an arc."""


class Meeting(NamedTuple):
    """Where an edge of the upper ribbon meets an edge of the lower one."""

    point: Point
    upper_place: float
    lower_place: float


def meeting_of(upper: lines.Line, lower: lines.Line, crossing: crossings.Crossing) -> Meeting:
    """Return where these two edges meet at a crossing."""
    found = []
    for i, j in product(indices_near(crossing.over), indices_near(crossing.under)):
        upper_arc, lower_arc = arc_at(upper, i), arc_at(lower, j)
        for point in circle_intersections(upper_arc, lower_arc):
            if lines.is_in_sector(upper_arc, point) and lines.is_in_sector(lower_arc, point):
                upper_place = i + lines.fraction_along(upper_arc, point)
                lower_place = j + lines.fraction_along(lower_arc, point)
                found.append(Meeting(point, upper_place, lower_place))
    if not found:
        return meeting_at_apex(upper, lower, crossing)
    # Edges can meet again at the next crossing, so take the meeting nearest to this one.
    return min(found, key=lambda meeting: dist(meeting.point, crossing.over.at))


def meeting_at_apex(upper: lines.Line, lower: lines.Line, crossing: crossings.Crossing) -> Meeting:
    """Return the meeting for a closed hole. Each edge's place is the middle of its tightest arc."""
    i = min(indices_near(crossing.over), key=lambda index: arc_at(upper, index).radius)
    j = min(indices_near(crossing.under), key=lambda index: arc_at(lower, index).radius)
    # Either edge may be the U. It is the one that turns more tightly.
    u_turn = min(arc_at(upper, i), arc_at(lower, j), key=lambda arc: arc.radius)
    return Meeting(u_turn.point(0.5), i + 0.5, j + 0.5)


def indices_near(passage: crossings.Passage) -> range:
    """Return the indices of the arcs that may take part in a passage."""
    return range(floor(passage.place - NEARBY), floor(passage.place + NEARBY) + 1)


def arc_at(edge: lines.Line, index: int) -> Arc:
    return edge[index % len(edge)]


def circle_intersections(a: Arc, b: Arc) -> list[Point]:
    """Return the points where two arcs' circles meet."""
    gap = dist(a.centre, b.centre)
    if not abs(a.radius - b.radius) < gap < a.radius + b.radius:
        return []
    cosine = (gap**2 + a.radius**2 - b.radius**2) / (2 * gap * a.radius)  # The law of cosines.
    spread = degrees(acos(max(-1, min(1, cosine))))
    towards_b = lines.bearing(a.centre, b.centre)
    return [lines.towards(a.centre, towards_b + turn, a.radius) for turn in (spread, -spread)]
