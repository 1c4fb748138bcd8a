r"""Draws the woven ribbon in a window, leaving out the parts of the knot that are outside it.

The knot is a ribbon along a Sierpiński triangle. A triangle of degree n is three of degree n - 1,
joined by three small *pieces* of weave called twists (T). A piece called a loop (L) ends each corner.

              L
              /\
             / S\           Small triangles are all alike, so one is drawn as a reusable
          T /____\ T        *symbol* (S), and the rest are copies of it.
           /\    /\
          / S\  / S\        That leaves the loops, and the twists of every larger triangle,
       L /____\/____\ L     to be placed one by one.
              T
"""

from clew.drawing.shapes import Box, Shape
from clew.knot.design import Look
from clew.knot.pictures import painter, triangles
from clew.knot.ribbon import guide, pieces, widths

SYMBOLS_ACROSS = 6
"""The least number of symbols across the window. Larger ones would paint much that is outside it."""
PIECE_REACH = 2 * guide.STEP
"""No piece reaches further than this from its position."""


def woven_ribbon(whole: guide.Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Return the part of `whole` that is in the window. `scale` is screen pixels per unit."""
    symbol_degree = symbol_degree_for(whole, window)
    # `descendants_near` allows only for a ribbon of the default width.
    extra_width = max(0, look.widths.ribbon - widths.RIBBON_WIDTH)
    nearby = list(pieces.descendants_near(whole, window.grown(extra_width), symbol_degree))
    symbols = [triangle for triangle in nearby if triangle.degree == symbol_degree]
    larger = [triangle for triangle in nearby if triangle.degree > symbol_degree]
    # The pieces that are not inside any symbol.
    singles = [twist for big in larger for twist in pieces.twists(big)] + pieces.loops(whole)
    surroundings = window.grown(PIECE_REACH)
    visible = [piece for piece in singles if surroundings.overlaps(Box(*piece.at, 0, 0))]
    # Thin borders are widened to stay visible, unless the colour between them shows the ribbon.
    thinnest_border = 0 if look.fill_stands_out else triangles.THINNEST_LINE / scale
    return painter.Painter(look, thinnest_border).shapes(symbols, visible)


def symbol_degree_for(whole: guide.Triangle, window: Box) -> int:
    """Return the degree of the triangles that are drawn as symbols."""
    fitting_degree = guide.degree_that_fits(window.width / SYMBOLS_ACROSS)
    # The model is the smallest triangle that has any twists.
    return min(whole.degree, max(pieces.MODEL_DEGREE, fitting_degree))
