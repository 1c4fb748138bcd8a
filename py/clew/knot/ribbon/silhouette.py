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
from typing import NamedTuple

from clew.drawing.shapes import Arc, Outline, Point
from clew.knot.ribbon import course, lines, meetings, overpasses
from clew.knot.ribbon.crossings import crossings


class Silhouette(NamedTuple):
    holes: list[Outline]
    outer: Outline
    """It winds the opposite way to the holes."""
    overpasses: list[Outline]


class Stretch(NamedTuple):
    start: Point
    line: lines.Line
    end: Point


@lru_cache(maxsize=2)
def silhouette(degree: int, mirror: bool, width: float) -> Silhouette:
    """Return the outlines to cut and the lines to engrave, for a ribbon of this width."""
    edges = lines.on_both_sides(course.arcs(degree), width / 2)
    # For the left edge (side 0) and the right (side 1), the place and the point of every meeting on it.
    points_on: list[list[tuple[float, Point]]] = [[], []]
    engraved = []
    for crossing in crossings(degree, mirror):
        for upper_side, upper_edge in enumerate(edges):
            ends = [meetings.meeting_of(upper_edge, lower_edge, crossing) for lower_edge in edges]
            engraved.append(Outline(overpasses.overpass(upper_edge, ends)))
            for lower_side, meeting in enumerate(ends):
                points_on[upper_side].append((meeting.upper_place, meeting.point))
                points_on[lower_side].append((meeting.lower_place, meeting.point))
    left, right = map(stretches_of, edges, points_on)
    # With the right edge reversed, the ribbon is on the same hand all the way round each outline.
    reversed_right = [Stretch(end, lines.backwards(line), start) for start, line, end in right]
    outlines = list(chained([*left, *reversed_right]))
    outer = max(outlines, key=lambda line: lines.line_bounds([line]).width)
    holes = [Outline(line, closed=True) for line in outlines if line is not outer]
    return Silhouette(holes, Outline(outer, closed=True), engraved)


def stretches_of(edge: lines.Line, points: list[tuple[float, Point]]) -> Iterator[Stretch]:
    """Yield the stretches of an edge, given the place and the point of each meeting on it."""
    # Each trip through a crossing has an entry and an exit. They are never split across the end of
    # the lap, as a place may be slightly negative. So sorted meetings go entry, exit, entry, exit.
    # Moving the first to the end, one lap later, pairs each exit with the next entry.
    (first_place, first_point), *rest = sorted(points)
    lap = [*rest, (first_place + len(edge), first_point)]
    for (exit_place, start), (entry_place, end) in zip(lap[::2], lap[1::2], strict=True):
        if start != end:  # They are equal where a wide ribbon has closed up a hole.
            yield Stretch(start, lines.between(edge, exit_place, entry_place), end)


def chained(stretches: Sequence[Stretch]) -> Iterator[lines.Line]:
    """Yield the closed lines that the stretches form when they are joined end to start."""
    unused = {stretch.start: stretch for stretch in stretches}
    for point in list(unused):
        outline: list[Arc] = []
        while point in unused:
            _, line, point = unused.pop(point)
            outline += line
        if outline:
            yield outline
