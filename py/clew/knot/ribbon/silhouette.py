"""The outline of the knot as one flat piece, for a cutter.

The knot is one closed ribbon, whose left and right edges are lines of circular arcs. They meet four
times at each crossing:

        |   |
    ----+===+----     +    a *meeting* of two edges
    ----+===+----     ===  an *overpass*, which lies inside the piece and is engraved
        |   |         ---  a *stretch* between crossings, which is cut

The stretches are chained into closed outlines. A *place* is a position along an edge, counted in arcs.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist, radians, sin
from typing import NamedTuple

from clew.drawing.shapes import Arc, Outline, Point
from clew.knot.ribbon import course, lines
from clew.knot.ribbon.crossings import crossings
from clew.knot.ribbon.lines import Line
from clew.knot.ribbon.meetings import Meeting, meeting_of

LEFT, RIGHT = 0, 1


class Silhouette(NamedTuple):
    holes: list[Outline]
    outer: Outline
    """It winds the opposite way to the holes."""
    overpasses: list[Outline]


class Stretch(NamedTuple):
    start: Point
    line: Line
    end: Point


@lru_cache(maxsize=2)
def silhouette(degree: int, mirror: bool, width: float) -> Silhouette:
    """Return the outlines to cut and the lines to engrave, for a ribbon of this width."""
    edges = lines.on_both_sides(course.arcs(degree), width / 2)
    # For each edge, the place and the point of every meeting on it.
    points_on: list[list[tuple[float, Point]]] = [[], []]
    overpasses = []
    for crossing in crossings(degree, mirror):
        for upper in (LEFT, RIGHT):
            meetings = [meeting_of(edges[upper], edge, crossing) for edge in edges]
            overpasses.append(Outline(overpass(edges[upper], meetings)))
            for lower, meeting in enumerate(meetings):
                points_on[upper].append((meeting.upper_place, meeting.point))
                points_on[lower].append((meeting.lower_place, meeting.point))
    left, right = map(stretches_of, edges, points_on)
    # With the right edge reversed, the ribbon is on the same hand all the way round each outline.
    reversed_right = [Stretch(end, lines.backwards(line), start) for start, line, end in right]
    outlines = list(chained([*left, *reversed_right]))
    outer = max(outlines, key=lambda line: lines.line_bounds([line]).width)
    holes = [Outline(line, closed=True) for line in outlines if line is not outer]
    return Silhouette(holes, Outline(outer, closed=True), overpasses)


def stretches_of(edge: Line, points: list[tuple[float, Point]]) -> Iterator[Stretch]:
    """Yield the stretches of an edge, given the place and the point of each meeting on it."""
    # The meetings alternate between entering a crossing and leaving it. Moving the first to the
    # end, one lap later, pairs each exit with the next entry.
    (first_place, first_point), *rest = sorted(points)
    lap = [*rest, (first_place + len(edge), first_point)]
    for (exit_place, start), (entry_place, end) in zip(lap[::2], lap[1::2], strict=True):
        if start != end:
            yield Stretch(start, lines.between(edge, exit_place, entry_place), end)


def chained(stretches: Sequence[Stretch]) -> Iterator[Line]:
    """Yield the closed lines that the stretches form when they are joined end to start."""
    unused = {stretch.start: stretch for stretch in stretches}
    for point in list(unused):
        outline: list[Arc] = []
        while point in unused:
            _, line, point = unused.pop(point)
            outline += line
        if outline:
            yield outline


def overpass(edge: Line, ends: Sequence[Meeting]) -> Line:
    """Return the line to engrave along an upper edge, between its two meetings at a crossing."""

    def distance_from_edge(meeting: Meeting) -> float:
        return dist(meeting.point, lines.point_at(edge, meeting.upper_place))

    line = lines.between(edge, *sorted(end.upper_place for end in ends))
    nearer, further = sorted(ends, key=distance_from_edge)
    if distance_from_edge(further) < 1e-6:
        return line
    # A wide ribbon has closed the hole in a corner loop. That meeting is then at the loop's apex,
    # which is not on this edge (see the diagram in `meetings.py`).
    return [arc_to_apex(nearer.point, further.point, on_axis=line[0].centre)]


def arc_to_apex(start: Point, apex: Point, on_axis: Point) -> Arc:
    """Return the arc from `start` to `apex` whose centre is on the line from `apex` to `on_axis`."""
    # The tangent at the apex is square to that axis, and an arc turns through twice the angle
    # between its tangent and its chord. The chord's length then gives the radius.
    axis = lines.bearing(apex, on_axis)
    sweep = 2 * (90 - (lines.bearing(apex, start) - axis) % 180)
    radius = dist(start, apex) / 2 / abs(sin(radians(sweep / 2)))
    return Arc(lines.towards(apex, axis, radius), radius, axis + 180 - sweep, sweep)
