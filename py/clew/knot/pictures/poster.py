"""The knot painted on a page, as finely as that page can show it."""

from dataclasses import replace

from clew.drawing.shapes import Drawing, Path
from clew.knot.design import Design, blank, outer_bounds
from clew.knot.pictures.viewport import view
from clew.knot.ribbon.geometry import guide

HIGHEST_WOVEN = 9
"""A higher degree has more crossings than a browser or a PDF reader paints in two seconds."""
WIDEST_UNWOVEN = 3000
"""Pixels. Such a degree is drawn as for a knot no wider, however large its page."""


def page_of(design: Design) -> Drawing:
    return blank(design, f"Sierpiński knot of degree {design.degree}", outer_bounds(design.degree))


def finest_scale(design: Design) -> float:
    """The pixels to the unit at which the page is drawn, at 96 to the inch."""
    page = page_of(design)
    scale = page.size[0].to("px") / page.box.width
    if design.degree <= HIGHEST_WOVEN:
        return scale
    return min(scale, WIDEST_UNWOVEN / guide(design.degree).width)


def drawing(design: Design) -> Drawing:
    page = page_of(design)
    knot = view(design.degree, design.look, page.box, finest_scale(design))
    paper = (
        [Path([knot.box.outline], fill=design.look.paper, role="paper")]
        if design.look.paper
        else []
    )
    return replace(knot, shapes=[*paper, *knot.shapes], width=page.width)
