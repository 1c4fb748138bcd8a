"""Draws the part of the knot that is in view, with only as much detail as can be seen.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *guide* is the plain triangle that the ribbon follows. The ribbon is drawn from
copies of two *pieces*: a *twist*, the weave where two sub-triangles touch, and a *loop*, the turn
at each of the three outer corners. A `Look` has the ribbon's colours and widths.

The page's zoomable viewer, posters and notebooks use this. `scale` is always screen pixels per unit
of the knot's coordinates. When the ribbon would be under a pixel wide, plain Sierpiński triangles
are drawn in place of the weave.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Point, Shape, Symbol
from clew.knot.design import Design, Look, Pen
from clew.knot.pictures.whole import Painter
from clew.knot.ribbon.geometry import (
    CORNERS,
    RADIUS,
    RIBBON_WIDTH,
    STEP,
    Triangle,
    corner_bearing,
    guide,
    towards,
)
from clew.knot.ribbon.pieces import Piece, bounds, loops, overlap, twists

THINNEST_LINE = 0.6
"""In pixels. Thinner lines are widened to this, or a large knot would fade to nothing."""
SMALLEST_RIBBON = 0.7
"""In pixels. The narrowest ribbon for which the weave is drawn."""
SMALLEST_MOVING_RIBBON = 3
"""The same while the user pans or zooms, when thousands of crossings would paint too slowly."""
SMALLEST_TRIANGLE = 3
"""In pixels. The least width of the triangles that replace the weave."""
SYMBOL_DEPTH = 4
"""How many levels of those triangles go into one symbol."""


def fitted(degree: int) -> Box:
    """Return a square that holds the whole knot, with a small margin."""
    box = guide(degree).box
    x, y = box.centre
    return Box(x, y, 0, 0).grown(0.53 * box.width + RIBBON_WIDTH)


def is_woven(look: Look, scale: float) -> bool:
    """Whether the weave can be seen at this scale.

    A fill needs twice the scale, being half as wide. A wider ribbon does not help, since its holes
    are smaller.
    """
    narrowest = 2 * SMALLEST_RIBBON if look.fill_stands_out else SMALLEST_RIBBON
    return min(look.widths.ribbon, RIBBON_WIDTH) * scale >= narrowest


def is_thickened(look: Look, scale: float) -> bool:
    """Whether the view at this scale has more ink than the real picture, to keep it visible."""
    is_thin = look.weight * look.widths.border * scale < THINNEST_LINE
    return not is_woven(look, scale) or (is_thin and not look.fill_stands_out)


def view(degree: int, look: Look, sight: Box, scale: float, moving: bool = False) -> Drawing:
    """Draw the part of the knot inside the box `sight`.

    The drawing's origin is the box's corner, because browsers paint large coordinates imprecisely.
    """
    whole = guide(degree)
    whole = whole._replace(centre=(whole.centre[0] - sight.left, whole.centre[1] - sight.top))
    window = Box(0, 0, sight.width, sight.height)
    woven = RIBBON_WIDTH * scale >= SMALLEST_MOVING_RIBBON if moving else is_woven(look, scale)
    draw = weave if woven else triangles_only
    return Drawing(f"Sierpiński knot of degree {degree}", window, draw(whole, look, window, scale))


def inscribed(drawing: Drawing, design: Design, sight: Box) -> Drawing:
    """Add the design's inscription, if it has one, to a drawing of the part inside `sight`."""
    if not (inscription := design.inscription):
        return drawing
    letters = inscription.filled(design.look.text_colour, (sight.left, sight.top))
    return replace(drawing, shapes=[*drawing.shapes, letters])


def ribbon_near(degree: int, point: Point) -> Point:
    """Return a point on the ribbon near this one, so that zooming in does not end in a hole."""
    unit = guide(degree)
    while unit.degree > 1:
        unit = min(unit.parts, key=lambda part: round(dist(part.centre, point), 3))
    # `unit` is now a nearby triangle of degree 1. The ribbon makes three arcs in it, each centred
    # on the midpoint of a side. An arc's crown is its point towards the opposite corner.
    crowns = (towards(unit.midpoint(i), corner_bearing(i), RADIUS) for i in CORNERS)
    x, y = min(crowns, key=lambda crown: round(dist(crown, point), 3))
    return round(x, 3), round(y, 3)


def descend(triangle: Triangle, window: Box, degree: int) -> Iterator[Triangle]:
    """Yield the triangles that overlap the window, from this one down to the given degree."""
    if overlap(bounds(triangle), window):
        yield triangle
        for part in triangle.parts if triangle.degree > degree else ():
            yield from descend(part, window, degree)


def weave(whole: Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Return the woven ribbon in the window, as copies of triangles up to a sixth of its width."""
    # Each visible triangle of this degree is one copy of a symbol that holds all its weave. That
    # leaves the twists of the larger triangles, and the three loops, to be drawn one by one.
    degree = min(whole.degree, max(2, degree_that_fits(window.width / 6)))
    triangles = list(descend(whole, window, degree))
    pieces: list[Piece] = [p for t in triangles if t.degree > degree for p in twists(t)]
    near = window.grown(2 * STEP)
    seen = [piece for piece in pieces + loops(whole) if overlap(Box(*piece.at, 0, 0), near)]
    painter = Painter(look, 0 if look.fill_stands_out else THINNEST_LINE / scale)
    return painter.shapes([t for t in triangles if t.degree == degree], seen)


def triangles_only(whole: Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Return small plain triangles in place of the weave. Each side has its strand's colour."""
    # `finest` is the degree of the small triangles that are drawn. They are grouped into symbols of
    # the larger `degree`, so that the drawing has a few copies and not thousands of lines.
    finest = min(whole.degree, degree_that_fits(2 * SMALLEST_TRIANGLE / scale))
    degree = min(whole.degree, finest + SYMBOL_DEPTH)
    symbols: dict[str, Symbol] = {}
    if look.fill and look.fill_stands_out:
        look = replace(look, ink=look.fill, strands=None)

    def copy(triangle: Triangle) -> Copy:
        # Triangles share a symbol if their sides have the same strands in the same order.
        name = "gasket-" + "".join(map(str, triangle.strands if look.strands else ()))
        if name not in symbols:
            model = triangle._replace(centre=(0, 0))
            paths = [replace(p, width=THINNEST_LINE / scale) for p in sides(model, finest, look)]
            symbols[name] = Symbol(name, paths, bounds(model))
        return Copy(symbols[name], triangle.centre)

    return [copy(t) for t in descend(whole, window, degree) if t.degree == degree]


def sides(triangle: Triangle, degree: int, look: Look) -> list[Path]:
    """Return the outlines of all the triangles of this degree inside a larger one."""
    lines: dict[Pen, list[Outline]] = {}
    for small in descend(triangle, triangle.box, degree):
        for i in CORNERS if small.degree == degree else ():
            line = Outline([small.corner(i + 1), small.corner(i + 2)])
            lines.setdefault(look.pen(small.strands[i]), []).append(line)
    return [Path(outlines, stroke=pen.colour, role=pen.role) for pen, outlines in lines.items()]


def degree_that_fits(width: float) -> int:
    """Return the degree of the largest triangle that is no wider than this."""
    return max(1, int(width / STEP)).bit_length() - 1
