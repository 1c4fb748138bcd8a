"""Draws the knot centred on a page or a screen, with as much detail as that size can show.

A knot of high degree has crossings too small or too many to draw, and plain triangles then take the
place of the weave. `draw_part` decides that from a *scale*, in pixels for each unit of the knot's
coordinates. This module chooses the scale.
"""

from dataclasses import replace

from clew.drawing.shapes import Drawing
from clew.knot.design import Design
from clew.knot.pictures.viewport import draw_part, with_inscription
from clew.knot.ribbon.guide import guide
from clew.knot.sheet import empty_drawing

HIGHEST_WOVEN = 9
"""A higher degree has more crossings than a browser or a PDF reader paints in two seconds."""
WIDEST_UNWOVEN = 3000
"""In pixels. A higher degree gets the detail of a knot this wide, however large its page."""


def drawing(design: Design) -> Drawing:
    """Return the page with the knot on it."""
    page = empty_drawing(design)
    knot = draw_part(design.degree, design.look, page.box, detail_scale(design))
    picture = with_inscription(knot, design, page.box).on_paper(design.look.paper)
    return replace(picture, width=page.width)


def detail_scale(design: Design) -> float:
    """Return the scale that decides the page's detail, in pixels per unit at 96 to the inch."""
    page = empty_drawing(design)
    scale = page.size[0].to("px") / page.box.width
    if design.degree <= HIGHEST_WOVEN:
        return scale
    return min(scale, WIDEST_UNWOVEN / guide(design.degree).width)
