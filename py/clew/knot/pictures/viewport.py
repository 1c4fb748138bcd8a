"""Draws the part of the knot that is in view, with only as much detail as can be seen.

The page's zoomable viewer, posters and notebooks all use `view`. The knot is a ribbon woven along a
Sierpiński triangle. When the ribbon would be under a pixel wide, plain triangles replace the weave.

`sight` is the box in view, in the knot's coordinates, and `scale` is screen pixels per unit of those.
A `Look` has the colours of the ribbon's two borders, and of the optional *fill* between them.
"""

from dataclasses import replace
from math import dist

from clew.drawing.shapes import Box, Drawing, Point, Shape
from clew.knot.design import Design, Look
from clew.knot.pictures.painter import Painter
from clew.knot.pictures.triangles import THINNEST_LINE, plain_triangles
from clew.knot.ribbon.course import RADIUS
from clew.knot.ribbon.guide import CORNERS, STEP, Triangle, corner_bearing, degree_that_fits, guide
from clew.knot.ribbon.lines import towards
from clew.knot.ribbon.pieces import MODEL_DEGREE, loops, triangles_near, twists
from clew.knot.ribbon.widths import RIBBON_WIDTH

NARROWEST_RIBBON = 0.7
"""In screen pixels. The narrowest ribbon for which the weave is drawn."""
NARROWEST_MOVING_RIBBON = 3
"""The same while the user pans or zooms, when thousands of crossings would paint too slowly."""
SYMBOLS_ACROSS = 6
"""The least number of symbols across the view. Larger ones would paint much that is out of view."""
PIECE_REACH = 2 * STEP
"""No single piece of weave reaches further than this from its position."""
MARGIN = 0.03
"""The space on each side of a fitted knot, as a fraction of its width."""


def view(degree: int, look: Look, sight: Box, scale: float, moving: bool = False) -> Drawing:
    """Draw the part of the knot inside `sight`.

    The drawing's origin is that box's corner, because browsers paint large coordinates imprecisely.
    """
    x, y = guide(degree).centre
    whole = Triangle((x - sight.left, y - sight.top), degree)
    window = Box(0, 0, sight.width, sight.height)
    woven = RIBBON_WIDTH * scale >= NARROWEST_MOVING_RIBBON if moving else is_woven(look, scale)
    draw = weave if woven else plain_triangles
    return Drawing(f"Sierpiński knot of degree {degree}", window, draw(whole, look, window, scale))


def weave(whole: Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Return the woven ribbon in the window.

    Each small triangle is one copy of a symbol. That leaves single pieces to draw: the twists that
    join the parts of the larger triangles, and the loops at the knot's three corners.
    """
    fitting_degree = degree_that_fits(window.width / SYMBOLS_ACROSS)
    symbol_degree = min(whole.degree, max(MODEL_DEGREE, fitting_degree))
    extra_width = max(0, look.widths.ribbon - RIBBON_WIDTH)
    triangles = list(triangles_near(whole, window.grown(extra_width), symbol_degree))
    small = [triangle for triangle in triangles if triangle.degree == symbol_degree]
    larger = [triangle for triangle in triangles if triangle.degree > symbol_degree]
    pieces = [twist for triangle in larger for twist in twists(triangle)] + loops(whole)
    surroundings = window.grown(PIECE_REACH)
    nearby = [piece for piece in pieces if surroundings.overlaps(Box(*piece.at, 0, 0))]
    thinnest_border = 0 if look.fill_stands_out else THINNEST_LINE / scale
    return Painter(look, thinnest_border).shapes(small, nearby)


def is_woven(look: Look, scale: float) -> bool:
    """Whether the weave can be seen at this scale."""
    # If the fill shows more than the borders, only the ribbon's middle half is really seen.
    needed = 2 * NARROWEST_RIBBON if look.fill_stands_out else NARROWEST_RIBBON
    # A ribbon wider than the default is no easier to see, because its holes are smaller.
    return min(look.widths.ribbon, RIBBON_WIDTH) * scale >= needed


def is_thickened(look: Look, scale: float) -> bool:
    """Whether the view at this scale has more ink than the real picture, to keep it visible."""
    is_thin = look.weight * look.widths.border * scale < THINNEST_LINE
    return not is_woven(look, scale) or (is_thin and not look.fill_stands_out)


def with_inscription(drawing: Drawing, design: Design, sight: Box) -> Drawing:
    """Add the design's text, if it has any, to a drawing of the part inside `sight`."""
    if not (inscription := design.inscription):
        return drawing
    look = design.look
    colour = look.fill if look.fill and look.fill_stands_out else look.inks[0]
    letters = inscription.filled(colour, (sight.left, sight.top))
    return replace(drawing, shapes=[*drawing.shapes, letters])


def fitted(degree: int) -> Box:
    """Return a square that holds the whole knot, with a small margin."""
    box = guide(degree).box
    return Box(*box.centre, 0, 0).grown((0.5 + MARGIN) * box.width + RIBBON_WIDTH)


def ribbon_near(degree: int, point: Point) -> Point:
    """Return a point on the ribbon near this one, so that zooming in does not end in a hole."""
    # Distances are rounded, so that every machine breaks a tie in the same way.
    triangle = guide(degree)
    while triangle.degree > 1:
        triangle = min(triangle.children, key=lambda child: round(dist(child.centre, point), 3))
    # The ribbon makes three arcs in this triangle. Each is centred on the midpoint of a side, and
    # passes between there and the opposite corner.
    on_arcs = [towards(triangle.midpoint(i), corner_bearing(i), RADIUS) for i in CORNERS]
    x, y = min(on_arcs, key=lambda on_arc: round(dist(on_arc, point), 3))
    return round(x, 3), round(y, 3)
