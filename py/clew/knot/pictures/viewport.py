"""The knot on a screen: only what is in sight, and only as finely as it can be seen."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Point, Shape, Symbol
from clew.knot.design import Look, Pen
from clew.knot.pictures.whole import Nest
from clew.knot.ribbon.geometry import (
    BORDER_WIDTH,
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
"""Pixels. True widths would fade to nothing when a large knot is fitted to a window."""
SMALLEST_RIBBON = 0.7
"""Pixels. Below this width no weave can be seen, and plain triangles stand in for it."""
SMALLEST_MOVING_RIBBON = 3
"""The same during a gesture, when thousands of crossings would be too slow to paint."""
SMALLEST_TRIANGLE = 3
SYMBOL_DEPTH = 4


def fitted(degree: int) -> Box:
    """A square about the whole knot."""
    box = guide(degree).box
    x, y = box.centre
    return Box(x, y, 0, 0).grown(0.53 * box.width + RIBBON_WIDTH)


def is_woven(look: Look, scale: float) -> bool:
    """Whether the weave can be seen. A fill is only half of the ribbon's width."""
    return RIBBON_WIDTH * scale >= (2 * SMALLEST_RIBBON if look.fill_leads else SMALLEST_RIBBON)


def is_thickened(look: Look, scale: float) -> bool:
    """Whether a view at this scale has more ink than the knot, so as not to be blank."""
    is_thin = look.weight * BORDER_WIDTH * scale < THINNEST_LINE
    return not is_woven(look, scale) or (is_thin and not look.fill_leads)


def view(degree: int, look: Look, sight: Box, scale: float, moving: bool = False) -> Drawing:
    """What lies in a box of the picture, to be shown at `scale` pixels to the unit.

    The drawing counts from the box's corner: browsers paint with too few digits for more.
    """
    whole = guide(degree)
    whole = whole._replace(centre=(whole.centre[0] - sight.left, whole.centre[1] - sight.top))
    window = Box(0, 0, sight.width, sight.height)
    woven = RIBBON_WIDTH * scale >= SMALLEST_MOVING_RIBBON if moving else is_woven(look, scale)
    shapes = weave(whole, look, window, scale) if woven else gasket(whole, look, window, scale)
    return Drawing(f"Sierpiński knot of degree {degree}", window, shapes)


def ribbon_near(degree: int, point: Point) -> Point:
    """A place on the ribbon near a point. Most of the picture is holes."""
    unit = guide(degree)
    while unit.degree > 1:
        unit = min(unit.parts, key=lambda part: round(dist(part.centre, point), 3))
    crowns = (towards(unit.midpoint(i), corner_bearing(i), RADIUS) for i in CORNERS)
    x, y = min(crowns, key=lambda crown: round(dist(crown, point), 3))
    return round(x, 3), round(y, 3)


def descend(triangle: Triangle, window: Box, degree: int) -> Iterator[Triangle]:
    """The triangles in sight, from this one down to those of the given degree."""
    if overlap(bounds(triangle), window):
        yield triangle
        for part in triangle.parts if triangle.degree > degree else ():
            yield from descend(part, window, degree)


def weave(whole: Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    degree = min(whole.degree, max(2, degree_of(window.width / 6)))
    triangles = list(descend(whole, window, degree))
    pieces: list[Piece] = [p for t in triangles if t.degree > degree for p in twists(t)]
    near = window.grown(2 * STEP)
    seen = [piece for piece in pieces + loops(whole) if overlap(Box(*piece.at, 0, 0), near)]
    nest = Nest(look, 0 if look.fill_leads else THINNEST_LINE / scale)
    return nest.shapes([t for t in triangles if t.degree == degree], seen)


def gasket(whole: Triangle, look: Look, window: Box, scale: float) -> list[Shape]:
    """Small triangles, each side in the colour of the strand that runs between its ends."""
    finest = min(whole.degree, degree_of(2 * SMALLEST_TRIANGLE / scale))
    degree = min(whole.degree, finest + SYMBOL_DEPTH)
    symbols: dict[str, Symbol] = {}
    if look.fill and look.fill_leads:
        look = replace(look, ink=look.fill, strands=None)

    def copy(triangle: Triangle) -> Copy:
        name = "gasket-" + "".join(map(str, triangle.strands if look.strands else ()))
        if name not in symbols:
            model = triangle._replace(centre=(0, 0))
            paths = [replace(p, width=THINNEST_LINE / scale) for p in sides(model, finest, look)]
            symbols[name] = Symbol(name, paths, bounds(model))
        return Copy(symbols[name], triangle.centre)

    return [copy(t) for t in descend(whole, window, degree) if t.degree == degree]


def sides(triangle: Triangle, degree: int, look: Look) -> list[Path]:
    lines: dict[Pen, list[Outline]] = {}
    for small in descend(triangle, triangle.box, degree):
        for i in CORNERS if small.degree == degree else ():
            line = Outline([small.corner(i + 1), small.corner(i + 2)])
            lines.setdefault(look.pen(small.strands[i]), []).append(line)
    return [Path(outlines, stroke=pen.colour, role=pen.role) for pen, outlines in lines.items()]


def degree_of(width: float) -> int:
    """The degree of the largest triangle that is no wider than this."""
    return max(1, int(width / STEP)).bit_length() - 1
