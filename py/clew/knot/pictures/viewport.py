"""Draws part of the knot, with only as much detail as can be seen. Start at `draw_part`.

The knot is a ribbon woven along a Sierpiński triangle, its *guide*. When the ribbon would be under a
pixel wide, plain triangles are drawn in place of the weave.

`region` is a box in the knot's coordinates, and `scale` is screen pixels per unit of those. A `Look`
has the colours of the ribbon's two borders, and of the optional *fill* between them. With
`fill_stands_out`, as for black between yellow borders on white paper, the eye sees mainly the fill.
"""

from dataclasses import replace
from math import dist

from clew.drawing.shapes import Box, Drawing, Point
from clew.knot.design import Design, Look
from clew.knot.pictures import triangles, weave
from clew.knot.ribbon import course, guide, lines
from clew.knot.ribbon.widths import RIBBON_WIDTH

NARROWEST_RIBBON = 0.7
"""In screen pixels. The narrowest ribbon for which the weave is drawn."""
NARROWEST_MOVING_RIBBON = 3
"""The same while the user pans or zooms, when thousands of crossings would paint too slowly."""
MARGIN = 0.03
"""The space on each side of a fitted knot, as a fraction of its width."""


def draw_part(degree: int, look: Look, region: Box, scale: float, moving: bool = False) -> Drawing:
    """Draw the part of the knot inside `region`.

    The drawing's origin is that box's corner, because browsers paint large coordinates imprecisely.
    """
    x, y = guide.guide(degree).centre
    whole = guide.Triangle((x - region.left, y - region.top), degree)
    window = Box(0, 0, region.width, region.height)
    woven = RIBBON_WIDTH * scale >= NARROWEST_MOVING_RIBBON if moving else is_woven(look, scale)
    draw = weave.woven_ribbon if woven else triangles.plain_triangles
    return Drawing(f"Sierpiński knot of degree {degree}", window, draw(whole, look, window, scale))


def is_woven(look: Look, scale: float) -> bool:
    """Whether the weave can be seen at this scale."""
    # If the fill shows more than the borders, only the ribbon's middle half is really seen.
    needed = 2 * NARROWEST_RIBBON if look.fill_stands_out else NARROWEST_RIBBON
    # A ribbon wider than the default is no easier to see, because its holes are smaller.
    return min(look.widths.ribbon, RIBBON_WIDTH) * scale >= needed


def is_thickened(look: Look, scale: float) -> bool:
    """Whether the view at this scale has more ink than the real picture, to keep it visible."""
    is_thin = look.weight * look.widths.border * scale < triangles.THINNEST_LINE
    return not is_woven(look, scale) or (is_thin and not look.fill_stands_out)


def with_inscription(drawing: Drawing, design: Design, region: Box) -> Drawing:
    """Add the design's text, if it has any, to a drawing of the part inside `region`."""
    if not (inscription := design.inscription):
        return drawing
    look = design.look
    colour = look.fill if look.fill and look.fill_stands_out else look.inks[0]
    letters = inscription.filled(colour, (region.left, region.top))
    return replace(drawing, shapes=[*drawing.shapes, letters])


def fitted(degree: int) -> Box:
    """Return a square that holds the whole knot, with a small margin."""
    box = guide.guide(degree).box
    return Box(*box.centre, 0, 0).grown((0.5 + MARGIN) * box.width + RIBBON_WIDTH)


def ribbon_near(degree: int, point: Point) -> Point:
    """Return a point on the ribbon near this one, so that zooming in does not end in a hole."""
    # Distances are rounded, so that every machine breaks a tie in the same way.
    triangle = guide.guide(degree)
    while triangle.degree > 1:
        triangle = min(triangle.children, key=lambda child: round(dist(child.centre, point), 3))
    # The ribbon makes three arcs in this triangle. Each is centred on the midpoint of a side, and
    # passes between there and the opposite corner.
    bulges = [(triangle.midpoint(side), guide.corner_bearing(side)) for side in guide.SIDES]
    on_arcs = [lines.towards(centre, bearing, course.RADIUS) for centre, bearing in bulges]
    x, y = min(on_arcs, key=lambda on_arc: round(dist(on_arc, point), 3))
    return round(x, 3), round(y, 3)
