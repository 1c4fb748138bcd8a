"""Finds where a border of the ribbon should end, as it passes under another part of the ribbon.

          |   :   |
    ......|...:...|..x--------     The border is trimmed at x, which is at a chosen
          |   :   |                distance from the upper ribbon's middle line (:).
              <------>

Both are curved, so x is found by bisection. All of this is on the *model*, the small knot from which
the others are assembled. A *place* is a position along its ribbon, counted in arcs.
"""

from bisect import bisect_left
from functools import cache
from math import dist

from clew.drawing.shapes import Point
from clew.knot.ribbon import course, crossings
from clew.knot.ribbon.lines import Line, between, fraction_along, point_at
from clew.knot.ribbon.spans import MODEL_RIBBON, Span
from clew.knot.ribbon.widths import Widths

STEPS = 2**30
"""The search covers half the way from the underpass to the next crossing, in this many steps."""


def ends(border: Line, span: Span, distance: float, widths: Widths) -> tuple[float, float]:
    """Return the places to start and end a border, on a span from one underpass to the next."""

    def trimmed_end(under: crossings.Passage) -> float:
        step = (span.over.place - under.place) / 2 / STEPS

        def gap_after(steps: int) -> float:
            return distance_to_upper(point_at(border, under.place + steps * step), under, widths)

        # Stop at the last step that is still nearer than `distance`.
        return under.place + step * (bisect_left(range(STEPS), distance, key=gap_after) - 1)

    return trimmed_end(span.start), trimmed_end(span.end)


def distance_to_upper(point: Point, under: crossings.Passage, widths: Widths) -> float:
    """Return the distance from a point to the middle line that crosses above an underpass."""
    to_circle = abs(dist(point, under.other_centre) - course.RADIUS)
    if not widths.is_wide:
        return to_circle
    # Wide ribbons overlap beyond the ends of the crossing arc, so its neighbours count too.
    alongside = [arc for arc in arcs_around(under.other_centre) if fraction_along(arc, point) <= 1]
    return min((abs(dist(point, arc.centre) - arc.radius) for arc in alongside), default=to_circle)


@cache
def arcs_around(centre: Point) -> Line:
    """Return the model's arc that has this centre, with the arcs before and after it."""
    index = next(i for i, arc in enumerate(MODEL_RIBBON) if dist(arc.centre, centre) < 1)
    return between(MODEL_RIBBON, index - 1, index + 2)
