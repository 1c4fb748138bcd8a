"""The outline of the knot as one flat piece, for a cutter.

The ribbon's left and right edges are split wherever they meet at a crossing. The stretches between
crossings are joined into closed outlines. The upper ribbon's stretches across each crossing lie
inside the piece, and are returned separately to be engraved.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import acos, degrees, dist, floor
from typing import NamedTuple

from clew.drawing.shapes import Arc, Outline, Point
from clew.knot.ribbon.borders import Line, beside, between, line_bounds
from clew.knot.ribbon.geometry import (
    RIBBON_WIDTH,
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
def silhouette(degree: int, mirror: bool) -> Silhouette:
    """Return the outlines to cut and the lines to engrave."""
    edges = [beside(arcs(degree), offset) for offset in (RIBBON_WIDTH / 2, -RIBBON_WIDTH / 2)]
    marks: list[list[Meeting]] = [[], []]
    overpasses = []
    for crossing in crossings(degree, mirror):
        for upper in (LEFT, RIGHT):
            met = [intersect_edges(edges[upper], edges[lower], crossing) for lower in (LEFT, RIGHT)]
            for lower, (above, below) in enumerate(met):
                marks[upper].append(above)
                marks[lower].append(below)
            places = sorted(above.place for above, _ in met)
            overpasses.append(Outline(between(edges[upper], *places)))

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
    return min(found, key=lambda marks: dist(marks[0].point, crossing.over.at))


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


def fraction_along(arc: Arc, point: Point) -> float:
    """Return how far along an arc a point of its circle is. Above 1, it is not on the arc."""
    turned = bearing(arc.centre, point) - arc.start
    return (turned if arc.sweep > 0 else -turned) % 360 / abs(arc.sweep)


def open_stretches(edge: Line, marks: list[Meeting]) -> Iterator[tuple[Point, Line, Point]]:
    """Yield (start, line, end) for each stretch of an edge between two crossings."""
    first, *rest = sorted(marks)
    lap = [*rest, first._replace(place=first.place + len(edge))]
    for leaving, entering in zip(lap[::2], lap[1::2], strict=True):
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
