r"""Builds a disc as a mesh of triangles (*facets*), with openings in its top. Lengths are millimetres.

With one small opening, the top is filled like this, seen from above:

            . - R - .
         .     / \     .        Each side of the opening, such as a-b, makes a triangle with
        .     a---b     .       the point of the rim that is furthest out from it (R).
        Q     |   |     .
        .     d---c     .       A fan of triangles from a then fills the gap from Q to R.
         .             .
            ' - . - '
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.drawing import shapes, stl, triangulation
from clew.knot.machines.sections import unit_circle

SIDES = 240


class Disc(NamedTuple):
    """A disc that stands on z = 0, with its centre at x = y = `radius`."""

    radius: float
    thickness: float

    def outline(self) -> list[shapes.Point]:
        """Return the corners of its edge, clockwise from above."""
        return [(self.radius * (1 + x), self.radius * (1 + y)) for x, y in unit_circle(SIDES)]

    def rim(self, z: float) -> list[stl.Vertex]:
        return [(x, y, z) for x, y in self.outline()]

    def side_and_bottom(self) -> Iterator[stl.Facet]:
        bottom = self.rim(0)
        yield from stl.band(self.rim(self.thickness), bottom)
        for near, far in pairwise(bottom[1:]):
            yield bottom[0], near, far

    def top_with_openings(self, openings: Sequence[Sequence[shapes.Point]]) -> Iterator[stl.Facet]:
        """Yield the facets of the top, around any number of openings."""
        for triangle in triangulation.triangulated([self.outline(), *openings]):
            yield stl.horizontal_facet(triangle, self.thickness)

    def top_around(self, opening: Sequence[stl.Vertex]) -> Iterator[stl.Facet]:
        """Yield the facets of the top around one convex opening, as in the diagram."""
        rim = self.rim(self.thickness)
        sides = list(pairwise([opening[-1], *opening]))
        apexes = [furthest_left(rim, a, b) for a, b in sides]
        for index, (a, b) in enumerate(sides):
            q, r = apexes[index - 1], apexes[index]
            yield a, b, rim[r]
            for step in range(q, q + (r - q) % SIDES):
                yield a, rim[(step + 1) % SIDES], rim[step % SIDES]


def furthest_left(rim: Sequence[stl.Vertex], start: stl.Vertex, end: stl.Vertex) -> int:
    """Return the index of the rim's corner that is furthest to the left of a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    leftness = [dx * y - dy * x for x, y, _ in rim]
    return leftness.index(max(leftness))
