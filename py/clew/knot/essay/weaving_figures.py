"""Draws the two figures that explain why the knot's ribbon goes over and under in turn.

Both show the smallest knot, from `weaving.py`. `RIBBON` is its middle line, and a *place* is a position
along that, counted in arcs. `PASSAGES` lists its trips through crossings, in the order of travel. A
`role` is a CSS class, by which the page recolours a shape for its theme.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import dist, remainder

from clew.drawing.palette import OCHRE, THREAD
from clew.drawing.shapes import Drawing, Outline, Path, polygon
from clew.knot.essay import ribbons, weaving
from clew.knot.essay.weaving import DEGREE, PASSAGES, RIBBON
from clew.knot.pictures import viewport
from clew.knot.ribbon import crossings, lines

SHADE_ROLE = "columns chequered"
"""The classes that make a fill ochre and shade alternate regions."""
PASSAGE_REACH = 0.5
"""In arcs. The ribbon visits each crossing twice, so a place must also be near along the ribbon."""
ARROWHEAD = 9, -5 + 6j, -2, -5 - 6j
"""The corners of an arrowhead that points right, as complex numbers in pixels."""


def with_flips(is_flipped: Sequence[bool]) -> Drawing:
    """Draw the knot with some crossings flipped. Red marks where it goes over or under twice."""
    is_over = weaving.over_flags(is_flipped)
    marks = [mark_before(index) for index in weaving.repeated_passages(is_over)]
    red = Path(marks, stroke=THREAD, width=4, rounded=True, role="thread-line")
    # `fitted` gives a square that holds the whole knot.
    return Drawing("A knot to weave", viewport.fitted(DEGREE), [*knot_with(is_over), red])


def mark_before(index: int) -> Outline:
    """Return the middle 40% of the ribbon that leads to a passage, which is clear of crossings."""
    start, end = weaving.stretch_before(index)
    clearance = (end - start) * 0.3
    return Outline(lines.between(RIBBON, start + clearance, end - clearance))


def with_arrow(place: float) -> Drawing:
    """Draw an arrow at this place on the ribbon, among regions shaded like a chessboard."""
    shade = Path([Outline(RIBBON, closed=True)], fill=OCHRE, opacity=0.45, role=SHADE_ROLE)
    shapes = [shade, *knot_with([passage.over for passage in PASSAGES]), arrow(place)]
    return Drawing("An arrow that travels the ribbon", viewport.fitted(DEGREE), shapes)


def arrow(place: float) -> Path:
    """Return an arrowhead that points along the ribbon. It is hollow while it passes under."""
    # Points are complex numbers here, so multiplying by `heading` rotates the arrowhead.
    ahead, behind = (complex(*lines.point_at(RIBBON, place + step)) for step in (0.01, -0.01))
    heading = (ahead - behind) / abs(ahead - behind)
    corners = [ahead + heading * corner for corner in ARROWHEAD]
    outline = polygon([(corner.real, corner.imag) for corner in corners])
    if any(is_beneath(place, passage) for passage in PASSAGES if not passage.over):
        return Path([outline], stroke=THREAD, width=1.2, role="thread-line")
    return Path([outline], fill=THREAD, role="thread")


def is_beneath(place: float, passage: crossings.Passage) -> bool:
    """Whether this place is hidden by the ribbon that crosses above an underpass."""
    arcs_away = abs(remainder(passage.place - place, len(RIBBON)))  # The shorter way round.
    pixels_away = dist(lines.point_at(RIBBON, place), passage.at)
    # The upper ribbon is drawn as a short *bridge* over the crossing.
    return arcs_away < PASSAGE_REACH and pixels_away < ribbons.BRIDGE_REACH


def knot_with(is_over: Sequence[bool]) -> Iterator[Path]:
    """Draw the knot, given whether each passage goes over."""
    over_places = [passage.place for passage in compress(PASSAGES, is_over)]
    return ribbons.woven([ribbons.Ribbon(RIBBON, over_places)])
