"""Stands a relief (the knot as a raised ribbon, for a 3D printer) on a disc, with any raised text.

The relief is a closed tube through a list of *rings*, which are its cross-sections. One small *patch*
of its underside is left out, and so is the disc's top beneath that patch. This makes the two a single
surface, which printing software cannot mistake for two objects. Each letter is joined in the same way.

Everything is converted to the disc's coordinates, from one of two others:

                  unit          y runs    origin
    the disc      millimetres   up        the bottom left of the square around the disc
    rings         millimetres   up        the bottom left of the knot
    the picture   pixels        down      the top left of the picture, in which the text is placed

`rounded` keeps four decimal places, so that every computer writes the same file.
"""

from collections.abc import Iterator
from itertools import chain, islice

from clew.drawing import shapes, stl
from clew.knot.design import Design
from clew.knot.machines.disc import Disc
from clew.knot.machines.raised_text import raised_letters
from clew.knot.machines.stations import rounded, with_y_up
from clew.knot.ribbon.guide import guide

RIM = 0.03
"""How far the disc reaches beyond the knot, as a fraction of its radius."""
TALLEST_LETTERS = 1.2
"""In millimetres. Taller letters would be thin walls that break off."""


def shrink_factor(design: Design) -> float:
    """Return the factor by which the knot is narrowed to fit on its base, or 1 if it has none."""
    if not design.base:
        return 1
    _, centre_y = guide(design.degree).centre
    reach = centre_y - design.bounds.top  # No point is further from the centre than the top.
    return rounded((1 - RIM) * design.bounds.width / 2 / reach)


def tube_without_patch(rings: list[stl.Ring]) -> tuple[Iterator[stl.Facet], list[stl.Vertex]]:
    """Return the tube's triangles apart from the patch, and the patch's four corners.

    A ring's first and last corners are its bottom ones. So the tube's underside, from above, is:

        ---- last[0] ------- first[0] ----
               |     patch      |
        ---- last[-1] ------ first[-1] ---
    """
    last, first = rings[-1], rings[0]
    # `closed_tube` yields the patch's triangles before any others, so skip those.
    rest = islice(stl.closed_tube(rings), stl.FACETS_PER_SIDE, None)
    return rest, [last[0], first[0], first[-1], last[-1]]


class Base:
    """The disc under one design's relief."""

    def __init__(self, design: Design, disc: Disc, scale: float) -> None:
        """`scale` is millimetres for each pixel of the knot's picture, before the knot is narrowed."""
        self.design, self.disc, self.scale = design, disc, scale
        self.shrink = shrink_factor(design)
        self.centre_in_picture = guide(design.degree).centre
        x, y = with_y_up(self.centre_in_picture, design.bounds)
        self.centre_in_rings = scale * x, scale * y

    def with_relief(self, rings: list[stl.Ring], height: float) -> Iterator[stl.Facet]:
        """Return the triangles of the disc, of a relief with these rings and height, and of its text."""
        relief, patch = tube_without_patch([self.ring_on_disc(ring) for ring in rings])
        if not (inscription := self.design.inscription):
            return chain(self.disc.side_and_bottom(), self.disc.top_around(patch), relief)
        letters, letter_patches = raised_letters(
            inscription.letters,
            place=lambda point: self.point_on_disc(inscription.placed(point)),
            bottom=self.disc.thickness,
            top=self.disc.thickness + min(TALLEST_LETTERS, height),
        )
        top = self.disc.top_with_openings([[(x, y) for x, y, _ in patch], *letter_patches])
        return chain(self.disc.side_and_bottom(), top, relief, letters)

    def ring_on_disc(self, ring: stl.Ring) -> stl.Ring:
        """Move a ring so that the knot's centre is on the disc's, and narrow it about that point."""
        radius, thickness = self.disc
        shrink = self.shrink
        centre_x, centre_y = self.centre_in_rings
        return [
            (radius + shrink * (x - centre_x), radius + shrink * (y - centre_y), thickness + z)
            for x, y, z in ring
        ]

    def point_on_disc(self, point: shapes.Point) -> shapes.Point:
        """Convert a point from the knot's picture, where y runs down, to the disc, where it runs up."""
        x, y = point
        centre_x, centre_y = self.centre_in_picture
        radius, scale = self.disc.radius, self.shrink * self.scale
        return radius + scale * rounded(x - centre_x), radius + scale * rounded(centre_y - y)
