"""Draws a plain Sierpiński triangle (a *gasket*) in place of the knot, if its weave is too fine.

A triangle of degree n is made of three of degree n - 1. Three sizes matter here. For example:

    whole      degree 12   the knot's triangle, which is made of 81 copies of a symbol
    symbol     degree 8    a reusable group of 81 outlines, which keeps the drawing small
    outline    degree 4    a triangle a few pixels wide, drawn as three straight lines

A `Look` holds the knot's colours. Each third of the ribbon (a *strand*) may have its own *pen*, or
colour, and a triangle's side is drawn with the pen of the strand that runs along it.
"""

from dataclasses import replace

from clew.drawing.shapes import Box, Copy, Outline, Path, Shape, Symbol
from clew.knot.design import Look, Pen
from clew.knot.ribbon import guide, pieces, widths

WIDEST_TRIANGLE = 6
"""In screen pixels. The outlined triangles are between half of this and this wide."""
THINNEST_LINE = 0.6
"""In screen pixels. Thinner lines are widened to this, or a large knot would fade to nothing."""
SYMBOL_DEPTH = 4
"""How many levels of triangles go into one symbol."""


def plain_triangles(whole: guide.Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Return the part of `whole` that is in the window. `scale` is screen pixels per unit."""
    outline_degree = min(whole.degree, guide.degree_that_fits(WIDEST_TRIANGLE / scale))
    symbol_degree = min(whole.degree, outline_degree + SYMBOL_DEPTH)
    # The fill is the colour between the ribbon's borders. If it is the bolder colour, it is what
    # one sees from far away, so draw with that.
    if look.fill and look.fill_stands_out:
        look = replace(look, ink=look.fill, strands=None)
    symbols: dict[str, Symbol] = {}
    copies: list[Shape] = []
    for triangle in triangles_of_degree(symbol_degree, whole, window):
        # Triangles share a symbol if their sides have the same colours in the same order.
        name = "gasket-" + "".join(map(str, triangle.strands if look.strands else ()))
        if name not in symbols:
            at_origin = triangle._replace(centre=(0, 0))
            paths = outlines_inside(at_origin, outline_degree, look, THINNEST_LINE / scale)
            symbols[name] = Symbol(name, paths, at_origin.box.grown(widths.RIBBON_WIDTH))
        copies.append(Copy(symbols[name], triangle.centre))
    return copies


def outlines_inside(outer: guide.Triangle, degree: int, look: Look, width: float) -> list[Path]:
    """Return the sides of all the triangles of this degree inside `outer`, as a path for each pen."""
    by_pen: dict[Pen, list[Outline]] = {}
    for triangle in triangles_of_degree(degree, outer, outer.box):
        for side in guide.SIDES:
            # Side i is opposite corner i, so it joins the other two.
            line = Outline([triangle.corner(side + 1), triangle.corner(side + 2)])
            by_pen.setdefault(look.pen(triangle.strands[side]), []).append(line)
    return [Path(by_pen[pen], stroke=pen.colour, width=width, role=pen.role) for pen in by_pen]


def triangles_of_degree(degree: int, outer: guide.Triangle, window: Box) -> list[guide.Triangle]:
    """Return the triangles of this degree inside `outer` that are in or near the window."""
    nearby = pieces.descendants_near(outer, window, degree)
    return [inner for inner in nearby if inner.degree == degree]
