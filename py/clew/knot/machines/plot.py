"""Draws the knot for a pen plotter: one stroke along each visible stretch of each border.

The knot is one closed ribbon, with a border along each edge. A *strand* is a third of its length, and
may have its own pen. A *place* is a position along the ribbon, counted in arcs.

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
from clew.knot.design import Design, Pen
from clew.knot.ribbon import course, meetings
from clew.knot.ribbon.crossings import Crossing, crossings
from clew.knot.ribbon.lines import Line, backwards, between, on_both_sides
from clew.knot.sheet import empty_drawing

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
    sheet = empty_drawing(design, title)
    look, width = design.look, sheet.units(PEN_WIDTH)
    by_pen: list[list[Strokes]] = [[] for _ in look.inks]
    for strokes in all_strokes(design.degree, look.mirror, look.widths.mid_border):
        by_pen[strokes.strand if look.strands else 0].append(strokes)
    routes = [out_and_back(strokes) for strokes in by_pen]
    if inscription := design.inscription:
        routes[0] += inscription.outlines
    layers = [layer(i + 1, look.pen(i), route, width) for i, route in enumerate(routes)]
    return replace(sheet, shapes=layers)


def out_and_back(strokes: Sequence[Strokes]) -> list[Outline]:
    """Return one pen's route: all its left borders going out, and its right borders coming back."""
    return [pair.out for pair in strokes] + [pair.back for pair in reversed(strokes)]


def layer(number: int, pen: Pen, route: Sequence[Outline], width: float) -> Layer:
    """Return one pen's layer. Its label starts with a number, by which plotter software selects it."""
    path = Path(route, stroke=pen.colour, width=width, rounded=True, role=pen.role)
    return Layer(f"pen-{number}", [path], label=f"{number} {pen.colour}")


@lru_cache(maxsize=4)
def all_strokes(degree: int, mirror: bool, mid_border: float) -> Sequence[Strokes]:
    """Return the strokes over each crossing, in order. Borders are `mid_border` from the middle."""
    all_crossings = crossings(degree, mirror)
    borders = on_both_sides(course.arcs(degree), mid_border)
    lefts, rights = (visible(border, borders, all_crossings) for border in borders)
    return [
        Strokes(crossing.over.strand, Outline(left), Outline(backwards(right)))
        for crossing, left, right in zip(all_crossings, lefts, rights, strict=True)
    ]


def visible(border: Line, both: Sequence[Line], all_crossings: list[Crossing]) -> Iterator[Line]:
    """Yield, for each crossing, the stretch of a border that passes over it from gap to gap.

    `both` is the ribbon's two borders, which hide this one where they pass over it.
    """
    # All this border's gaps, in the order of travel. The border is a loop, so the last gap is
    # repeated one lap earlier and the first one lap later. Every overpass then lies between two.
    lap = sorted(gap_at(border, both, crossing) for crossing in all_crossings)
    before = Gap(*(place - len(border) for place in lap[-1]))
    after = Gap(*(place + len(border) for place in lap[0]))
    gaps = [before, *lap, after]
    for crossing in all_crossings:
        ahead = bisect(gaps, crossing.over.place, key=lambda gap: gap.start)
        yield between(border, gaps[ahead - 1].end, gaps[ahead].start)


def gap_at(lower: Line, both: Sequence[Line], crossing: Crossing) -> Gap:
    """Return where a border is hidden at a crossing: between the two borders of the upper ribbon."""
    return Gap(*sorted(meetings.meeting_of(upper, lower, crossing).lower_place for upper in both))
