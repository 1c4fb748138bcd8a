"""Stands a relief (the knot as a raised ribbon, for a 3D printer) on a disc, with any raised text.

The relief is a closed tube through a list of *rings*, which are its cross-sections. One small patch of
its underside is left out, and so is the disc's top beneath that patch. This makes the two a single
surface, which printing software cannot mistake for two objects. Each letter is joined in the same way.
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


class Base:
    """The disc under one design's relief."""

    def __init__(self, design: Design, disc: Disc, scale: float) -> None:
        """`scale` is millimetres for each pixel of the knot's picture, before the knot is narrowed."""
        self.design, self.disc, self.scale = design, disc, scale
        self.shrink = shrink_factor(design)
        self.knot_centre = guide(design.degree).centre

    def with_relief(self, rings: list[stl.Ring], height: float) -> Iterator[stl.Facet]:
        """Return the triangles of the disc, of a relief with these rings and height, and of its text."""
        centre = with_y_up(self.knot_centre, self.design.bounds)
        rings = [self.ring_on_disc(ring, centre) for ring in rings]
        # A ring starts and ends with its two bottom corners. The patch is the side between those,
        # from the last ring to the first, which is the side that `closed_tube` yields first.
        near, far = rings[-1], rings[0]
        patch = near[0], far[0], far[-1], near[-1]
        relief = islice(stl.closed_tube(rings), stl.FACETS_PER_SIDE, None)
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

    def ring_on_disc(self, ring: stl.Ring, centre: shapes.Point) -> stl.Ring:
        """Move a ring so that the knot's centre is on the disc's, and narrow it about that point."""
        radius, thickness = self.disc
        shrink = self.shrink
        centre_x, centre_y = (self.scale * pixels for pixels in centre)
        return [
            (radius + shrink * (x - centre_x), radius + shrink * (y - centre_y), thickness + z)
            for x, y, z in ring
        ]

    def point_on_disc(self, point: shapes.Point) -> shapes.Point:
        """Convert a point from the knot's picture, where y runs down, to the disc, where it runs up."""
        x, y = point
        centre_x, centre_y = self.knot_centre
        radius, scale = self.disc.radius, self.shrink * self.scale
        return radius + scale * rounded(x - centre_x), radius + scale * rounded(centre_y - y)
