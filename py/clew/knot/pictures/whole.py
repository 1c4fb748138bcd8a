"""Draws the whole knot in a square, as the Code Golf challenge that it comes from specifies.

The knot is three triangles of woven ribbon. They are joined by three *twists*, and a *loop* turns the
ribbon round at each outer corner (see `ribbon/pieces.py`).
"""

from clew.drawing.shapes import Box, Drawing
from clew.knot.design import PLAIN, Look
from clew.knot.pictures.painter import Painter
from clew.knot.ribbon import guide, pieces


def drawing(degree: int, look: Look = PLAIN) -> Drawing:
    """Return the square picture, with every crossing drawn and every line at its true width."""
    box = Box(0, 0, guide.picture_size(degree), guide.picture_size(degree))
    whole = guide.guide(degree)
    # The whole is not made one symbol, because resvg expands every definition and caps the total.
    # A triangle of degree 1 is left out, since the pieces around it draw all of its ribbon.
    triangles = [triangle for triangle in whole.children if triangle.degree > 1]
    knot = Painter(look).shapes(triangles, pieces.twists(whole) + pieces.loops(whole))
    return Drawing(f"Sierpiński knot of degree {degree}", box, knot).on_paper(look.paper)
