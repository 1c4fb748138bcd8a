"""The outline of the knot as one flat piece, for a cutter.

The knot is one closed ribbon of circular arcs, which weaves over and under itself. A *place* is a
position along the ribbon, counted in arcs, and a *passage* is one of the ribbon's two trips through
a crossing. The *challenge's width* is the ribbon's default.

The ribbon's left and right edges are split wherever they meet at a crossing. The stretches between
crossings are joined into closed outlines. The upper ribbon's stretches across each crossing lie
inside the piece, and are returned separately to be engraved.

From about 1.7 times the challenge's width, each corner loop overlaps the arc that it straddles,
and the hole between them has closed.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import acos, degrees, dist, floor, radians, sin
from typing import NamedTuple

from clew.drawing.shapes import Arc, Outline, Point
from clew.knot.ribbon.borders import Line, beside, between, fraction_along, line_bounds
from clew.knot.ribbon.borders import point as point_at
from clew.knot.ribbon.geometry import (
    Crossing,
    Passage,
    arcs,
    bearing,
    crossings,
    towards,
)

LEFT, RIGHT = 0, 1
NEARBY = 0.3
"""How far a crossing can reach along the ribbon each way, as a fraction of an arc."""


class Meeting(NamedTuple):
    """Where an edge meets another: the place along this edge, and the point that both share."""

    place: float
    point: Point


class Silhouette(NamedTuple):
    outlines: list[Outline]
    """The closed outlines: first the holes, then the outer one, which winds the opposite way."""
    overpasses: list[Outline]
    """The edges of the upper ribbon, across each crossing."""


@lru_cache(maxsize=2)
def silhouette(degree: int, mirror: bool, width: float) -> Silhouette:
    """Return the outlines to cut and the lines to engrave, for a ribbon of this width."""
    edges = [beside(arcs(degree), offset) for offset in (width / 2, -width / 2)]
    # For each edge, the points where another edge meets it. A crossing has four such points, and
    # each is recorded twice: at its place on the upper edge, and at its place on the lower one.
    #
    #          |   |
    #      ----+===+----    The upper ribbon runs from left to right. Each + is a meeting,
    #      ----+===+----    and each === is an overpass, which is engraved.
    #          |   |
    marks: list[list[Meeting]] = [[], []]
    overpasses = []
    for crossing in crossings(degree, mirror):
        for upper in (LEFT, RIGHT):
            met = [intersect_edges(edges[upper], edges[lower], crossing) for lower in (LEFT, RIGHT)]
            for lower, (above, below) in enumerate(met):
                marks[upper].append(above)
                marks[lower].append(below)
            places = sorted(above.place for above, _ in met)
            line = between(edges[upper], *places)
            # If either end is the apex of a closed hole, it does not lie on this edge. The
            # overpass is then replaced by an arc from its other end to that apex.
            for (first, _), (last, _) in (met, met[::-1]):
                if dist(point_at(edges[upper], last.place), last.point) > 1e-6:
                    line = [arc_to_apex(first.point, last.point, line[0].centre)]
            overpasses.append(Outline(line))

    # With the right edge reversed, the ribbon is on the same hand all the way round each outline.
    left, right = map(open_stretches, edges, marks)
    stretches = {start: (line, end) for start, line, end in left}
    for start, line, end in right:
        stretches[end] = backwards(line), start
    holes = list(joined(stretches))
    outer = max(holes, key=lambda ring: line_bounds([ring]).width)
    holes.remove(outer)
    return Silhouette([Outline(ring, closed=True) for ring in (*holes, outer)], overpasses)


def intersect_edges(upper: Line, lower: Line, crossing: Crossing) -> tuple[Meeting, Meeting]:
    """Return where two edges meet at a crossing, first on the upper edge and then on the lower."""
    found = []
    for i, j in product(arcs_near(crossing.over), arcs_near(crossing.under)):
        a, b = upper[i % len(upper)], lower[j % len(lower)]
        for point in intersections(a, b):
            if max(shares := (fraction_along(a, point), fraction_along(b, point))) <= 1:
                found.append((Meeting(i + shares[0], point), Meeting(j + shares[1], point)))
    if not found:
        return meeting_in_closed_loop(upper, lower, crossing)
    return min(found, key=lambda marks: dist(marks[0].point, crossing.over.at))


def meeting_in_closed_loop(upper: Line, lower: Line, crossing: Crossing) -> tuple[Meeting, Meeting]:
    """Return a meeting for the two edges of a corner hole that has closed, which never meet.

    Each is taken to its middle, and both share the *apex*: the middle of the loop's inner edge.
    """

    def smallest_arc(edge: Line, passage: Passage) -> tuple[float, Point, int]:
        return min(
            (edge[i % len(edge)].radius, edge[i % len(edge)].point(0.5), i)
            for i in arcs_near(passage)
        )

    above, below = smallest_arc(upper, crossing.over), smallest_arc(lower, crossing.under)
    _, apex, _ = min(above, below)
    return Meeting(above[2] + 0.5, apex), Meeting(below[2] + 0.5, apex)


def arc_to_apex(start: Point, apex: Point, on_axis: Point) -> Arc:
    """Return the arc from a point that runs smoothly into a loop's inner edge at its apex.

    Its centre is on the loop's axis, which runs from the apex through the point `on_axis`.
    """
    # The tangent at the apex is square to the axis, and an arc turns through twice the angle
    # between its tangent and its chord. The chord's length then gives the radius.
    axis = bearing(apex, on_axis)
    sweep = 2 * (90 - (bearing(apex, start) - axis) % 180)
    radius = dist(start, apex) / 2 / abs(sin(radians(sweep / 2)))
    return Arc(towards(apex, axis, radius), radius, axis + 180 - sweep, sweep)


def arcs_near(passage: Passage) -> range:
    """Return the indices of the arcs that a passage may touch."""
    return range(floor(passage.place - NEARBY), floor(passage.place + NEARBY) + 1)


def intersections(a: Arc, b: Arc) -> list[Point]:
    """Return the points where two arcs' circles meet."""
    gap = dist(a.centre, b.centre)
    if not abs(a.radius - b.radius) < gap < a.radius + b.radius:
        return []
    cosine = (gap**2 + a.radius**2 - b.radius**2) / (2 * gap * a.radius)  # The law of cosines.
    spread, ahead = degrees(acos(max(-1, min(1, cosine)))), bearing(a.centre, b.centre)
    return [towards(a.centre, ahead + turn, a.radius) for turn in (spread, -spread)]


def open_stretches(edge: Line, marks: list[Meeting]) -> Iterator[tuple[Point, Line, Point]]:
    """Yield (start, line, end) for each stretch of an edge between two crossings."""
    # Along an edge, the marks alternate between entering a crossing and leaving it. Moving the
    # first to the end, one lap later, pairs each exit with the next entry.
    first, *rest = sorted(marks)
    lap = [*rest, first._replace(place=first.place + len(edge))]
    for leaving, entering in zip(lap[::2], lap[1::2], strict=True):
        if leaving.point != entering.point:
            yield leaving.point, between(edge, leaving.place, entering.place), entering.point


def backwards(line: Line) -> Line:
    return [
        Arc(arc.centre, arc.radius, arc.start + arc.sweep, -arc.sweep) for arc in reversed(line)
    ]


def joined(stretches: dict[Point, tuple[Line, Point]]) -> Iterator[Line]:
    """Yield closed lines by chaining stretches, given as `{start: (line, end)}`. Empties the dict."""
    for point in list(stretches):
        parts: list[Arc] = []
        while point in stretches:
            line, point = stretches.pop(point)
            parts += line
        if parts:
            yield parts
