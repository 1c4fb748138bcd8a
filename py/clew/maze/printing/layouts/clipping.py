"""Cuts a silhouette into small pieces along the lines of a lattice.

A *silhouette* is a shape, such as a heart or a name's letters, that a printed maze is to fill. It
is given as *rings*: the polygons of its outline and its holes. A *lattice* is an endless grid of
squares or hexagons, whose *pitch* is the width of one.

A *site* is a lattice point well inside the silhouette, and becomes a cell of the maze. Its piece is
its square or hexagon, clipped to the silhouette. Any other square or hexagon that the outline
crosses is cut into triangles about its centre, so that it can be shared among the sites around it.

A polygon is clipped in two steps. Its sides are cut where the outline crosses them, and the parts
inside the silhouette are kept. Then the gaps are closed with the stretches of outline that run
between those crossings. A `Side` is a sequence of points, and a `Crossing` is a point on a ring.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import along, bounding_box, edges, encloses, spans
from clew.drawing.shapes import Outline, Point
from clew.maze.printing.layouts import geometry
from clew.maze.printing.layouts.geometry import Crossing, Ring, Side, distance, middle
from clew.maze.printing.layouts.lattices import Lattice

INSIDE = 0.22
"""A site is at least this fraction of a cell's width inside the outline."""


class Piece(NamedTuple):
    """A connected part of the silhouette."""

    centre: Point
    """The centre of the polygon that it was clipped from."""
    sides: Sequence[Side]
    is_site: bool


class Edge(NamedTuple):
    """One straight edge of the silhouette: number `position` of ring number `ring`."""

    ring: int
    position: int
    ends: tuple[Point, Point]


def pieces_of(silhouette: Sequence[Ring], lattice: Lattice) -> list[Piece]:
    """Return the pieces of a silhouette, whose outline runs clockwise and whose holes do not.

    No corner of the silhouette may lie exactly on a line of the lattice.
    """
    outlines, nearby = [Outline(it) for it in silhouette], edges_near(silhouette, lattice)
    spans_at = cache(lambda y: spans(outlines, y))
    crossings: list[list[Crossing]] = [[] for _ in silhouette]
    clipped: dict[Side, list[Side]] = {}

    def is_inside(point: Point) -> bool:
        return any(left < point[0] < right for left, right in spans_at(point[1]))

    def clip(side: Side, near: list[Edge]) -> list[Side]:
        """Return the parts of a straight side that are inside, and record where it is crossed."""
        if side not in clipped:
            points = [side[0]]
            for _, ring, crossing in sorted(crossings_of(side, near)):
                crossings[ring].append(crossing)
                points.append(crossing.point)
            parts: list[Side] = [*pairwise([*points, side[1]])]
            # The parts are inside and outside by turns. The neighbouring polygon has this side
            # reversed, and must get exactly the same points, so store that too.
            parts = parts[0 if is_inside(side[0]) else 1 :: 2]
            clipped[side], clipped[side[::-1]] = parts, [it[::-1] for it in parts]
        return clipped[side]

    # Step 1. A square or hexagon with no outline near it is wholly inside or wholly outside. Any
    # other has its sides clipped, either whole or as one triangle for each side.
    left, top, width, height = bounding_box(outlines).grown(lattice.pitch)
    pieces, polygons = [], []
    for centre in lattice.centres_in(left, top, left + width, top + height):
        if not (near := nearby.get(centre)):
            if is_inside(centre):
                pieces.append(Piece(centre, lattice.sides_around(centre), is_site=True))
            continue
        sides, least = lattice.sides_around(centre), INSIDE * lattice.pitch
        is_site = is_inside(centre) and all(distance(centre, it.ends) >= least for it in near)
        for polygon in [sides] if is_site else ([*edges((centre, *it))] for it in sides):
            inner = centre if is_site else along(centre, middle(polygon[1]), 0.75)
            polygons.append((inner, [it for side in polygon for it in clip(side, near)], is_site))

    # Step 2. `arc_from` gives the stretch of outline from each crossing to the next. Where a clipped
    # side ends at a crossing, that stretch continues it. A polygon may fall into several loops, and
    # only the one around the centre is the site.
    arc_from = {
        first.point: geometry.between(ring, first, last)
        for ring, found in zip(silhouette, map(sorted, crossings), strict=True)
        for first, last in pairwise([*found, *found[:1]])
    }
    for centre, sides, is_site in polygons:
        for loop in geometry.chains(
            [*sides, *(arc_from[it[1]] for it in sides if it[1] in arc_from)]
        ):
            pieces.append(Piece(centre, loop, is_site and encloses(geometry.merged(loop), centre)))
    return pieces


def edges_near(silhouette: Sequence[Ring], lattice: Lattice) -> dict[Point, list[Edge]]:
    """Return the silhouette's edges that may cross each cell, by the cell's centre."""
    # Half a cell's width and height. Each edge is taken in short parts, so that a long diagonal does
    # not claim every cell in its bounding box.
    across, down = map(max, zip(*(corner for corner, _ in lattice.sides), strict=True))
    found: dict[Point, list[Edge]] = {}
    for number, ring in enumerate(silhouette):
        for position, ends in enumerate(edges(ring)):
            centres: set[Point] = set()
            for part in pairwise(geometry.subdivided(ends, lattice.pitch / 2)):
                (left, right), (top, bottom) = map(sorted, zip(*part, strict=True))
                centres.update(
                    lattice.centres_in(left - across, top - down, right + across, bottom + down)
                )
            for centre in centres:
                found.setdefault(centre, []).append(Edge(number, position, ends))
    return found


def crossings_of(side: Side, near: list[Edge]) -> Iterator[tuple[float, int, Crossing]]:
    """Yield (fraction along a straight side, ring, crossing) for each edge that crosses the side."""
    (x, y), (to_x, to_y) = side
    dx, dy = to_x - x, to_y - y
    for ring, position, (a, b) in near:
        # Cross products, whose signs say on which side of this side's line each end of the edge is.
        before, after = dx * (a[1] - y) - dy * (a[0] - x), dx * (b[1] - y) - dy * (b[0] - x)
        if (before < 0) != (after < 0):
            on_edge = before / (before - after)
            point = along(a, b, on_edge)
            on_side = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy)
            if 0 < on_side < 1:
                yield on_side, ring, Crossing(position + on_edge, point)
