r"""Cuts a silhouette (a shape that a maze is to fill) into pieces, along a grid of squares or hexagons.

A *site* is the centre of a square or hexagon that is well inside the silhouette. A cell of the maze
will grow from each site. Any other square that the outline crosses is cut into triangles, so that
it can be shared among the cells around it:

    +-------+-------+ - - - +
    |       |       |\ |    :      o is a site, and its square is one piece. The last square's
    |   o   |   o   | >|    :      centre is too near the outline, so it gives a piece for each
    |       |       |/ |    :      triangle that is partly inside.
    +-------+-------+ -|- - +
                    outline
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import along, edges, encloses
from clew.drawing.shapes import Box, Point
from clew.maze.printing.layouts import crossings, geometry
from clew.maze.printing.layouts.lattices import Lattice
from clew.maze.printing.layouts.silhouette import Silhouette

CLEARANCE = 0.22
"""A site is at least this fraction of a cell's width inside the outline."""
TOWARDS_BASE = 0.75
"""How far a triangle's anchor is along the way from its apex to its base."""


class Piece(NamedTuple):
    """A connected part of the silhouette."""

    anchor: Point
    """The point from which its distance to a site is measured."""
    sides: Sequence[geometry.Side]
    is_site: bool = False
    """Whether its anchor is a site."""


def pieces_of(silhouette: Silhouette, lattice: Lattice) -> Iterator[Piece]:
    """Yield the pieces of a silhouette, none of whose corners may be exactly on a line of the grid."""
    edges_by_centre = edges_near(silhouette, lattice)
    for centre in lattice.centres_in(silhouette.box.grown(lattice.pitch)):
        if nearby := edges_by_centre.get(centre):
            yield from clipped_pieces(silhouette, lattice, centre, nearby)
        elif silhouette.contains(centre):
            yield Piece(centre, lattice.sides_around(centre), is_site=True)


def clipped_pieces(
    silhouette: Silhouette, lattice: Lattice, centre: Point, nearby: Sequence[crossings.Edge]
) -> Iterator[Piece]:
    """Yield the pieces of one square or hexagon, which these edges of the outline may cross."""
    sides = lattice.sides_around(centre)
    to_outline = min(geometry.distance(centre, edge.ends) for edge in nearby)
    if silhouette.contains(centre) and to_outline >= CLEARANCE * lattice.pitch:
        # The outline may cut it into several parts, and then only one of them has the site.
        for part in silhouette.clip(sides, nearby):
            yield Piece(centre, part, is_site=encloses(geometry.concatenated(part), centre))
        return
    for base in sides:
        anchor = along(centre, geometry.middle(base), TOWARDS_BASE)
        for part in silhouette.clip([*edges((centre, *base))], nearby):
            yield Piece(anchor, part)


def edges_near(silhouette: Silhouette, lattice: Lattice) -> dict[Point, list[crossings.Edge]]:
    """Return the silhouette's edges that may cross each square or hexagon, by its centre."""
    found: dict[Point, list[crossings.Edge]] = {}
    for edge in (edge for ring in silhouette.rings for edge in crossings.edges_of(ring)):
        # Take the edge in short parts, so that a long diagonal does not claim its whole bounding box.
        parts = pairwise(geometry.subdivided(edge.ends, lattice.pitch / 2))
        boxes = (Box.around(part).grown(lattice.half_height) for part in parts)
        for centre in {centre for box in boxes for centre in lattice.centres_in(box)}:
            found.setdefault(centre, []).append(edge)
    return found
