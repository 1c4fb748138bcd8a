"""The line that a cutter engraves along an edge of the upper ribbon, at a crossing of the knot.

It runs between the two points where that edge meets the lower ribbon's edges. A `Meeting` has such a
`point`, and its `upper_place`, which is its position along the upper edge.

Normally both points are on the edge. The exception is at the knot's corners, where a wide ribbon
makes a U-turn so tight that it leaves no hole. One meeting is then moved off the edge, to the *apex*
of the U, and a new arc is engraved to reach it:

             _.---------._     the upper edge, an arc centred on E
          .-'  _.--* apex
   start +--''     :           the new arc, from the start to the apex
                   :  axis     The new arc's centre is on this line.
                   E
"""

from collections.abc import Sequence
from math import dist, radians, sin

from clew.drawing.shapes import Arc, Point
from clew.knot.ribbon import lines, meetings


def overpass(edge: lines.Line, ends: Sequence[meetings.Meeting]) -> lines.Line:
    """Return the line to engrave along an upper edge, between its two meetings at a crossing."""

    def distance_from_edge(meeting: meetings.Meeting) -> float:
        return dist(meeting.point, lines.point_at(edge, meeting.upper_place))

    line = lines.between(edge, *sorted(end.upper_place for end in ends))
    nearer, further = sorted(ends, key=distance_from_edge)
    is_at_apex = distance_from_edge(further) >= 1e-6
    return [arc_to_apex(nearer.point, further.point, line[0].centre)] if is_at_apex else line


def arc_to_apex(start: Point, apex: Point, edge_centre: Point) -> Arc:
    """Return the new arc in the diagram. Angles are in degrees."""
    axis = lines.bearing(apex, edge_centre)
    # The chord joins the arc's two ends. The tangent at the apex is at 90° to the axis.
    chord_to_axis = (lines.bearing(apex, start) - axis) % 180
    # Any arc turns through twice the angle between its tangent and its chord.
    sweep = 2 * (90 - chord_to_axis)
    radius = dist(start, apex) / 2 / abs(sin(radians(sweep / 2)))
    # Seen from the arc's centre, the apex is at `axis + 180`, and the arc ends there.
    return Arc(lines.towards(apex, axis, radius), radius, start=axis + 180 - sweep, sweep=sweep)
