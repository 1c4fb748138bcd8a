"""Draws the knot centred on a page or a screen, with as much detail as that size can show.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. A high degree has crossings too small or too many to draw, and plain triangles then take
the place of the weave. `viewport.view` decides that from a *scale*, in pixels for each unit of the
knot's coordinates. This module chooses the scale, and the part of those coordinates that the page
covers.

A `Design` holds the options that the user chose, and its `look` has the colours and widths.
"""

from dataclasses import replace

from clew.drawing.shapes import Drawing
from clew.knot.design import Design, empty_drawing
from clew.knot.pictures.viewport import inscribed, view
from clew.knot.ribbon.geometry import guide

HIGHEST_WOVEN = 9
"""A higher degree has more crossings than a browser or a PDF reader paints in two seconds."""
WIDEST_UNWOVEN = 3000
"""In pixels. A higher degree gets the detail of a knot this wide, however large its page."""


def page_of(design: Design) -> Drawing:
    """Return the page as an empty drawing."""
    return empty_drawing(design, f"Sierpiński knot of degree {design.degree}")


def finest_scale(design: Design) -> float:
    """Return the scale that decides the page's detail, in pixels per unit at 96 to the inch."""
    page = page_of(design)
    scale = page.size[0].to("px") / page.box.width
    if design.degree <= HIGHEST_WOVEN:
        return scale
    return min(scale, WIDEST_UNWOVEN / guide(design.degree).width)


def drawing(design: Design) -> Drawing:
    """Return the page with the knot on it."""
    page = page_of(design)
    knot = view(design.degree, design.look, page.box, finest_scale(design))
    return replace(inscribed(knot, design, page.box).on_paper(design.look.paper), width=page.width)
