"""Draws the knot for a pen plotter: one stroke along each visible stretch of each border.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. A *strand* is a third of the ribbon's length, and each may have its own colour. A
*place* is a position along the ribbon, counted in arcs.

The pen follows the left border all the way round, and comes back along the right one. It lifts only
to step across the ribbon at a crossing, so there is no need to search for a shorter route.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.shapes import Drawing, Layer, Outline, Path
from clew.knot.design import Design, Pen, empty_drawing
from clew.knot.ribbon.borders import Line, beside, between
from clew.knot.ribbon.geometry import CORNERS, Crossing, arcs, crossings
from clew.knot.ribbon.silhouette import backwards, intersect_edges

PEN_WIDTH = Length(0.3, "mm")


class Gap(NamedTuple):
    """The two places along a border between which it is hidden under the upper ribbon."""

    start: float
    end: float


class Strokes(NamedTuple):
    """Both borders of the ribbon, from where it comes out to where it goes under again."""

    strand: int
    out: Outline
    """Along the left border, in the direction of travel."""
    back: Outline
    """Along the right border, against it."""


def drawing(design: Design) -> Drawing:
    """Return the plot, with one layer for each pen."""
    title = f"Sierpiński knot of degree {design.degree}, to plot"
    frame = empty_drawing(design, title)
    look, width = design.look, frame.units(PEN_WIDTH)
    whole = all_strokes(design.degree, look.mirror, look.widths.mid_border)
    # One pen draws each of the three strands, or one draws everything. A pen's route is all its
    # left strokes going out, and then all its right strokes coming back.
    by_pen = [[it for it in whole if it.strand == i] for i in CORNERS] if look.strands else [whole]
    routes = [[it.out for it in its] + [it.back for it in reversed(its)] for its in by_pen]
    if inscription := design.inscription:
        routes[0] += inscription.outlines
    layers = [layer(i + 1, look.pen(i), route, width) for i, route in enumerate(routes)]
    return replace(frame, shapes=layers)


def layer(number: int, pen: Pen, route: Sequence[Outline], width: float) -> Layer:
    """Return one pen's layer. Its label starts with a number, by which plotter software selects it."""
    path = Path(route, stroke=pen.colour, width=width, rounded=True, role=pen.role)
    return Layer(f"pen-{number}", [path], label=f"{number} {pen.colour}")


@lru_cache(maxsize=4)
def all_strokes(degree: int, mirror: bool, mid_border: float) -> Sequence[Strokes]:
    """Return the strokes over each crossing, in the order of travel."""
    ribbon, all_crossings = arcs(degree), crossings(degree, mirror)
    borders = beside(ribbon, mid_border), beside(ribbon, -mid_border)
    lefts, rights = (visible(border, borders, all_crossings) for border in borders)
    return [
        Strokes(crossing.over.strand, Outline(left), Outline(backwards(right)))
        for crossing, left, right in zip(all_crossings, lefts, rights, strict=True)
    ]


def visible(
    border: Line, borders: Sequence[Line], all_crossings: Sequence[Crossing]
) -> Iterator[Line]:
    """Yield, for each crossing, the stretch of a border that passes over it from gap to gap."""
    # All this border's gaps, in the order of travel. The border is a loop, so the last gap is
    # repeated one lap earlier and the first one lap later. Every overpass then lies between two.
    lap = sorted(gap(border, borders, crossing) for crossing in all_crossings)
    before = Gap(*(place - len(border) for place in lap[-1]))
    after = Gap(*(place + len(border) for place in lap[0]))
    gaps = [before, *lap, after]
    for crossing in all_crossings:
        ahead = bisect(gaps, crossing.over.place, key=lambda it: it.start)
        yield between(border, gaps[ahead - 1].end, gaps[ahead].start)


def gap(lower: Line, borders: Sequence[Line], crossing: Crossing) -> Gap:
    """Return where a border is hidden at a crossing: between the two borders of the upper ribbon."""
    meetings = (intersect_edges(upper, lower, crossing) for upper in borders)
    return Gap(*sorted(below.place for _, below in meetings))
