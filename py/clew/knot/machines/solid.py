"""Builds the knot as a solid for a 3D printer. `Solid.stl` writes the file.

The knot is one closed ribbon that weaves over and under itself. A *rope* makes it a round tube. A
*relief* makes it a raised ribbon with a flat underside, which may stand on a disc called its *base*.

A cross-section (`sections.py`) is placed at each of many points along the ribbon (`stations.py`), and
these are joined into a tube. Lengths are pixels of the knot's picture until they are scaled to
millimetres. `rounded` keeps four decimal places, so that every computer writes the same file.
"""

from typing import NamedTuple

from clew.drawing.stl import FACETS_PER_SIDE, closed_tube, to_stl
from clew.jobs import Job
from clew.knot.design import Design
from clew.knot.machines import disc, sections
from clew.knot.machines.base import Base
from clew.knot.machines.stations import rounded, stations


class Detail(NamedTuple):
    """How finely the surface is divided into triangles."""

    step: float
    """Degrees of arc between sections. It divides 30, so the solid reaches its exact bounds."""
    sides: int
    """The sides of a circular section. A multiple of 4 gives it its full width and height."""


FINE = Detail(step=2.5, sides=24)
COARSE = Detail(step=5, sides=12)
HIGHEST_FINE = 3
"""The highest degree that gets fine detail."""


class Solid:
    """A design's solid, which stands on z = 0. Creating it works out its sizes, but builds nothing."""

    def __init__(self, design: Design) -> None:
        assert design.size
        self.design = design
        self.form = sections.FORMS[design.style]
        self.width = design.size.to("mm")
        """The width of the whole piece, including any base."""
        self.scale = self.width / rounded(design.bounds.width)
        """Millimetres per pixel."""
        self.half_ribbon = rounded(design.look.widths.ribbon / 2)
        """Half the ribbon's width, in pixels."""
        self.height = self.scale * self.form.height
        """The height in millimetres, without any base."""
        self.thinnest = self.scale * min(self.form.thinnest, 2 * self.half_ribbon)
        """The ribbon's least height or width, in millimetres."""
        self.base_thickness = design.base.to("mm") if design.base else 0
        depth = self.width if design.base else self.scale * rounded(design.bounds.height)
        self.extent = self.width, depth, self.height + self.base_thickness
        """The width, depth and height of the whole piece, in millimetres."""

    def stl(self) -> Job[bytes]:
        """Write the STL file. A relief overlaps itself at crossings, which printing software fuses."""
        design = self.design
        detail = FINE if design.degree <= HIGHEST_FINE else COARSE
        circle = sections.unit_circle(detail.sides)
        route = stations(design.degree, design.look.mirror, detail.step, design.bounds)
        rings = [self.form.section(stop, circle, self.scale, self.half_ribbon) for stop in route]
        if design.base:
            base = Base(design, disc.Disc(self.width / 2, self.base_thickness), self.scale)
            facets = base.with_relief(rings, self.height)
        else:
            facets = closed_tube(rings)
        title = f"Sierpinski knot, degree {design.degree}, {design.style}, in mm"
        return to_stl(title, facets, expected=FACETS_PER_SIDE * sum(map(len, rings)))
