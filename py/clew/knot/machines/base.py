"""A disc for a relief to stand on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from clew.drawing.shapes import Point
from clew.drawing.stl import Facet, Vertex


def disc(circle: Sequence[Point], thickness: float, opening: Sequence[Vertex]) -> Iterator[Facet]:
    """Its surface, but for a convex opening in the top. Both run clockwise, seen from above."""
    top = [(x, y, thickness) for x, y in circle]
    bottom = [(x, y, 0.0) for x, y in circle]
    for at in range(len(circle)):
        yield top[at - 1], top[at], bottom[at]
        yield top[at - 1], bottom[at], bottom[at - 1]
    for near, far in pairwise(bottom[1:]):
        yield bottom[0], near, far
    yield from face_around(opening, top)


def face_around(opening: Sequence[Vertex], rim: Sequence[Vertex]) -> Iterator[Facet]:
    """Each side of the opening is joined to the rim straight out from it, and fans fill the rest."""
    reached = [outermost(rim, opening[at - 1], corner) for at, corner in enumerate(opening)]
    for at, corner in enumerate(opening):
        before, start, end = opening[at - 1], reached[at - 1], reached[at]
        yield before, corner, rim[end]
        for step in range(start, start + (end - start) % len(rim)):
            yield before, rim[(step + 1) % len(rim)], rim[step % len(rim)]


def outermost(rim: Sequence[Vertex], start: Vertex, end: Vertex) -> int:
    """Which of the rim's corners lies furthest to the left of a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return max(range(len(rim)), key=lambda at: dx * rim[at][1] - dy * rim[at][0])
