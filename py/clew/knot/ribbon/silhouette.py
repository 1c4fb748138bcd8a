"""The ribbon's two edges, divided where they meet: some bound the silhouette, and some lie on it."""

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
"""A crossing reaches less than this share of an arc either way."""


class Mark(NamedTuple):
    """A place on one edge where another edge meets it. Both marks of a meeting have the same point."""

    place: float
    point: Point


class Silhouette(NamedTuple):
    outlines: list[Outline]
    """Closed. The holes come first, and wind against the outer one, which is last."""
    overpasses: list[Outline]
    """The edges of the upper ribbon, across each crossing."""


@lru_cache(maxsize=2)
def silhouette(degree: int, mirror: bool) -> Silhouette:
    edges = [beside(arcs(degree), offset) for offset in (RIBBON_WIDTH / 2, -RIBBON_WIDTH / 2)]
    marks: list[list[Mark]] = [[], []]
    overpasses = []
    for crossing in crossings(degree, mirror):
        for upper in (LEFT, RIGHT):
            met = [meeting(edges[upper], edges[lower], crossing) for lower in (LEFT, RIGHT)]
            for lower, (above, below) in enumerate(met):
                marks[upper].append(above)
                marks[lower].append(below)
            overpasses.append(
                Outline(between(edges[upper], *sorted(above.place for above, _ in met)))
            )

    # With the right edge reversed, the ribbon is on the same hand all the way round each outline.
    stretches = {
        start: (line, end) for start, line, end in open_stretches(edges[LEFT], marks[LEFT])
    }
    for start, line, end in open_stretches(edges[RIGHT], marks[RIGHT]):
        stretches[end] = backwards(line), start
    holes = list(joined(stretches))
    outer = max(holes, key=lambda ring: line_bounds([ring]).width)
    holes.remove(outer)
    return Silhouette([Outline(ring, closed=True) for ring in (*holes, outer)], overpasses)


def meeting(upper: Line, lower: Line, crossing: Crossing) -> tuple[Mark, Mark]:
    """Where an edge of the upper ribbon meets one of the lower."""
    found = []
    for i, j in product(near(crossing.over), near(crossing.under)):
        a, b = upper[i % len(upper)], lower[j % len(lower)]
        for point in intersections(a, b):
            if max(shares := (share(a, point), share(b, point))) <= 1:
                found.append((Mark(i + shares[0], point), Mark(j + shares[1], point)))
    return min(found, key=lambda marks: dist(marks[0].point, crossing.over.at))


def near(passage: Passage) -> range:
    return range(floor(passage.place - NEARBY), floor(passage.place + NEARBY) + 1)


def intersections(a: Arc, b: Arc) -> list[Point]:
    """Where two arcs' circles meet."""
    gap = dist(a.centre, b.centre)
    if not abs(a.radius - b.radius) < gap < a.radius + b.radius:
        return []
    spread = degrees(
        acos(max(-1, min(1, (gap**2 + a.radius**2 - b.radius**2) / (2 * gap * a.radius))))
    )
    return [
        towards(a.centre, bearing(a.centre, b.centre) + off, a.radius) for off in (spread, -spread)
    ]


def share(arc: Arc, point: Point) -> float:
    turned = bearing(arc.centre, point) - arc.start
    return (turned if arc.sweep > 0 else -turned) % 360 / abs(arc.sweep)


def open_stretches(edge: Line, marks: list[Mark]) -> Iterator[tuple[Point, Line, Point]]:
    """An edge from where it leaves each crossing to where it enters the next."""
    first, *rest = sorted(marks)
    lap = [*rest, first._replace(place=first.place + len(edge))]
    for leaving, entering in zip(lap[::2], lap[1::2], strict=True):
        yield leaving.point, between(edge, leaving.place, entering.place), entering.point


def backwards(line: Line) -> Line:
    return [
        Arc(arc.centre, arc.radius, arc.start + arc.sweep, -arc.sweep) for arc in reversed(line)
    ]


def joined(stretches: dict[Point, tuple[Line, Point]]) -> Iterator[Line]:
    for point in list(stretches):
        parts: list[Arc] = []
        while point in stretches:
            line, point = stretches.pop(point)
            parts += line
        if parts:
            yield parts
