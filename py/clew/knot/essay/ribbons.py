"""Ways to draw the knot's ribbon in the figures of its essay.

`woven` draws any closed loops, with any choice of over and under. It draws each loop whole, and then
draws short *bridges* on top, wherever it should pass over. A *place* is a position along a loop,
counted in arcs. A `role` is an SVG class, by which the page recolours a shape for its theme.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clew.drawing.palette import BLUE, GREEN, INK, PAPER, THREAD
from clew.drawing.shapes import Drawing, Outline, Path
from clew.knot.design import Look, Pen
from clew.knot.pictures.viewport import draw_part, fitted
from clew.knot.ribbon.lines import Line, between
from clew.knot.ribbon.widths import BORDER_WIDTH, RIBBON_WIDTH

THREE_COLOURS = Look(strands=(THREAD, BLUE, GREEN), themed=True, ribbon=1.5, weight=1.5)
"""A bold ribbon, with a different colour for each third of its length."""
INK_PEN = Pen(role="ink-line", colour=INK)
PAPER_PEN = Pen(role="paper-line", colour=PAPER)
BRIDGE_REACH = 0.85 * RIBBON_WIDTH
"""How far a bridge reaches each way from its crossing, which is enough to cover the lower ribbon."""


class Ribbon(NamedTuple):
    """One closed loop of ribbon."""

    middle_line: Line
    over_places: Sequence[float]
    border: Pen = INK_PEN
    fill: Pen = PAPER_PEN


def three_strands(degree: int) -> Drawing:
    """Draw a small picture of a knot in three colours."""
    return draw_part(degree, THREE_COLOURS, fitted(degree), scale=1)


def woven(ribbons: Sequence[Ribbon]) -> Iterator[Path]:
    """Draw ribbons that pass over and under themselves and each other."""
    for ribbon in ribbons:
        whole = [Outline(ribbon.middle_line, closed=True)]
        yield from stroked(ribbon, whole, whole)
    for ribbon in ribbons:
        # A bridge's fill is a pixel longer than its borders, which hides the seams.
        yield from stroked(ribbon, bridges(ribbon, BRIDGE_REACH), bridges(ribbon, BRIDGE_REACH + 1))


def stroked(ribbon: Ribbon, borders: list[Outline], fills: list[Outline]) -> Iterator[Path]:
    """Yield a wide stroke for both borders, and then a narrower one for the fill between them."""
    fill_width = RIBBON_WIDTH - 2 * BORDER_WIDTH
    yield Path(borders, stroke=ribbon.border.colour, width=RIBBON_WIDTH, role=ribbon.border.role)
    yield Path(fills, stroke=ribbon.fill.colour, width=fill_width, role=ribbon.fill.role)


def bridges(ribbon: Ribbon, reach: float) -> list[Outline]:
    """Return the middle line within `reach` pixels of each place where the ribbon goes over."""

    def bridge(place: float) -> Outline:
        share = reach / ribbon.middle_line[int(place)].length
        return Outline(between(ribbon.middle_line, place - share, place + share))

    return [bridge(place) for place in ribbon.over_places]
