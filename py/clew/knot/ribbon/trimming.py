"""Finds where a border of the ribbon should end, as it passes under another part of the ribbon.

A *passage* is one trip of the ribbon through a crossing. Here the border runs between an underpass and
the next passage, where it is on top:

        |   :   |
        | under |                  over
    ....|...:...|..x------------------------     The border ends at x, which leaves a chosen
        |   :   |                                gap to the upper ribbon's middle line (:).
            <------>
              gap

Both lines are curved, so x is found by bisection. All of this is on the *model*, the small knot from
which the others are assembled. A *place* is a position along its ribbon, counted in arcs.
"""

from functools import cache
from math import dist

from clew.drawing.shapes import Point
from clew.knot.ribbon import course, lines, spans
from clew.knot.ribbon.crossings import Passage
from clew.knot.ribbon.lines import Line
from clew.knot.ribbon.widths import Widths

BISECTIONS = 30
"""Enough to find a place to within a billionth of an arc."""


def end_place(border: Line, under: Passage, over: Passage, gap: float, widths: Widths) -> float:
    """Return the place of x. The passage `over` may come before or after `under`."""
    too_near, too_far = under.place, (under.place + over.place) / 2
    for _ in range(BISECTIONS):
        middle = (too_near + too_far) / 2
        if distance_to_upper(lines.point_at(border, middle), under, widths) < gap:
            too_near = middle
        else:
            too_far = middle
    return too_near


def distance_to_upper(point: Point, under: Passage, widths: Widths) -> float:
    """Return the distance from a point to the middle line that crosses above an underpass."""
    # That line is an arc of radius `course.RADIUS`, centred on `under.other_centre`.
    to_circle = abs(dist(point, under.other_centre) - course.RADIUS)
    if not widths.is_wide:
        return to_circle
    # Wide ribbons overlap beyond the ends of that arc, so the arcs before and after it count too.
    alongside = [arc for arc in arcs_around(under.other_centre) if lines.is_in_sector(arc, point)]
    return min((abs(dist(point, arc.centre) - arc.radius) for arc in alongside), default=to_circle)


@cache
def arcs_around(centre: Point) -> Line:
    """Return the model's arc that has this centre, with the arcs before and after it."""
    index = next(i for i, arc in enumerate(spans.MODEL_RIBBON) if dist(arc.centre, centre) < 1)
    return lines.between(spans.MODEL_RIBBON, index - 1, index + 2)
