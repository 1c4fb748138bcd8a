"""Draws the two figures that explain why the knot's ribbon goes over and under in turn.

Both show the smallest knot, from `weaving.py`. `RIBBON` is its middle line, and a *place* is a position
along that, counted in arcs. `PASSAGES` lists its trips through crossings, in the order of travel. A
`role` is an SVG class, by which the page recolours a shape for its theme. "columns" is its ochre.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import dist

from clew.drawing.palette import OCHRE, THREAD
from clew.drawing.shapes import Drawing, Outline, Path, polygon
from clew.knot.essay.ribbons import BRIDGE_REACH, Ribbon, woven
from clew.knot.essay.weaving import DEGREE, PASSAGES, RIBBON, approach, overs, repeats
from clew.knot.pictures.viewport import fitted
from clew.knot.ribbon.lines import between, point_at

ARROWHEAD = 9, -5 + 6j, -2, -5 - 6j
"""The corners of an arrowhead that points right, as complex numbers in pixels."""


def with_flips(is_flipped: Sequence[bool]) -> Drawing:
    """Draw the knot with some crossings flipped. Red marks where it goes over or under twice."""
    is_over = overs(is_flipped)
    marks = [mark_before(index) for index in repeats(is_over)]
    red = Path(marks, stroke=THREAD, width=4, rounded=True, role="thread-line")
    return Drawing("A knot to weave", fitted(DEGREE), [*knot_with(is_over), red])


def mark_before(index: int) -> Outline:
    """Return the middle 40% of the ribbon that leads to a passage, which is clear of crossings."""
    start, end = approach(index)
    clearance = (end - start) * 0.3
    return Outline(between(RIBBON, start + clearance, end - clearance))


def with_arrow(place: float) -> Drawing:
    """Draw an arrow at this place on the ribbon, among regions shaded like a chessboard."""
    shade = Path([Outline(RIBBON, closed=True)], fill=OCHRE, opacity=0.45, role="columns chequered")
    shapes = [shade, *knot_with([passage.over for passage in PASSAGES]), arrow(place)]
    return Drawing("An arrow that travels the ribbon", fitted(DEGREE), shapes)


def arrow(place: float) -> Path:
    """Return an arrowhead that points along the ribbon. It is hollow while it passes under."""
    # Points are complex numbers here, so multiplying by `heading` rotates the arrowhead.
    ahead, behind = (complex(*point_at(RIBBON, place + step)) for step in (0.01, -0.01))
    heading = (ahead - behind) / abs(ahead - behind)
    corners = [ahead + heading * corner for corner in ARROWHEAD]
    outline = polygon([(corner.real, corner.imag) for corner in corners])
    if is_hidden(place):
        return Path([outline], stroke=THREAD, width=1.2, role="thread-line")
    return Path([outline], fill=THREAD, role="thread")


def is_hidden(place: float) -> bool:
    """Whether this place is beneath another part of the ribbon."""
    point = point_at(RIBBON, place)
    nearby = [passage for passage in PASSAGES if abs(passage.place - place) < 0.5]
    return any(not passage.over and dist(point, passage.at) < BRIDGE_REACH for passage in nearby)


def knot_with(is_over: Sequence[bool]) -> Iterator[Path]:
    """Draw the knot, given whether each passage goes over."""
    return woven([Ribbon(RIBBON, [passage.place for passage in compress(PASSAGES, is_over)])])
